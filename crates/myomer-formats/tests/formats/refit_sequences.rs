//! Edits, refits, saves and reloads in any order lose nothing of a part that stays.

use std::collections::{BTreeMap, BTreeSet};

use myomer::design::{Key, Table, Value};
use myomer::{Command, Design, Family, Mech, Setup};
use myomer_formats::refit::{self, Change, Fit, Mounted, Order, RecordSheet};
use myomer_formats::{pack, rewrite_toml, to_toml};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::construction::bare;
use crate::round_trip::config;
use crate::sample::{HERON, LAMPLIGHTER, case, read, table};

const SETTINGS: [Key; 5] = [Key::Link, Key::Generator, Key::Group, Key::AuxScreen, Key::AuxLabel];
const ADDITIONS: [&str; 14] = [
    "Medium Laser",
    "PPC",
    "SRM 6",
    "LRM 10",
    "AC/10",
    "Machine Gun",
    "SRM 2 (OS)",
    "Anti-Missile System",
    "Jump Jet",
    "ECM Suite",
    "Heat Sink",
    "Armor",
    "Cargo",
    "Targeting Computer",
];

fn starts() -> Vec<String> {
    let cargo = case("ice-sinks.mtf")
        .replace("Right Torso:\n", &format!("Right Torso:\n{}", "Cargo:SIZE:8.0\n".repeat(8)));
    let sources =
        [LAMPLIGHTER.to_owned(), HERON.to_owned(), cargo, case("superheavy.mtf"), case("stealth.mtf")];
    let written = sources.iter().map(read).chain([bare(40, 6, true)]).map(|design| to_toml(&design));
    written.chain([case("three-lasers.toml"), include_str!("../frozen/v2/edited.toml").to_owned()]).collect()
}

/// A design's file, and what its user has done to it.
struct User {
    text: String,
    design: Design,
    edits: BTreeMap<(String, Key), Value>,
    commented: BTreeSet<String>,
    names_given: BTreeSet<String>,
}

fn header(part: &str) -> String {
    format!("[[subsystem]]\nname = \"{part}\"\n")
}

impl User {
    fn write(&mut self, design: &Design) {
        self.text = rewrite_toml(&self.text, design);
        self.design = read(&self.text);
        assert_eq!(self.design, *design);
    }

    fn edit(&mut self, part: Index, how: Index) {
        let mut blueprint = self.design.blueprint().clone();
        let table = part.get_mut(&mut blueprint.subsystems);
        let choices: [(Key, Value); 8] = [
            (Key::Link, "Condenser4".into()),
            (Key::Generator, "GeneratorB".into()),
            (Key::Group, 8.into()),
            (Key::StartGear, 0.into()),
            (Key::Range, 777.into()),
            (Key::Conductance, 54_321.into()),
            (Key::Valve, 5.into()),
            (Key::Label, "mine".into()),
        ];
        let (key, value) = how.get(&choices).clone();
        let (name, is_change) = (table.name().to_owned(), table.value(key) != Some(value.clone()));
        table.set(key, value.clone());
        if let Some(design) = Design::new(blueprint).ok().filter(|_| is_change) {
            self.write(&design);
            self.edits.insert((name, key), value);
        }
    }

    fn comment(&mut self, part: Index) {
        let name = part.get(&self.design.blueprint().subsystems).name().to_owned();
        if self.text.contains(&header(&name)) && self.commented.insert(name.clone()) {
            self.text = self.text.replace(&header(&name), &format!("# about {name}\n{}", header(&name)));
        }
    }

