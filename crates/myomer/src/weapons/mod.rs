//! Phase 5: weapons. This file holds what the charged and the reloaded ones share.

mod ammo;
mod ballistics;
mod charged;
mod reloaded;

pub(crate) use ammo::{Bin, BinState};
pub use ballistics::{Ballistics, Shot};
pub(crate) use charged::{Capacitor, WINDOW};
pub(crate) use reloaded::Breech;

use crate::design::roster::{Directory, Roster};
use crate::design::{Family, Key};
use crate::heat::HeatLevel;
use crate::ids::{BinId, BodyId, ConsumerId, Id, WeaponId};
use crate::power::Power;
use crate::state::State;
use crate::step::Tick;
use crate::words::words;
use crate::{DamageType, EventKind, HEAT_UNIT, Part};

words! {
    pub(crate) enum Readiness {
        Loading = "loading",
        Loaded = "loaded",
        Firing = "firing",
        Jammed = "jammed",
        Empty = "empty",
        Unavailable = "unavailable",
    }
}

#[derive(Debug)]
pub(crate) struct Weapon {
    pub(crate) part: Part,
    pub(crate) body: BodyId,
    pub(crate) consumer: ConsumerId,
    pub(crate) action: Action,
    pub(crate) ballistics: Ballistics,
    /// `None` for a weapon that needs no ammo.
    pub(crate) bins: Option<Vec<BinId>>,
    pub(crate) shot_heat: f64,
    pub(crate) explosion: u16,
    shot_damage: f64,
    damage_type: DamageType,
    missiles: u16,
    group: u8,
}

#[derive(Debug)]
pub(crate) enum Action {
    Charged(Capacitor),
    Reloaded(Breech),
}

impl Weapon {
    pub(crate) fn new(index: &Directory, part: Part) -> Self {
        let table = &index.tables[part];
        let bins =
            table.names(Key::Ammo).iter().filter_map(|name| index.named(name)).map(|bin| index.bin(bin));
        Self {
            part,
            body: index.body(part),
            consumer: index.consumer(part),
            action: if index.is(part, Family::CHARGED) {
                Action::Charged(Capacitor::new(index, part))
            } else {
                Action::Reloaded(Breech::new(index, part))
            },
            ballistics: Ballistics::new(index, part),
            bins: index.is(part, Family::USES_AMMO).then(|| bins.collect()),
            shot_heat: index.number_of(part, Key::ShotHeat),
            explosion: index.number_of(part, Key::Explosion) as u16,
            shot_damage: index.number_of(part, Key::ShotDamage),
            damage_type: table.word(Key::DamageType).expect("a checked damage type"),
            missiles: table.number(Key::MissileCount).map_or(1, |count| count as u16),
            group: index.number_of(part, Key::Group) as u8,
        }
    }

    /// The voltage of each gear; none for a reloaded weapon.
    pub(crate) fn gears(&self) -> &[f64] {
        match &self.action {
            Action::Charged(capacitor) => &capacitor.gears,
            Action::Reloaded(_) => &[],
        }
    }

    /// A shot of so many rounds, at `strength` times the authored damage.
    pub(crate) fn shot(&self, shooter: u32, strength: f64, rounds: u32) -> Shot {
        Shot {
            shooter,
            weapon: Directory::slot(self.part),
            damage_type: self.damage_type,
            damage: self.shot_damage * strength,
            explosion: self.explosion,
            count: u32::from(self.missiles) * rounds,
        }
    }
}

/// What the rest of the mech lets a weapon do, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gate {
    Down,
    NoAmmo,
    NoPower,
    Open,
}

