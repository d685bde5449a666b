//! The tabletop's construction rules, and how a mech breaks them.

use super::frame::{ARM_SLOTS, ENGINE_SLOT, Fuel, LARGEST_USUAL_RATING, MOST_RATING};
use super::hit_location::HitLocation;
use super::table::{Place, Tech};
use super::thing::Thing;
use super::unit::{Item, Sink, Unit, material};
use crate::text::counted;

/// A weapon of this many slots may be split over two locations.
pub(crate) const LEAST_SPLIT: usize = 8;
pub(crate) const MASSES: std::ops::RangeInclusive<u32> = 10..=200;

/// One rule that a mech breaks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    /// Equal for the same fault before and after a refit.
    pub(crate) rule: String,
    /// How badly it is broken, where that has a measure.
    pub(crate) excess: f64,
    pub(crate) words: String,
}

#[derive(Default)]
struct Faults(Vec<Fault>);

impl Faults {
    fn measured(&mut self, rule: &str, excess: impl Into<f64>, words: impl FnOnce() -> String) {
        let excess = excess.into();
        if excess > 0.0 {
            self.0.push(Fault { rule: rule.to_owned(), excess, words: words() });
        }
    }

    fn add(&mut self, words: String) {
        match self.0.iter_mut().find(|fault| fault.rule == words) {
            Some(fault) => fault.excess += 1.0,
            None => self.0.push(Fault { rule: words.clone(), excess: 1.0, words }),
        }
    }
}

pub(crate) const WEIGHT_RULE: &str = "weight";

impl Unit {
    pub(crate) fn faults(&self) -> Vec<Fault> {
        let (mut faults, over) = (Faults::default(), -self.spare_tons());
        faults.measured(WEIGHT_RULE, over, || format!("the mech is {over} t overweight"));
        self.check_frame(&mut faults);
        self.check_locations(&mut faults);
        self.items.iter().for_each(|item| self.check_mounting(item, &mut faults));
        self.check_jets(&mut faults);
        self.check_combinations(&mut faults);
        faults.0
    }

    fn check_frame(&self, faults: &mut Faults) {
        let (frame, rating) = (&self.frame, self.engine_rating);
        let broken = [
            (
                !MASSES.contains(&self.mass) || !self.mass.is_multiple_of(5),
                "a mech has 10 to 200 tons, in steps of 5",
            ),
            (rating > MOST_RATING, "an engine's rating is at most 500"),
            (
                rating < self.mass * self.walk_mp,
                "an engine's rating is at least the mass times the walking points",
            ),
            (
                rating > LARGEST_USUAL_RATING && frame.engine.name == "Compact",
                "a compact engine's rating is at most 400",
            ),
            (
                self.is_superheavy() != (frame.gyro.name == "Superheavy"),
                "the superheavy gyro is for mechs over 100 tons, which take no other",
            ),
            (
                frame.gyro.name == "None" && frame.cockpit.name != "Interface",
                "only an interface cockpit does without a gyro",
            ),
        ];
        broken.into_iter().filter(|(is_broken, _)| *is_broken).for_each(|(_, rule)| faults.add(rule.into()));
        let (least, sinks) = (frame.engine.free_sinks, self.heat_sinks);
        faults.measured("least sinks", least.saturating_sub(sinks), || {
            format!("the engine needs {}, and the mech has {sinks}", counted(least, "heat sink"))
        });
        let unplaced = self.slotless_sinks().saturating_sub(self.engine_sinks());
        faults.measured("placed sinks", unplaced, || {
            format!(
                "the engine holds {}, so {unplaced} more must have slots",
                counted(self.engine_sinks(), "heat sink")
            )
        });
        let centre = self.section(HitLocation::CenterTorso);
        let is_uniform = self.legs.locations().iter().map(|at| self.section(*at)).all(|section| {
            material(&section.plating) == material(&centre.plating)
                && material(&section.structure) == material(&centre.structure)
        });
        let needed = self.material_slots(&centre.plating) + self.material_slots(&centre.structure);
        let given: usize = self.sections.iter().map(|it| it.armor_slots + it.structure_slots).sum();
        faults.measured(
            "material slots",
            needed.saturating_sub(given) as u32 * u32::from(is_uniform),
            || format!("the armour and structure need {needed} slots, and have {given}"),
        );
    }

    fn check_locations(&self, faults: &mut Faults) {
        for &at in self.legs.locations() {
            let (zone, short) = (at.zone_name(self.legs), -self.free_slots(at));
            faults.measured(zone, short, || format!("the {zone} is {} short", counted(short as u32, "slot")));
            let (armor, most) = (self.section(at).armor, self.most_armor(at));
            faults.measured(at.code(), armor.saturating_sub(most), || {
                format!("the {zone} has {armor} points of armour, and can carry {most}")
            });
        }
    }

    /// Where the rules let a thing go.
    pub(crate) fn place_of(&self, thing: &Thing, tech: Tech) -> Place {
        match thing {
            Thing::Weapon { row, .. } if !self.is_superheavy() => row.at,
            Thing::Gear(gear) => tech.pick(gear.at, gear.clan_at),
            _ => Place::Anywhere,
        }
    }

    pub(crate) fn allows(&self, place: Place, at: HitLocation) -> bool {
        place.allows(at, self.legs) && (place != Place::Engine || self.frame_slots(at).contains(&ENGINE_SLOT))
    }

    /// The least and the most actuators of an arm that holds this thing.
    pub(crate) fn actuators_for(&self, thing: &Thing) -> [usize; 2] {
        let any = [2, ARM_SLOTS.len()];
        match thing {
            Thing::Gear(gear) => gear.actuators.unwrap_or(any),
            Thing::Weapon { row, .. } if self.omni_sinks.is_some() && row.replaces_an_omnis_forearm() => {
                [2, 2]
            }
            _ => any,
        }
    }

