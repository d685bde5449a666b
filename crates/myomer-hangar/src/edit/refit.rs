//! Changes of the record sheet, as the page asks for them.

use myomer::Design;
use myomer_formats::refit::{self, Change, Fit, Moved, Order, RecordSheet, Refit, Section};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::edited::Edited;
use crate::refusal::{Reason, Refusal, worded};
use crate::titles::titles;

#[derive(Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Refitting {
    Add {
        name: String,
        location: String,
    },
    Remove {
        item: Fitted,
    },
    Swap {
        item: Fitted,
        name: String,
    },
    Move {
        item: Fitted,
        to: String,
    },
    HeatSinks {
        count: u32,
    },
    Armor {
        location: String,
        points: u32,
    },
    /// Spreads so much armour over the mech, or as much as it can carry.
    ArmorTons {
        tons: f64,
    },
    Kind {
        of: Component,
        name: String,
    },
    Rating {
        rating: u32,
    },
    Walk {
        points: u32,
    },
    Rewire,
    Update,
}

/// What a mech has one kind of.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Component {
    Engine,
    Gyro,
    Cockpit,
    Structure,
    Armour,
    HeatSinks,
}

/// An item of the record sheet.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Fitted {
    name: String,
    part: Option<String>,
    location: String,
    rear: bool,
}

impl Fitted {
    /// Its part's name tells it from others of its type.
    fn order(&self) -> Order {
        Order::new(self.part.as_ref().unwrap_or(&self.name)).at(&self.location).rear(self.rear)
    }
}

impl Refitting {
    pub(super) fn apply(&self, design: &Design, force: bool) -> Result<Edited, Refusal> {
        let (changes, words) = self.plan(design)?;
        let Refit { design, misfits, warnings, moved, ammo_added, ammo_dropped, .. } =
            refit::apply(design, &changes, Fit::Waived)?;
        if !force && !misfits.is_empty() {
            return Err(Reason::Misfit.because(misfits.join("\n")));
        }
        let ammo = match (ammo_added, ammo_dropped) {
            (0, 0) => "",
            (0, _) => ", and drop its ammunition",
            _ => ", with a ton of ammunition",
        };
        // The rules that a design breaks are shown for as long as it breaks them.
        let warnings = warnings.iter().filter(|it| !misfits.contains(&it.message)).map(worded);
        let notes = told(&moved, &design).into_iter().chain(warnings).collect();
        Ok(Edited { design, words: words + ammo, notes })
    }

    fn plan(&self, design: &Design) -> Result<(Vec<Change>, String), Refusal> {
        let one = |change, words| (vec![change], words);
        let add = |name: &str, location: &str| Order::new(name).at(location).with_ammo();
        let place = |location: &str| location.replace('-', " ");
        Ok(match self {
            Self::Add { name, location } => one(Change::Add(add(name, location)), format!("Add {name}")),
            Self::Remove { item } => {
                one(Change::Remove(item.order().with_ammo()), format!("Remove {}", item.name))
            }
            Self::Swap { item, name } => (
                vec![
                    Change::Remove(item.order().with_ammo()),
                    Change::Add(add(name, &item.location).rear(item.rear)),
                ],
                format!("Swap {} for {name}", item.name),
            ),
            Self::Move { item, to } => one(
                Change::Move { item: item.order(), to: to.clone() },
                format!("Move {} to the {}", item.name, place(to)),
            ),
            Self::HeatSinks { count } => one(Change::HeatSinks(*count), format!("Heat sinks to {count}")),
            Self::Armor { location, points } => one(
                Change::Armor { location: location.clone(), points: *points },
                format!("Armour of the {} to {points}", place(location)),
            ),
            Self::ArmorTons { tons } => armor_by_tons(design, *tons)?,
            Self::Kind { of, name } => {
                let (change, what): (fn(String) -> Change, _) = match of {
                    Component::Engine => (Change::Engine, "Engine"),
                    Component::Gyro => (Change::Gyro, "Gyro"),
                    Component::Cockpit => (Change::Cockpit, "Cockpit"),
                    Component::Structure => (Change::Structure, "Structure"),
                    Component::Armour => (Change::ArmorKind, "Armour"),
                    Component::HeatSinks => (Change::SinkKind, "Heat sinks"),
                };
                one(change(name.clone()), format!("{what} to {name}"))
            }
            Self::Rating { rating } => one(Change::Rating(*rating), format!("Engine rating to {rating}")),
            Self::Walk { points } => one(Change::Walk(*points), format!("Walk to {points}")),
            Self::Rewire => one(Change::Rewire, "Rewire".to_owned()),
            Self::Update => one(Change::Update, "Bring it up to date".to_owned()),
        })
    }
}

fn armor_by_tons(design: &Design, tons: f64) -> Result<(Vec<Change>, String), Refusal> {
    let sheet = RecordSheet::of(design)?;
    let halves = ((tons - sheet.armor_tons) * 2.0).round();
    let order = Order::new("Armor").count(halves.abs() as u32);
    let changes = match halves {
        1.0.. => vec![Change::Add(order)],
        ..0.0 => vec![Change::Remove(order)],
        _ => Vec::new(),
    };
    let most = sheet.locations.iter().map(|it| it.most_armor).sum();
    if halves < 1.0 || refit::apply(design, &changes, Fit::Waived).is_ok_and(|it| it.sheet.armor <= most) {
        return Ok((changes, format!("Armour to {tons} t")));
    }
    let fill = |it: Section| Change::Armor { location: it.name, points: it.most_armor };
    Ok((sheet.locations.into_iter().map(fill).collect(), "Armour to the most".to_owned()))
}

/// What has moved, in a sentence.
fn told(moved: &[Moved], design: &Design) -> Option<String> {
    let title = titles(design);
    let one = |Moved { part, key, from, to, .. }: &Moved| {
        let [from, to] = [from, to].map(|end| match key.as_str() {
            "group" => format!("group {end}"),
            "aux_screen" => format!("panel {end}"),
            _ => title(end),
        });
        format!("{} from {from} to {to}", title(part))
    };
    (!moved.is_empty()).then(|| format!("moved: {}.", moved.iter().map(one).collect::<Vec<_>>().join("; ")))
}