/// What a charging weapon needs to know of its gear and generator.
#[derive(Clone, Copy, Debug)]
struct Feed {
    seek: f64,
    voltage: f64,
    thermal_resistivity: f64,
    cold_temperature: f64,
    generator: BodyId,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct WeaponState {
    pub(crate) charge: f64,
    pub(crate) draws: u64,
    /// Counts a reload, a discharge or an eject.
    pub(crate) timer: u32,
    pub(crate) shots: u32,
    pub(crate) readiness: Readiness,
    pub(crate) gear: u8,
    pub(crate) group: u8,
    pub(crate) held: bool,
    pub(crate) jammed: bool,
    pub(crate) ejecting: bool,
    /// Derived: the tick of the last press, so that one released within its tick still counts.
    pub(crate) pressed_at: u64,
    /// Derived, as is `feed`.
    gate: Gate,
    feed: Feed,
}

impl WeaponState {
    pub(crate) fn spawn(weapon: &Weapon) -> Self {
        let (readiness, gear) = match &weapon.action {
            Action::Charged(capacitor) => (Readiness::Loading, capacitor.start_gear),
            Action::Reloaded(_) => (Readiness::Loaded, 0),
        };
        let feed = Feed {
            seek: 0.0,
            voltage: 0.0,
            thermal_resistivity: 0.0,
            cold_temperature: 0.0,
            generator: weapon.body,
        };
        Self {
            charge: 0.0,
            draws: 0,
            timer: 0,
            shots: 0,
            readiness,
            gear,
            group: weapon.group,
            held: false,
            jammed: false,
            ejecting: false,
            pressed_at: 0,
            gate: Gate::Down,
            feed,
        }
    }

    #[inline(always)]
    fn is_pulled(&self, tick: u64) -> bool {
        self.held || self.pressed_at == tick
    }
}

impl Tick<'_> {
    #[inline(always)]
    pub(crate) fn run_weapons(&mut self) {
        for (index, weapon) in self.roster.weapons.iter().enumerate() {
            match &weapon.action {
                Action::Charged(capacitor) => self.run_charged(WeaponId::new(index), capacitor),
                Action::Reloaded(breech) => self.run_reloaded(WeaponId::new(index), breech),
            }
        }
    }

    /// Emits a shot at `strength` times the authored damage and heat.
    fn discharge(&mut self, id: WeaponId, strength: f64, rounds: u32) {
        let weapon = &self.roster.weapons[id];
        let heat = if self.setup.experience.has_heat() { weapon.shot_heat * strength } else { 0.0 };
        self.state.heat.make(weapon.body, heat * HEAT_UNIT);
        self.state.weapons[id].shots = self.state.weapons[id].shots.wrapping_add(1);
        self.emit(weapon.part, EventKind::Fired { shot: weapon.shot(self.setup.id, strength, rounds), heat });
    }

    #[cold]
    fn run_dry(&mut self, id: WeaponId) {
        let now = &mut self.state.weapons[id];
        (now.readiness, now.charge) = (Readiness::Empty, 0.0);
        self.emit(self.roster.weapons[id].part, EventKind::Empty);
    }
}

impl State {
    pub(crate) fn derive_gates(&mut self, roster: &Roster) {
        for (id, weapon) in roster.weapons.entries() {
            let consumer = self.consumers[weapon.consumer];
            let generator = &roster.generators[consumer.generator];
            let failed = !self.is_whole(weapon.part) || self.heat.levels[weapon.body] == HeatLevel::Failure;
            self.weapons[id].gate = match consumer.power {
                _ if failed || !self.damage.alive => Gate::Down,
                _ if weapon.bins.is_some() && self.next_bin(roster, id).is_none() => Gate::NoAmmo,
                Power::Ready => Gate::Open,
                _ => Gate::NoPower,
            };
            self.weapons[id].feed = Feed {
                seek: self.seek(roster, id),
                voltage: self.generators[consumer.generator].voltage,
                thermal_resistivity: generator.thermal_resistivity,
                cold_temperature: roster.bodies[generator.body].start_temperature,
                generator: generator.body,
            };
        }
    }

    /// The voltage of the selected gear; 0 for a reloaded weapon.
    pub(crate) fn seek(&self, roster: &Roster, id: WeaponId) -> f64 {
        roster.weapons[id].gears().get(usize::from(self.weapons[id].gear)).copied().unwrap_or(0.0)
    }

    /// How near a weapon is to firing, from 0 to 1, as its dial shows it.
    pub(crate) fn dial(&self, roster: &Roster, id: WeaponId) -> f64 {
        let now = &self.weapons[id];
        match &roster.weapons[id].action {
            Action::Charged(_) => charged::dial(now.charge, self.seek(roster, id)),
            Action::Reloaded(breech) => breech.progress(now),
        }
    }

    /// The heat that the next shot will add to its weapon, at most.
    pub(crate) fn next_shot_heat(&self, roster: &Roster, id: WeaponId) -> f64 {
        let weapon = &roster.weapons[id];
        weapon.shot_heat
            * match &weapon.action {
                Action::Charged(capacitor) => capacitor.strength(self.seek(roster, id)),
                Action::Reloaded(breech) => f64::from(breech.burst),
            }
    }
}
