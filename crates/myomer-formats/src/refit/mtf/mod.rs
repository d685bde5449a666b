//! Writes a record sheet as an .mtf, in the form that MegaMek's own reader takes.

mod slots;
mod spelling;

use myomer::Design;

use super::opened::Opened;
use crate::import::hit_location::{HitLocation, Legs};
use crate::import::mtf::hull::{REAR_CODES, names};
use crate::import::table::Tech;
use crate::import::thing::{Identity, Thing};
use crate::import::unit::{Item, Section, Unit, material};
use crate::text::printable;
use crate::{Diagnostic, Error};

/// For a mech that has no year of its own. MegaMek needs one, and refuses what had not been invented by then.
const LATE_YEAR: u32 = 3150;
/// Experimental, which allows every item.
const RULES_LEVEL: u32 = 4;
const FULL_HEAD: &str = "Full-Head Ejection System";
/// The order in which MegaMek lists locations.
const ORDER: [usize; 9] = [4, 5, 2, 3, 0, 1, 6, 7, 8];

/// A design's record sheet as a MegaMek .mtf. Its wiring and its edits have no place in one.
///
/// It refuses a mech with a game's own items or an overfull location, a LAM, a QuadVee and a FrankenMek.
pub fn to_mtf(design: &Design) -> Result<String, Error> {
    let mut unit = Opened::new(design)?.unit;
    if let Some(why) = obstacle(&unit) {
        return Err(Diagnostic::error(design.name(), format!("cannot be written as an .mtf: {why}")).into());
    }
    if design.name() != unit.name() {
        (unit.chassis, unit.clan_name, unit.model) = (design.name().to_owned(), None, String::new());
    }
    let locations =
        || ORDER.map(|at| HitLocation::ALL[at]).into_iter().filter(|at| unit.legs.locations().contains(at));
    let blocks = locations()
        .map(|at| [vec![format!("{}:", names(at, unit.legs).0)], slots::lines(&unit, at)].concat());
    let parts =
        [heading(&unit), quirks(&unit), machinery(&unit), armor(&unit, locations()), weapon_list(&unit)];
    let paragraphs = parts.into_iter().filter(|lines| !lines.is_empty()).chain(blocks);
    let text =
        paragraphs.map(|lines| lines.iter().map(|line| format!("{}\n", printable(line))).collect::<String>());
    Ok(text.collect::<Vec<_>>().join("\n"))
}

/// A warning for each item whose name in MegaMek is not known here, and which [`to_mtf`] writes under the likeliest.
pub fn mtf_warnings(design: &Design) -> Vec<Diagnostic> {
    let Ok(Opened { unit, .. }) = Opened::new(design) else { return Vec::new() };
    let is_doubtful = |item: &&Item| {
        ![slots::CONSOLE, FULL_HEAD, "Turret"].contains(&item.name().as_str())
            && spelling::known(&item.thing, spelling::make(&unit, item)).is_none()
    };
    let names: std::collections::BTreeSet<_> =
        unit.items.iter().filter(is_doubtful).map(Item::name).collect();
    let warn =
        |name| Diagnostic::warning(design.name(), format!("MegaMek may have another name for `{name}`"));
    names.into_iter().map(warn).collect()
}

fn obstacle(unit: &Unit) -> Option<String> {
    let is_own =
        |item: &&Item| unit.own.iter().any(|own| own.thing == item.thing || own.thing.takes(&item.thing));
    let overfull = unit.legs.locations().iter().find(|at| unit.free_slots(**at) < 0);
    let is_patched =
        !is_uniform(unit, |it| &it.structure) || unit.sections.iter().any(|it| it.donor_mass.is_some());
    (unit.items.iter().find(is_own).map(|item| format!("{} is no tabletop item", item.name())))
        .or_else(|| overfull.map(|at| format!("the {} is overfull", at.zone_name(unit.legs))))
        .or_else(|| {
            (unit.transforms || is_patched).then(|| "it is a LAM, a QuadVee or a FrankenMek".to_owned())
        })
}

