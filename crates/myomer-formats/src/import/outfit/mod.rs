//! Sorts a unit's items into guns, bins, working equipment and what has no effect.

mod guns;

pub(crate) use guns::{Bin, Gun};

use myomer::design::Key;

use super::hit_location::HitLocation;
use super::part_names::compact;
use super::table::{Device, Gear, Quirk, Role};
use super::thing::{Feed, Thing, shots_in_a_ton};
use super::unit::{Item, Unit, Wiring};

/// Equipment that becomes a device.
pub(crate) struct Appliance {
    /// The name of its subsystem.
    pub(crate) part: String,
    pub(crate) name: &'static str,
    pub(crate) device: &'static Device,
    pub(crate) location: HitLocation,
    /// How many items it stands for.
    pub(crate) count: u32,
    pub(crate) takes_ammunition: bool,
}

/// Ammunition for an [`Appliance`].
pub(crate) struct Magazine {
    pub(crate) part: String,
    pub(crate) feeds: &'static str,
    pub(crate) location: HitLocation,
    pub(crate) shots: f64,
}

#[derive(Default)]
pub(crate) struct Outfit {
    pub(crate) guns: Vec<Gun>,
    pub(crate) bins: Vec<Bin>,
    /// Melee weapons and markers, which the tabletop does not count as guns.
    pub(crate) tools: Vec<(&'static Gear, HitLocation)>,
    /// The name of each tool's subsystem.
    pub(crate) tool_parts: Vec<String>,
    pub(crate) appliances: Vec<Appliance>,
    pub(crate) magazines: Vec<Magazine>,
    pub(crate) cased: Vec<HitLocation>,
    /// Points that equipment and quirks add, by [`HitLocation`].
    pub(crate) extra_armor: [i32; 9],
    /// Tabletop heat that the sinks shed in a turn.
    pub(crate) dissipation: u32,
    /// What equipment and quirks add to that.
    pub(crate) extra_dissipation: i32,
    pub(crate) ignored: Vec<String>,
    pub(crate) ignored_quirks: Vec<String>,
    pub(crate) unknown: Vec<String>,
    pub(crate) remarks: Vec<String>,
    wiring: Wiring,
}

impl Outfit {
    pub(crate) fn new(unit: &Unit) -> Self {
        let mut outfit = Self { wiring: unit.wiring.clone(), ..Self::default() };
        unit.items.iter().for_each(|item| outfit.take(item, unit));
        let sections = unit.legs.locations().iter().map(|location| unit.section(*location));
        let materials = sections.flat_map(|section| [&section.plating, &section.structure]).flatten();
        materials.for_each(|material| outfit.note(&material.thing));
        if unit.sections.iter().any(|section| !section.armored.is_empty()) {
            outfit.ignored.push("Armored Components".to_owned());
        }
        outfit.sort_guns();
        outfit.feed();

        let mut prototype_sinks = 0;
        for item in &unit.items {
            let Thing::Gear(gear) = item.thing else { continue };
            prototype_sinks += u32::from(gear.role == Role::PrototypeSink);
            if gear.role == Role::Capacitor || gear.tweak.is_some() {
                outfit.fit(gear, item.location);
            }
        }
        let doubles =
            if unit.sink.is_double() { unit.heat_sinks } else { unit.heat_sinks.min(prototype_sinks) };
        outfit.dissipation = unit.heat_sinks + doubles;
        for quirk in unit.known_quirks() {
            quirk.weapon.into_iter().for_each(|tweak| outfit.tweak_guns(tweak));
            outfit.extra_dissipation += quirk.sinks;
            outfit.extra_armor[HitLocation::Head as usize] += quirk.head;
        }
        outfit.case_explosives(unit);

        let quirks = unit.quirks.iter().chain(unit.items.iter().flat_map(|item| &item.quirks));
        outfit.ignored_quirks =
            quirks.filter(|name| !Quirk::named(name).is_some_and(Quirk::has_effect)).cloned().collect();
        outfit.ignored_quirks.sort();
        outfit.ignored_quirks.dedup();
        outfit.ignored.sort();
        outfit
    }

    pub(crate) fn warnings(&self) -> impl Iterator<Item = String> {
        let unknown = self.unknown.iter().map(|name| format!("unknown equipment `{name}` is left out"));
        unknown.chain(self.remarks.iter().cloned())
    }

    /// The `link` or `generator` that an earlier conversion gave a part, which it keeps.
    pub(crate) fn kept(&self, part: &str, key: Key) -> Option<&str> {
        self.wiring.get(part)?.get(&key).map(String::as_str)
    }

