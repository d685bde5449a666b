//! A record sheet, a refit's account and the list of equipment, as text.

use std::io::Write;

use myomer::Design;
use myomer_formats::refit::{self, HeatLine, RecordSheet, Refit};

use crate::failure::Outcome;
use crate::table::TextTable;
use crate::terminal::{Stdout, printable};

pub(super) fn account(refit: &Refit) -> String {
    let mut lines = refit.changes.clone();
    lines.extend(
        refit.moved.iter().map(|it| format!("{}: {} from {} to {}", it.part, it.key, it.from, it.to)),
    );
    lines.push(format!(
        "takes {} t and {} slots, frees {} t and {} slots; {}",
        refit.tons_taken,
        refit.slots_taken,
        refit.tons_freed,
        refit.slots_freed,
        spare(&refit.sheet)
    ));
    lines.extend(HeatLine::of(&refit.design).map(|line| line.to_string()));
    lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n")
}

fn spare(sheet: &RecordSheet) -> String {
    format!("{} t {}", sheet.spare_tons.abs(), if sheet.spare_tons < 0.0 { "overweight" } else { "spare" })
}

pub(super) fn sheet(design: &Design, sheet: &RecordSheet, out: &mut Stdout) -> Outcome {
    let RecordSheet { tons, walk_mp, engine, engine_rating, gyro, cockpit, structure, .. } = sheet;
    let RecordSheet { heat_sinks, sink_kind, armor, armor_kind, armor_tons, .. } = sheet;
    let weights: Vec<_> = sheet.weights.iter().map(|it| format!("{} {}", it.name, it.tons)).collect();
    let lines = [
        format!(
            "{}: {tons} t, {}, {heat_sinks} heat sinks, {armor} points of armour in {armor_tons} t",
            sheet.name,
            spare(sheet)
        ),
        format!("walks {walk_mp}; {engine_rating} {engine} engine, {gyro} gyro, {cockpit} cockpit"),
        format!("{structure} structure, {armor_kind} armour, {sink_kind} heat sinks"),
        format!("tons: {}", weights.join(", ")),
    ];
    let heat = HeatLine::of(design).map(|line| line.to_string());
    for line in
        lines.into_iter().chain(heat).chain(sheet.faults.iter().map(|fault| format!("illegal: {fault}")))
    {
        writeln!(out, "{}", printable(&line))?;
    }
    let mut locations = TextTable::new(&["location", ">armour", ">most", ">heat sinks", ">free slots"]);
    for it in &sheet.locations {
        let counts = [it.armor, it.most_armor, it.heat_sinks].map(|count| count.to_string());
        locations.row([&it.name].into_iter().chain(&counts).chain([&it.free_slots.to_string()]));
    }
    let mut items = TextTable::new(&["item", "location", ">tons", ">slots", "part"]);
    for it in &sheet.items {
        let name = format!("{}{}", it.name, if it.rear { " (R)" } else { "" });
        items.row([
            &name,
            &it.location,
            &it.tons.to_string(),
            &it.slots.to_string(),
            &it.part.clone().unwrap_or_default(),
        ]);
    }
    Ok(write!(out, "\n{locations}\n{items}")?)
}

pub(super) fn equipment(sheet: &RecordSheet, as_json: bool, out: &mut Stdout) -> Outcome {
    let (equipment, kinds) = (sheet.equipment(), refit::kinds());
    if as_json {
        return Ok(out.json(&serde_json::json!({ "equipment": equipment, "kinds": kinds }))?);
    }
    let mut table = TextTable::new(&["item", ">tons", ">slots", ">damage", ">heat", ">range m"]);
    for it in &equipment {
        let figures = [Some(it.tons), Some(it.slots as f64), it.damage, it.heat, it.range];
        let figures = figures.map(|figure| figure.map(|number| number.to_string()).unwrap_or_default());
        table.row([&it.name].into_iter().chain(&figures));
    }
    writeln!(out, "{table}")?;
    let flags = ["engine", "gyro", "cockpit", "structure", "armor", "sinks"];
    let lists = [kinds.engines, kinds.gyros, kinds.cockpits, kinds.structures, kinds.armors, kinds.sinks];
    Ok(flags
        .iter()
        .zip(lists)
        .try_for_each(|(flag, names)| writeln!(out, "--{flag}: {}", names.join(", ")))?)
}