fn is_uniform(unit: &Unit, of: fn(&Section) -> &Option<Identity>) -> bool {
    let name =
        |at: &HitLocation| of(unit.section(*at)).as_ref().map_or("Standard".to_owned(), Identity::name);
    unit.legs.locations().iter().all(|at| name(at) == name(&HitLocation::CenterTorso))
}

/// Built-in CASE that the structure does not explain is a Clan chassis's.
fn has_clan_chassis(unit: &Unit) -> bool {
    let mut sections = unit.legs.locations().iter().map(|at| unit.section(*at));
    unit.tech == Tech::Clan || sections.any(|it| it.clan_case && !has_clan_structure(it))
}

fn has_clan_structure(section: &Section) -> bool {
    section.structure.as_ref().is_some_and(|it| it.thing.made(it.tech) == Some(Tech::Clan))
}

fn heading(unit: &Unit) -> Vec<String> {
    let legs = match unit.legs {
        Legs::Two => "Biped",
        Legs::Three => "Tripod",
        Legs::Four => "Quad",
    };
    let tech_base = match (has_clan_chassis(unit), unit.tech, unit.foreign_part()) {
        (false, _, None) => "Inner Sphere",
        (true, Tech::Clan, None) => "Clan",
        (false, ..) => "Mixed (IS Chassis)",
        (true, ..) => "Mixed (Clan Chassis)",
    };
    let mut lines = vec![format!("chassis:{}", unit.chassis)];
    lines.extend(unit.clan_name.iter().map(|name| format!("clanname:{name}")));
    lines.extend([
        format!("model:{}", unit.model),
        format!("Config:{legs}{}", if unit.omni_sinks.is_some() { " OmniMek" } else { "" }),
        format!("techbase:{tech_base}"),
        format!("era:{}", unit.year.unwrap_or(LATE_YEAR)),
        "source:Myomer".to_owned(),
        format!("rules level:{RULES_LEVEL}"),
    ]);
    lines
}

fn quirks(unit: &Unit) -> Vec<String> {
    let mut lines: Vec<_> =
        unit.quirks.iter().map(|name| format!("quirk:{}", spelling::quirk(name))).collect();
    for (number, item) in unit.items.iter().enumerate().filter(|(_, item)| !item.quirks.is_empty()) {
        let (at, written) = (item.location, slots::item_line(unit, item));
        let is_alike = |other: &&Item| slots::item_line(unit, other) == written;
        let earlier: usize =
            unit.items[..number].iter().filter(is_alike).filter_map(|it| it.slots.get(&at)).sum();
        let slot =
            slots::lines(unit, at).iter().position(|line| line.starts_with(&written)).unwrap_or(0) + earlier;
        let (code, name) = (names(at, unit.legs).1, spelling::of(&item.thing, item.tech));
        lines.extend(
            item.quirks
                .iter()
                .map(|quirk| format!("weaponquirk:{}:{code}:{slot}:{name}", spelling::quirk(quirk))),
        );
    }
    lines
}

fn cockpit(unit: &Unit) -> String {
    let has_console = unit.items.iter().any(|item| item.name() == slots::CONSOLE);
    let sizes = [(unit.is_superheavy(), "Superheavy "), (unit.legs == Legs::Three, "Tripod ")];
    let size = sizes.map(|(is_so, word)| if is_so { word } else { "" }).concat();
    let is_standard = unit.frame.cockpit.name == "Standard";
    let kind = if is_standard && (has_console || !size.is_empty()) {
        String::new()
    } else {
        format!("{} ", unit.frame.cockpit.name)
    };
    format!("{size}{kind}{}", if has_console { slots::CONSOLE } else { "Cockpit" })
}