    /// Only the parts in `going` may go, and a save from before damages the same part afterwards.
    fn refit(&mut self, changes: &[Change], going: &[Option<String>], failed: Index) {
        let done = match refit::apply(&self.design, changes, Fit::Waived) {
            Ok(done) => done,
            Err(error) => return assert!(error.to_string().contains("there is one already"), "{error}"),
        };
        let old = self.design.clone();
        self.write(&done.design);
        for part in &old.blueprint().subsystems {
            let Ok(new) = self.design.part(part.name()).map(|part| self.design.table(part)) else {
                let is_going = |name: &String| part.name().starts_with(name.as_str());
                // An anti-missile system and its bins are parts only together.
                assert!(
                    going.iter().flatten().any(is_going) || part.name().starts_with("AntiMissile"),
                    "{} is lost",
                    part.name()
                );
                self.edits.retain(|(name, _), _| name != part.name());
                self.commented.remove(part.name());
                continue;
            };
            let is_kept = |key: &Key| new.value(*key) == part.value(*key);
            let rewires = changes.contains(&Change::Rewire) || old.parts(Family::WEAPON).next().is_none();
            assert!(rewires || SETTINGS.iter().all(is_kept), "{part:?} became {new:?}");
        }
        for name in
            self.design.blueprint().subsystems.iter().map(Table::name).filter(|name| old.part(name).is_err())
        {
            assert!(
                self.names_given.insert(name.to_owned()) || name.starts_with("AntiMissile"),
                "{name} is given twice"
            );
        }
        let consumers: Vec<_> = old.parts(Family::CONSUMER).collect();
        let mut mech = Mech::new(&old, Setup::default()).unwrap();
        mech.command(Command::Fail(*failed.get(&consumers))).unwrap();
        mech.step();
        let loaded = Mech::load_onto(&self.design, mech.save()).unwrap().0;
        let damage = |mech: &Mech, part: &str| {
            mech.design().attribute(&format!("{part}/damage")).map_or(0.0, |it| mech.number(it))
        };
        for part in self.design.blueprint().subsystems.iter().map(Table::name) {
            assert_eq!(damage(&loaded, part), damage(&mech, part), "{part}");
        }
    }

    fn remove_then_add(&mut self, item: &Mounted, failed: Index) {
        let room = |sheet: RecordSheet| {
            (sheet.spare_tons, sheet.locations.iter().map(|at| at.free_slots).sum::<i32>())
        };
        let (before, order) = (RecordSheet::of(&self.design).unwrap(), order(item));
        let alike: Vec<_> =
            before.items.iter().filter(|it| it.name == item.name).map(|it| it.part.clone()).collect();
        self.refit(&[Change::Remove(order.clone())], &alike, failed);
        self.refit(&[Change::Add(order)], &[], failed);
        assert_eq!(room(RecordSheet::of(&self.design).unwrap()), room(before), "{item:?}");
    }

    fn check(&self) {
        for ((part, key), value) in &self.edits {
            assert_eq!(table(&self.design, part).value(*key).as_ref(), Some(value), "{part}: {key}");
        }
        for part in &self.commented {
            assert!(self.text.contains(&format!("# about {part}\n{}", header(part))), "{part}");
        }
    }
}

fn order(item: &Mounted) -> Order {
    Order::new(&item.name).at(&item.location).rear(item.rear)
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn nothing_of_a_part_that_stays_is_lost(start: Index, steps in vec((0..12, any::<[Index; 3]>()), 8..14)) {
        let text = start.get(&starts()).clone();
        let design = read(&text);
        let names_given = design.blueprint().subsystems.iter().map(|table| table.name().to_owned()).collect();
        let mut user = User { text, design, edits: BTreeMap::new(), commented: BTreeSet::new(), names_given };
        for (kind, [one, other, failed]) in steps {
            let sheet = RecordSheet::of(&user.design).unwrap();
            let item = (!sheet.items.is_empty()).then(|| one.get(&sheet.items));
            match (kind, item) {
                (0..=2, _) => user.edit(one, other),
                (3, _) => user.comment(one),
                (4, Some(item)) => {
                    let by_part = item.part.as_ref().map_or(order(item), Order::new);
                    user.refit(&[Change::Remove(by_part)], std::slice::from_ref(&item.part), failed);
                }
                (5, Some(item)) => user.remove_then_add(item, failed),
                (6, Some(item)) => {
                    let to = other.get(&sheet.locations).name.clone();
                    let jets = item.part.clone().filter(|part| part.starts_with("JumpJet"));
                    user.refit(&[Change::Move { item: order(item), to }], &[jets], failed);
                }
                (7, _) => {
                    let changes = [Change::SinkKind("Double".into()), Change::Engine("XL".into()), Change::Walk(2)];
                    user.refit(std::slice::from_ref(one.get(&changes)), &[], failed);
                }
                (8, _) => user.design = read(pack(&user.design).unwrap()),
                (9, _) => {
                    user.edits.retain(|(_, key), _| !SETTINGS.contains(key));
                    user.refit(&[Change::Rewire], &[], failed);
                }
                _ => user.refit(&[Change::Add(Order::new(*one.get(&ADDITIONS)).with_ammo())], &[], failed),
            }
            user.check();
        }
    }
}
