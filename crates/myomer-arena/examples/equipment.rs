//! Measures what each item of equipment is worth: the example Lamplighter with it against one without, in the
//! situation that the item is for. It fails unless every 95% interval is above a half.
//!
//! `cargo run --release -p myomer-arena --example equipment [FIGHTS [ITEM]]`

use std::error::Error;

use myomer::Design;
use myomer::design::Key;
use myomer_arena::{Arena, Climate, Entrant, Pilot, Scenario};
use myomer_formats::import;
use myomer_formats::refit::{self, Change, Fit};

const LAMPLIGHTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/import/lamplighter.mtf");

/// Changes to a record sheet: `-NAME` removes, a bare name adds, and `KEY:VALUE` is a line of its file.
type Changes = &'static [&'static str];
/// No sheet offers this change, which shows what exploding costs.
const NOTHING_EXPLODES: &str = "nothing explodes";

/// What both sides have in place of the Lamplighter's weapons, if anything, and where they fight.
struct Situation {
    name: &'static str,
    both: &'static [Changes],
    climate: Climate,
    mechs_a_side: usize,
    /// The edge is slight, and takes four times the fights to show.
    is_close: bool,
}

const fn situation(name: &'static str, both: &'static [Changes]) -> Situation {
    Situation { name, both, climate: Climate::Temperate, mechs_a_side: 1, is_close: false }
}

const fn close(situation: Situation) -> Situation {
    Situation { is_close: true, ..situation }
}

/// The Lamplighter's own jets and TAG are taken off first.
const BARE: Changes = &["-2 Jump Jet", "-TAG"];
const NO_GUNS: Changes = &["-PPC", "-Ultra AC/5", "-Ultra AC/5 Ammo"];
const LONG_MISSILES: Changes = &["2 LRM 15", "4 LRM 15 Ammo"];
const SHORT_GUNS: Changes = &["3 Medium Laser"];

const GUNS: Situation = situation("guns", &[]);
const MISSILES: Situation = situation("missiles", &[NO_GUNS, LONG_MISSILES]);
const JAMMED: Situation = situation("missiles and ECM", &[NO_GUNS, LONG_MISSILES, &["ECM Suite"]]);
const BRAWL: Situation = situation("short range", &[NO_GUNS, SHORT_GUNS]);
const HATCHETS: Situation = situation("hatchets", &[NO_GUNS, &["Hatchet"]]);
const JUMPERS: Situation = situation("guns and jets", &[&["4 Jump Jet"]]);
const HOT: Situation = Situation {
    climate: Climate::Desert,
    ..situation("hot lasers, desert", &[NO_GUNS, &["7 Medium Laser"]])
};
const TOE_TO_TOE: Situation = Situation {
    climate: Climate::Desert,
    ..situation("small lasers, single sinks, desert", &[NO_GUNS, &["10 Small Laser", "Heat Sinks:10 Single"]])
};
const PPCS: Situation = Situation {
    climate: Climate::Desert,
    ..situation(
        "ER PPCs, single sinks, hardened armour, desert",
        &[NO_GUNS, &["3 ER PPC", "Heat Sinks:10 Single", "Armor:Hardened"]],
    )
};
const STIFLED: Situation = Situation {
    climate: Climate::Desert,
    ..situation(
        "a PPC, single sinks, hardened armour, desert",
        &[NO_GUNS, &["PPC", "Heat Sinks:10 Single", "Armor:Hardened"]],
    )
};
const GAUSS: Situation = situation(
    "a gauss rifle in each arm",
    &[NO_GUNS, &["Gauss Rifle@LA", "Gauss Rifle@RA", "4 Gauss Rifle Ammo"]],
);
const LANCES: Situation = Situation { mechs_a_side: 2, ..situation("guns, two a side", &[]) };

const ITEMS: &[(&str, Changes, Situation)] = &[
    ("jump jets", &["4 Jump Jet"], GUNS),
    ("improved jump jets", &["6 Improved Jump Jet"], GUNS),
    ("partial wing", &["Partial Wing"], close(JUMPERS)),
    ("MASC", &["MASC"], close(BRAWL)),
    ("supercharger", &["Supercharger"], close(BRAWL)),
    ("triple-strength myomer", &["TSM"], HATCHETS),
    ("flamers", &["3 Flamer"], close(TOE_TO_TOE)),
    ("plasma cannon", &["Clan Plasma Cannon", "2 Clan Plasma Cannon Ammo"], close(HOT)),
    ("SRM 6 with inferno rounds", &["SRM 6", "SRM 6 Ammo Inferno"], close(HOT)),
    ("ECM", &["ECM Suite"], MISSILES),
    ("stealth", &["Null Signature System"], MISSILES),
    ("active probe", &["Active Probe"], JAMMED),
    ("targeting computer", &["Targeting Computer"], close(GUNS)),
    ("Artemis IV", &["2 Artemis IV"], MISSILES),
    ("pulse lasers", &["-3 Medium Laser", "3 Clan Medium Pulse Laser"], BRAWL),
    ("TAG", &["TAG"], close(MISSILES)),
    ("Narc", &["Narc", "Narc Ammo"], close(MISSILES)),
    ("C3", &["C3 Slave"], close(LANCES)),
    ("anti-missile system", &["Anti-Missile System", "Anti-Missile System Ammo"], MISSILES),
    ("laser anti-missile system", &["Laser Anti-Missile System"], MISSILES),
    ("hatchet", &["Hatchet"], BRAWL),
    ("sword", &["Sword"], close(BRAWL)),
    ("coolant pods", &["2 Coolant Pod"], close(PPCS)),
    ("gauss rifles that do not explode", &[NOTHING_EXPLODES], close(GAUSS)),
    ("the quirk Combat Computer", &["quirk:combat_computer"], close(STIFLED)),
    (
        "ECM, AMS and a targeting computer",
        &["ECM Suite", "Anti-Missile System", "Anti-Missile System Ammo", "Targeting Computer"],
        situation("as it comes", &[&["2 Jump Jet", "TAG"]]),
    ),
];

