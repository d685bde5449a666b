//! Counts items from slots. An item repeats once for each slot, with nothing between it and its neighbour.

use std::collections::BTreeMap;

use crate::import::hit_location::HitLocation;
use crate::import::identify::identify;
use crate::import::size::{BOOSTER, Scale, booster_tons};
use crate::import::table::{Extent, Sizing, Tech};
use crate::import::thing::{Identity, Thing};
use crate::import::unit::{Item, Unit};

/// For each location, whether each of its slots is marked as rear.
type Slots = BTreeMap<HitLocation, Vec<bool>>;

/// Every slot that holds one kind of item.
struct Run<'a> {
    written: &'a str,
    identity: Identity,
    slots: Slots,
}

impl Run<'_> {
    /// One item of these slots, where most of them are, and on a tie further in.
    fn item(&self, slots: BTreeMap<HitLocation, usize>, rear: bool) -> Item {
        let home = slots.iter().rev().max_by_key(|(_, count)| **count).map(|(home, _)| *home);
        Item { slots, rear, ..Item::new(self.identity.clone(), home.unwrap_or(HitLocation::CenterTorso)) }
    }
}

/// One filled slot, or one half of a superheavy's.
pub(super) struct Slot<'a> {
    pub(super) at: HitLocation,
    pub(super) written: &'a str,
    pub(super) identity: Identity,
}

pub(super) fn identified<'a>(blocks: &BTreeMap<HitLocation, Vec<&'a str>>, tech: Tech) -> Vec<Slot<'a>> {
    let (mut slots, mut known) = (Vec::new(), BTreeMap::new());
    for (&at, lines) in blocks {
        // A bar joins the two halves of a superheavy's slot.
        for written in lines.iter().flat_map(|line| line.splitn(2, '|')) {
            let identity = known.entry(written).or_insert_with(|| identify(written, tech)).clone();
            slots.push(Slot { at, written, identity });
        }
    }
    slots
}

/// Gives gear the weight that its `:SIZE:` stands for: the odd half ton of a load, or a booster's jumping points.
pub(super) fn weigh_sized_gear(unit: &mut Unit, slots: &[Slot<'_>]) {
    let (mass, mut done) = (unit.mass, Vec::new());
    for slot in slots {
        let Thing::Gear(gear) = slot.identity.thing else { continue };
        let Some(size) = stated_size(slot.written).filter(|_| !done.contains(&(slot.at, slot.written)))
        else {
            continue;
        };
        done.push((slot.at, slot.written));
        let mut unweighed =
            unit.items.iter_mut().filter(|it| it.thing == slot.identity.thing && it.tons.is_none());
        if gear.sized == Some(Sizing::Load) && size.fract() > 0.0 {
            let alike = slots.iter().filter(|it| (it.at, it.written) == (slot.at, slot.written)).count();
            let loads = unweighed.filter(|it| it.location == slot.at).take(alike / size.ceil() as usize);
            loads.for_each(|load| load.tons = Some(size.fract()));
        } else if let Some(booster) = unweighed.next().filter(|_| gear.name == BOOSTER) {
            booster.tons = Some(booster_tons(size, mass));
        }
    }
}

fn stated_size(written: &str) -> Option<f64> {
    let lower = written.to_ascii_lowercase();
    // Older files have `Cargo (0.5 tons)`.
    let number = lower.split_once(":size:").or(lower.split_once('('))?.1.split(' ').next()?;
    number.parse().ok().filter(|size| (0.1..=1000.0).contains(size))
}

pub(super) struct ItemCounter {
    /// The make of an item whose name does not say.
    pub(super) tech: Tech,
    pub(super) scale: Scale,
}

impl ItemCounter {
    /// The items, and a remark on each weapon whose slots do not add up, with a line that names it.
    pub(super) fn count<'a>(&self, slots: &[Slot<'a>]) -> (Vec<Item>, Vec<(&'a str, String)>) {
        let (mut items, mut remarks) = (Vec::new(), Vec::new());
        for mut run in self.runs(slots) {
            self.choose_make(&mut run);
            let counts = run.slots.iter().map(|(location, slots)| (*location, slots.len()));
            let extent = match run.identity.thing {
                Thing::Gear(gear) => gear.per,
                Thing::Material(_) | Thing::Unknown(_) => Some(Extent::Mech),
                Thing::Weapon { .. } | Thing::Ammo { .. } | Thing::GearAmmo(..) => None,
            };
            match extent {
                Some(Extent::Mech) => items.push(run.item(counts.collect(), false)),
                Some(Extent::Location) => items.extend(counts.map(|one| run.item([one].into(), false))),
                None => items.extend(cut(&run, self.size(&run.identity), &mut remarks)),
            }
        }
        (items, remarks)
    }

    fn runs<'a>(&self, slots: &[Slot<'a>]) -> Vec<Run<'a>> {
        let mut runs: Vec<Run<'_>> = Vec::new();
        let mut seen = BTreeMap::new();
        for Slot { at: location, written, identity } in slots.iter().filter(|slot| !slot.is_fitting()) {
            let at = *seen.entry(written).or_insert_with(|| {
                let is_weapon = matches!(identity.thing, Thing::Weapon { .. });
                let is_same = |run: &Run<'_>| {
                    (&run.identity.thing, run.identity.turret) == (&identity.thing, identity.turret)
                        && self.size(&run.identity) == self.size(identity)
                        && (run.identity.tech == identity.tech
                            || !identity.thing.has_two_makes() && (self.size(identity) > 1 || !is_weapon))
                };
                let at = runs.iter().position(is_same).unwrap_or(runs.len());
                if at == runs.len() {
                    runs.push(Run { written, identity: identity.clone(), slots: BTreeMap::new() });
                }
                at
            });
            runs[at].slots.entry(*location).or_default().push(identity.rear);
        }
        runs
    }

    /// A name without a make is of the other one, if only that one's size fits its slots.
    fn choose_make(&self, run: &mut Run<'_>) {
        let total: usize = run.slots.values().map(Vec::len).sum();
        let fits = |identity: &Identity| total.is_multiple_of(self.size(identity));
        if !fits(&run.identity) {
            let other = if self.tech == Tech::Clan { Tech::InnerSphere } else { Tech::Clan };
            let identity = identify(run.written, other);
            if fits(&identity) {
                run.identity = identity;
            }
        }
    }

    fn size(&self, identity: &Identity) -> usize {
        match identity.thing {
            Thing::Gear(gear) if gear.per.is_some() => 1,
            _ => self.scale.slots(&identity.thing, identity.tech).max(1),
        }
    }
}

