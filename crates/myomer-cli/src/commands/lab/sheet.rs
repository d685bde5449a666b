//! `--csv`: a row for each design.

use serde_json::{Value as Json, json};

use super::Row;
use crate::csv::cell;

/// As the JSON names them.
const FIGURES: [&str; 12] = [
    "sustained_dps",
    "burst_dps",
    "first_minute_dps",
    "potential_dps",
    "alpha_damage",
    "alpha_heat",
    "time_to_overheat",
    "first_to_overheat",
    "time_to_cool",
    "ammo_seconds",
    "jam_risk",
    "time_to_cook_off",
];

/// These stand last, so that the columns before them keep the places that sheets refer to.
const STRENGTHS: [&str; 3] = ["rating", "fight_dps", "toughness"];

pub(super) fn csv(ranked: &[&Row]) -> String {
    let mut text = format!(
        "rank,name,file,{},bottleneck,bottleneck_part,{},illegal\n",
        FIGURES.join(","),
        STRENGTHS.join(",")
    );
    for (Row { source, analysis, .. }, rank) in ranked.iter().zip(1_usize..) {
        let (figures, bottleneck) = (json!(analysis.figures), &analysis.bottleneck);
        let values = [json!(rank), json!(analysis.name), json!(source)]
            .into_iter()
            .chain(FIGURES.map(|name| figures[name].clone()))
            .chain([json!(bottleneck.kind), json!(bottleneck.part)])
            .chain(STRENGTHS.map(|name| json!(analysis.strength)[name].take()))
            .chain([json!(analysis.illegal)]);
        let cells = values.map(|value| match value {
            Json::String(text) => cell(&text).into_owned(),
            Json::Null => String::new(),
            number => number.to_string(),
        });
        text += &(cells.collect::<Vec<_>>().join(",") + "\n");
    }
    text
}
