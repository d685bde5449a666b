//! Ways to spend 28 t on one chassis, each played against the designs of about its mass.

use myomer::Design;

use crate::fights::{Side, play};
use crate::sample::{Specimen, from_mtf};

/// 65 t, of which the structure, the engine with its ten sinks and 11 t of armour leave [`PAYLOAD`].
const CHASSIS: &str = "chassis:Testbed\nmodel:\nConfig:Biped\nTechBase:Inner Sphere\nMass:65\n\
    Engine:260 Fusion Engine\nWalk MP:4\nArmor:Standard\nLA Armor:17\nRA Armor:17\nLT Armor:20\nRT Armor:20\n\
    CT Armor:27\nHD Armor:9\nLL Armor:23\nRL Armor:23\nRTL Armor:6\nRTR Armor:6\nRTC Armor:8\n";
const PAYLOAD: usize = 28;
const FIELD_TONS: std::ops::RangeInclusive<u32> = 55..=75;
/// Each with its free slots. Items go to whichever has most left.
const LOCATIONS: [(&str, usize); 8] = [
    ("Left Arm", 8),
    ("Right Arm", 8),
    ("Left Torso", 12),
    ("Right Torso", 12),
    ("Center Torso", 2),
    ("Head", 0),
    ("Left Leg", 0),
    ("Right Leg", 0),
];

#[derive(Clone, Copy)]
struct Item {
    name: &'static str,
    tons: usize,
    slots: usize,
}

const fn item(name: &'static str, tons: usize, slots: usize) -> Item {
    Item { name, tons, slots }
}

const LASER: Item = item("Medium Laser", 1, 1);
const PPC: Item = item("PPC", 7, 3);
const LRM: [Item; 2] = [item("LRM 15", 7, 3), item("IS Ammo LRM-15", 1, 1)];
const SRM: [Item; 2] = [item("SRM 6", 3, 2), item("IS Ammo SRM-6", 1, 1)];
const CANNON: [Item; 2] = [item("Autocannon/20", 14, 10), item("IS Ammo AC/20", 1, 1)];

pub(crate) fn lasers(sample: &[Specimen], fights: usize) {
    [10, 14, 19, 28].into_iter().for_each(|count| print_row(&[(count, LASER)], sample, fights));
}

pub(crate) fn other_weapons(sample: &[Specimen], fights: usize) {
    let builds: [&[(usize, Item)]; 7] = [
        &[(3, LRM[0]), (5, LRM[1])],
        &[(2, PPC)],
        &[(3, PPC)],
        &[(4, SRM[0]), (3, SRM[1])],
        &[(6, SRM[0]), (4, SRM[1])],
        &[(1, CANNON[0]), (4, CANNON[1])],
        &[(1, CANNON[0]), (3, CANNON[1]), (5, LASER)],
    ];
    builds.into_iter().for_each(|items| print_row(items, sample, fights));
}

fn print_row(items: &[(usize, Item)], sample: &[Specimen], fights: usize) {
    let design = build(items);
    let field = sample.iter().filter(|it| FIELD_TONS.contains(&it.sheet.mass));
    let pairs: Vec<_> = field.map(|it| [design.clone(), it.design.clone()].map(Side::bot)).collect();
    let names: Vec<_> = items.iter().map(|(count, item)| format!("{count} {}", item.name)).collect();
    println!("| {} against the field | {} |", names.join(", "), play(&pairs, fights));
}

/// The chassis with these items, and single sinks for the tons that are left.
fn build(items: &[(usize, Item)]) -> Design {
    let mut locations = LOCATIONS.map(|(name, free)| (name, free, Vec::new()));
    let mut sinks = 10 + PAYLOAD;
    for item in items.iter().flat_map(|(count, item)| std::iter::repeat_n(item, *count)) {
        let (_, free, slots) =
            locations.iter_mut().max_by_key(|(_, free, _)| *free).expect("there are eight");
        slots.extend(std::iter::repeat_n(item.name, item.slots));
        (*free, sinks) = (*free - item.slots, sinks - item.tons);
    }
    let blocks = locations.map(|(name, _, mut slots)| {
        slots.resize(12, "-Empty-");
        format!("\n{name}:\n{}\n", slots.join("\n"))
    });
    from_mtf(&format!("{CHASSIS}Heat Sinks:{sinks} Single\n{}", blocks.concat())).expect("a sound .mtf")
}