    fn check_mounting(&self, item: &Item, faults: &mut Faults) {
        let place = self.place_of(&item.thing, item.tech);
        if !item.slots.keys().all(|at| self.allows(place, *at)) {
            faults.add(format!("{} must be in {}", item.name(), place.words(self.legs)));
        }
        for arm in item.slots.keys().filter_map(|at| at.arm(self.legs)) {
            let ([least, most], own) = (self.actuators_for(&item.thing), self.frame.actuators[arm]);
            if own < least {
                faults.add(format!("{} needs a {}", item.name(), ARM_SLOTS[least - 1].to_lowercase()));
            } else if own > most {
                faults.add(format!(
                    "{} takes the place of the {}",
                    item.name(),
                    ARM_SLOTS[most].to_lowercase()
                ));
            }
        }
        let places: Vec<_> = item.slots.keys().copied().collect();
        match (&item.thing, &places[..]) {
            (_, [] | [_]) => {}
            (Thing::Weapon { row, .. }, [one, other]) if row.slots >= LEAST_SPLIT && self.may_split(*one, *other) => {}
            (Thing::Weapon { .. }, _) => faults.add(format!(
                "{} is split, which needs {LEAST_SPLIT} slots or more, in two neighbouring torsos or a torso and its arm",
                item.name()
            )),
            _ => {}
        }
    }

    pub(crate) fn may_split(&self, one: HitLocation, other: HitLocation) -> bool {
        one.touches(other) && [one, other].iter().all(|at| Place::TorsoOrArm.allows(*at, self.legs))
    }

    fn check_jets(&self, faults: &mut Faults) {
        let jets: Vec<_> = self.gear().map(|(gear, _)| gear).filter(|gear| gear.jets > 0.0).collect();
        let Some(first) = jets.first() else { return };
        let (count, most) = (jets.len() as u32, (first.jets * f64::from(self.walk_mp)).ceil() as u32);
        faults.measured("jets", count.saturating_sub(most), || {
            format!("the mech has {count} jump jets, and its walk of {} allows {most}", self.walk_mp)
        });
        if jets.iter().any(|jet| jet.name != first.name) {
            faults.add("a mech has jump jets of one kind only".to_owned());
        }
        if self.frame.engine.fuel == Fuel::Chemical {
            faults.add("jump jets need a fusion or fission engine".to_owned());
        }
    }

    fn check_combinations(&self, faults: &mut Faults) {
        let plating =
            self.sections.iter().find_map(|it| material(&it.plating).filter(|it| it.needs.is_some()));
        let has = |word: &str| self.gear().any(|(gear, _)| gear.is(word));
        let needs = self.gear().map(|(gear, _)| (&gear.name, &gear.needs));
        for (name, needed) in needs.chain(plating.map(|it| (&it.name, &it.needs))) {
            if let Some(needed) = needed.as_ref().filter(|needed| !has(needed)) {
                faults.add(format!("{name} needs {needed} aboard"));
            }
        }
        for (gear, _) in self.gear() {
            let others = self.gear().map(|(other, _)| other).filter(|other| other.name != gear.name);
            let clashing = others.filter(|other| gear.excludes.iter().any(|word| other.is(word)));
            let armor = plating.map(|it| &it.name).filter(|name| gear.excludes.contains(name));
            for other in clashing.map(|other| &other.name).chain(armor) {
                let (one, other) = ((&gear.name).min(other), (&gear.name).max(other));
                faults.add(format!("{one} and {other} cannot be on one mech"));
            }
            if self.is_superheavy() && (gear.not_superheavy || gear.jets > 0.0) {
                faults.add(format!("a superheavy cannot have {}", gear.name));
            }
            if gear.is_fitted() && !self.weapons().any(|row| gear.fits(row)) {
                faults.add(format!("{} needs a weapon that it fits", gear.name));
            }
            let in_legs =
                self.gear().filter(|(it, item)| it.name == gear.name && item.location.is_leg(self.legs));
            let legs = self.legs.locations().iter().filter(|at| at.is_leg(self.legs)).count();
            if gear.at == Place::Limb && (1..legs).contains(&in_legs.count()) {
                faults.add(format!("{} must be in every leg or in none", gear.name));
            }
        }
        for row in self.weapons().filter(|row| row.needs_fusion && self.frame.engine.fuel != Fuel::Fusion) {
            faults.add(format!("{} needs a fusion engine", row.name));
        }
    }

    /// The first thing aboard that is not of the mech's own make.
    pub(crate) fn foreign_part(&self) -> Option<String> {
        let is_foreign = |made: Option<Tech>| made.is_some_and(|made| made != self.tech);
        let materials = self.sections.iter().flat_map(|it| [&it.plating, &it.structure]).flatten();
        let things =
            self.items.iter().map(|it| (&it.thing, it.tech)).chain(materials.map(|it| (&it.thing, it.tech)));
        let mut named = things.filter(|(thing, tech)| is_foreign(thing.made(*tech)));
        let sink = match self.sink {
            Sink::Single => None,
            Sink::Double | Sink::Compact => Some(Tech::InnerSphere),
            Sink::ClanDouble | Sink::Laser => Some(Tech::Clan),
        };
        (named.next().map(|(thing, tech)| thing.name(tech)))
            .or_else(|| {
                is_foreign(self.frame.engine.made).then(|| format!("{} engine", self.frame.engine.name))
            })
            .or_else(|| is_foreign(sink).then(|| format!("{} heat sink", self.sink.name())))
    }
}