/// Cuts a run into items of `size` slots, from the limbs inward, so that a split one finds its other parts.
fn cut<'a>(run: &Run<'a>, size: usize, remarks: &mut Vec<(&'a str, String)>) -> Vec<Item> {
    let mut left = run.slots.clone();
    let adds_up = left.values().map(Vec::len).sum::<usize>().is_multiple_of(size);
    let mut items = Vec::new();
    while let Some((location, slots)) = left.pop_last() {
        for chunk in slots.chunks(size) {
            let (mut parts, mut found) = (BTreeMap::from([(location, chunk.len())]), chunk.len());
            while found < size
                && let Some((next, there)) = neighbour(&mut left, &parts, size, adds_up)
            {
                let taken = there.len().min(size - found);
                there.truncate(there.len() - taken);
                *parts.entry(next).or_default() += taken;
                found += taken;
            }
            // A stray slot beside a whole item is a slip, where a short item alone is still an item.
            let counts = found * 2 >= size || slots.len() < size;
            if counts {
                items.push(run.item(parts, chunk.contains(&true)));
            }
            if let (Thing::Weapon { row, .. }, true) = (&run.identity.thing, found < size) {
                let outcome = if counts { "counted as one" } else { "left out" };
                let remark = format!("`{}` takes {size} slots, and a run of {found} is {outcome}", row.name);
                remarks.push((run.written, remark));
            }
        }
    }
    items
}

/// Where a split item goes on: beside its `parts`, in slots that make no whole item.
///
/// If the run as a whole `adds_up`, slots that do make one may still be the ends of two split items.
fn neighbour<'s>(
    left: &'s mut Slots,
    parts: &BTreeMap<HitLocation, usize>,
    size: usize,
    adds_up: bool,
) -> Option<(HitLocation, &'s mut Vec<bool>)> {
    let is_whole = |there: &[bool]| there.len().is_multiple_of(size);
    let beside = left.iter_mut().filter(|(next, there)| {
        !there.is_empty() && parts.keys().any(|part| part.touches(**next)) && (adds_up || !is_whole(there))
    });
    beside.min_by_key(|(next, there)| (is_whole(there), **next)).map(|(next, there)| (*next, there))
}