    fn take(&mut self, item: &Item, unit: &Unit) {
        let (location, part) = (item.location, item.part.clone().unwrap_or_default());
        match &item.thing {
            Thing::Weapon { row, feed } => self.guns.push(Gun {
                part,
                row,
                location,
                rear: item.rear,
                one_shot: row.one_shot || *feed != Feed::Usual,
                additions: Vec::new(),
                tweaks: item.quirks.iter().filter_map(|name| Quirk::named(name)?.weapon).collect(),
                bins: Vec::new(),
            }),
            Thing::Ammo { row, load, munitions } => {
                let lost = munitions.iter().filter(|munition| munition.is_ignored());
                self.ignored.extend(lost.map(|munition| format!("{} munition", munition.name)));
                let shots = load.shots(shots_in_a_ton(row, munitions));
                self.bins.push(Bin { part, row, location, shots, munitions: munitions.clone() });
            }
            Thing::Gear(gear) => match gear.role {
                Role::Ignored => self.ignored.push(gear.name.clone()),
                Role::Working => self.take_working(gear, part, location, unit),
                Role::Case => self.cased.push(location),
                Role::Capacitor
                | Role::PrototypeSink
                | Role::Frame
                | Role::Given
                | Role::Engine
                | Role::Sink => {}
            },
            // The make of what it feeds decides how much is in a ton.
            Thing::GearAmmo(gear, load) => match unit.items.iter().find(|it| it.thing == Thing::Gear(gear)) {
                Some(taker) if gear.device.is_some() => {
                    let shots = load.shots(gear.shots(taker.tech));
                    self.magazines.push(Magazine { part, feeds: &gear.name, location, shots });
                }
                _ => self.ignored.push(format!("{} ammo", gear.name)),
            },
            Thing::Material(_) | Thing::Unknown(_) => self.note(&item.thing),
        }
    }

    fn take_working(&mut self, gear: &'static Gear, part: String, location: HitLocation, unit: &Unit) {
        self.extra_dissipation += gear.sinks;
        self.extra_armor[location as usize] += gear.armor;
        if gear.blow.is_some() || gear.marker.is_some() {
            self.tools.push((gear, location));
            self.tool_parts.push(part.clone());
        }
        let Some(device) = gear.device() else { return };
        let (name, takes_ammunition) = (gear.name.as_str(), gear.takes_ammunition());
        if takes_ammunition
            && !unit.items.iter().any(|it| matches!(it.thing, Thing::GearAmmo(fed, _) if fed == gear))
        {
            self.remarks.push(format!("the `{name}` has no ammunition, and is left out"));
            self.ignored.push(gear.name.clone());
            return;
        }
        match self
            .appliances
            .iter_mut()
            .find(|it| device.jump > 0.0 && (it.name, it.location) == (name, location))
        {
            Some(cluster) => cluster.count += 1,
            None => {
                self.appliances.push(Appliance { part, name, device, location, count: 1, takes_ammunition })
            }
        }
    }

    /// Records a material or an unknown name, once however often it occurs.
    fn note(&mut self, thing: &Thing) {
        let (names, name) = match thing {
            Thing::Material(material) if material.ignored => (&mut self.ignored, &material.name),
            Thing::Material(material) => {
                let is_new = self.appliances.iter().all(|it| it.name != material.name);
                if let Some(device) = Device::named(&material.device).filter(|_| is_new) {
                    let (name, location) = (material.name.as_str(), HitLocation::CenterTorso);
                    self.appliances.push(Appliance {
                        part: compact(name),
                        name,
                        device,
                        location,
                        count: 1,
                        takes_ammunition: false,
                    });
                }
                return;
            }
            Thing::Unknown(name) => (&mut self.unknown, name),
            Thing::Weapon { .. } | Thing::Ammo { .. } | Thing::Gear(_) | Thing::GearAmmo(..) => return,
        };
        if !names.contains(name) {
            names.push(name.clone());
        }
    }

    /// Clan CASE is wherever something can explode.
    fn case_explosives(&mut self, unit: &Unit) {
        let guns = self
            .guns
            .iter()
            .filter(|gun| gun.one_shot || gun.row.weapon_type().explodes)
            .map(|gun| gun.location);
        let appliances = self.appliances.iter().filter(|it| it.device.blast > 0.0).map(|it| it.location);
        let bins =
            self.bins.iter().map(|bin| bin.location).chain(self.magazines.iter().map(|it| it.location));
        self.cased
            .extend(bins.chain(guns).chain(appliances).filter(|location| unit.section(*location).clan_case));
    }
}