/// MegaMek puts `Prototype` last, and leaves `Armor` out.
fn material_name(named: &Option<Identity>) -> String {
    let name = material(named).map_or("Standard", |it| it.name.trim_end_matches(" Armor"));
    name.strip_prefix("Prototype ").map_or(name.to_owned(), |plain| format!("{plain} Prototype"))
}

fn machinery(unit: &Unit) -> Vec<String> {
    let (frame, centre) = (&unit.frame, unit.section(HitLocation::CenterTorso));
    let engine = match (frame.engine.made, frame.engine.name) {
        (Some(Tech::Clan), name) => format!("{} (Clan) Engine", name.trim_start_matches("Clan ")),
        (Some(Tech::InnerSphere), name) => format!("{} Engine(IS)", name.trim_start_matches("IS ")),
        (None, name) => format!("{name} Engine"),
    };
    let make =
        centre.structure.as_ref().filter(|it| it.thing.has_two_makes()).map_or("", |it| it.tech.prefix());
    let mut lines = vec![
        format!("mass:{}", unit.mass),
        format!("engine:{} {engine}", unit.engine_rating),
        format!("structure:{make}{}", material_name(&centre.structure)),
        "myomer:Standard".to_owned(),
        format!("cockpit:{}", cockpit(unit)),
        format!("gyro:{}{}", frame.gyro.name, if frame.gyro.name == "None" { "" } else { " Gyro" }),
        format!("heat sinks:{} {}", unit.heat_sinks, unit.sink.name()),
    ];
    lines.extend(unit.omni_sinks.map(|count| format!("base chassis heat sinks:{count}")));
    for item in unit.items.iter().filter(|item| item.slots.is_empty()) {
        lines.push(match item.name().as_str() {
            FULL_HEAD => "ejection:Full Head Ejection System".to_owned(),
            _ => format!("nocrit:{}:{}", slots::item_line(unit, item), names(item.location, unit.legs).1),
        });
    }
    let bare = unit.legs.locations().iter().filter(|at| !unit.section(**at).clan_case);
    let bare: Vec<_> = bare.map(|at| names(*at, unit.legs).1).collect();
    if !bare.is_empty() && (has_clan_chassis(unit) || has_clan_structure(centre)) {
        lines.push(format!("clancaseoptedoutlocs:{}", bare.join(",")));
    }
    let jets = unit.gear().filter(|(gear, _)| gear.jets > 0.0).count();
    lines.extend([format!("walk mp:{}", unit.walk_mp), format!("jump mp:{jets}")]);
    lines
}

fn armor(unit: &Unit, locations: impl Iterator<Item = HitLocation>) -> Vec<String> {
    let kind = |named: &Option<Identity>| {
        let make = named.as_ref().and_then(|it| it.thing.made(it.tech));
        let is_clan = make.map_or(has_clan_chassis(unit), |make| make == Tech::Clan);
        format!("{}({})", material_name(named), if is_clan { "Clan" } else { "Inner Sphere" })
    };
    let is_patchwork = !is_uniform(unit, |it| &it.plating);
    let overall = if is_patchwork {
        "Patchwork".to_owned()
    } else {
        kind(&unit.section(HitLocation::CenterTorso).plating)
    };
    let front = locations.map(|at| {
        let section = unit.section(at);
        let own = if is_patchwork { kind(&section.plating) + ":" } else { String::new() };
        format!("{} armor:{own}{}", names(at, unit.legs).1, section.armor - section.rear_armor)
    });
    let rear = REAR_CODES.map(|(at, code)| format!("{code} armor:{}", unit.section(at).rear_armor));
    [format!("armor:{overall}")].into_iter().chain(front).chain(rear).collect()
}

fn weapon_list(unit: &Unit) -> Vec<String> {
    let weapons = unit.items.iter().filter(|item| matches!(item.thing, Thing::Weapon { .. }));
    let lines: Vec<_> =
        weapons.map(|item| format!("{}, {}", item.name(), names(item.location, unit.legs).0)).collect();
    [vec![format!("Weapons:{}", lines.len())], lines].concat()
}