/// The design of a file after some lists of changes, each of which may undo an earlier one's.
fn built(file: &str, lists: &[Changes]) -> Result<Design, Box<dyn Error>> {
    let all = lists.concat();
    let lines = Vec::from_iter(all.iter().copied().filter(|change| change.contains(':')));
    let is_kept = |old: &&str| lines.iter().all(|new| new.split(':').next() != old.split(':').next());
    let file = Vec::from_iter(lines.iter().copied().chain(file.lines().filter(is_kept))).join("\n");
    let mut design = import::from_bytes(file.as_bytes(), "lamplighter.mtf")?.swap_remove(0).design;
    for list in lists {
        let refits = list.iter().filter(|text| !lines.contains(text) && **text != NOTHING_EXPLODES);
        let change = |text: &&str| text.strip_prefix('-').map_or_else(|| Change::add(*text), Change::remove);
        design = refit::apply(&design, &Vec::from_iter(refits.map(change)), Fit::Waived)?.design;
    }
    let mut blueprint = design.blueprint().clone();
    if all.contains(&NOTHING_EXPLODES) {
        let explosive =
            blueprint.subsystems.iter_mut().filter(|part| part.number(Key::BlastDamage) > Some(0.0));
        explosive.for_each(|part| part.set(Key::BlastDamage, 0));
    }
    Ok(Design::new(blueprint)?)
}

/// The fights that each of two designs wins. They change places from one seed to the next.
fn wins(designs: [&Design; 2], situation: &Situation, fights: u64) -> Result<[u32; 2], Box<dyn Error>> {
    const TEAMS: [&str; 2] = ["with", "without"];
    let mut wins = [0; 2];
    for seed in 0..fights {
        let mut scenario = Scenario::new(600.0);
        scenario.seed = seed;
        scenario.set_climate(situation.climate);
        for place in 0..2 * situation.mechs_a_side {
            let side = (place + seed as usize) % 2;
            let entrant = scenario.mechs.push_mut(Entrant::new(&place.to_string(), designs[side]));
            (entrant.pilot, entrant.team) = (Pilot::Bot, Some(TEAMS[side].into()));
        }
        let mut arena = Arena::new(&scenario)?;
        while !arena.is_over() {
            arena.step();
        }
        arena.winner().into_iter().for_each(|team| wins[usize::from(team == TEAMS[1])] += 1);
    }
    Ok(wins)
}

/// The share of the decided fights that were won, and Wilson's 95% interval round it, in per cent.
fn share_won([won, lost]: [u32; 2]) -> [f64; 3] {
    const Z: f64 = 1.96;
    let decided = f64::from(won + lost);
    let share = f64::from(won) / decided;
    let margin = Z * (share * (1.0 - share) / decided + Z * Z / (4.0 * decided * decided)).sqrt();
    let bound = |margin: f64| (share + Z * Z / (2.0 * decided) + margin) / (1.0 + Z * Z / decided);
    [share, bound(-margin), bound(margin)].map(|share| 100.0 * share)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let fights: u64 = args.next().map_or(Ok(200), |fights| fights.parse())?;
    let only = args.next().unwrap_or_default();
    let file = std::fs::read_to_string(LAMPLIGHTER)?;
    let mut doubtful = Vec::new();
    println!("| item | both sides have | fights | wins | 95% interval |\n|---|---|---|---|---|");
    for (item, changes, situation) in ITEMS.iter().filter(|(item, ..)| item.contains(&only)) {
        let fights = if situation.is_close { 4 * fights } else { fights };
        let both = [&[BARE], situation.both].concat();
        let (with, without) = (built(&file, &[&both[..], &[changes]].concat())?, built(&file, &both)?);
        let [share, least, most] = share_won(wins([&with, &without], situation, fights)?);
        println!("| {item} | {} | {fights} | {share:.0}% | {least:.0} to {most:.0} |", situation.name);
        if least <= 50.0 {
            doubtful.push(*item);
        }
    }
    if doubtful.is_empty() {
        Ok(())
    } else {
        Err(format!("no sure gain from {}", doubtful.join(", ")).into())
    }
}
