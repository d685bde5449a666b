//! Phase 5: weapons. This file holds what the charged and the reloaded ones share.

mod ammo;
mod ballistics;
mod charged;
mod reloaded;

pub(crate) use ammo::{Bin, BinState};
pub use ballistics::{Ballistics, Shot};
pub(crate) use charged::{Capacitor, WINDOW};
pub(crate) use reloaded::Breech;

use charged::Feed;

use crate::design::roster::{Directory, Roster};
use crate::design::{Family, Key};
use crate::heat::{HeatLevel, HeatState};
use crate::ids::{BinId, BodyId, ConsumerId, WeaponId};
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

/// The move that a weapon will keep making until something changes, so that its table need not be read each tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Routine {
    Rest,
    Charge,
    /// Only until the timer is about to run out.
    CountDown,
    /// None is known, so the table has to be read.
    Unknown,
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
    pressed_at: u64,
    /// Derived, as are `routine` and `feed`.
    gate: Gate,
    routine: Routine,
    feed: Feed,
}

impl WeaponState {
    pub(crate) fn spawn(weapon: &Weapon) -> Self {
        let (readiness, gear) = match &weapon.action {
            Action::Charged(capacitor) => (Readiness::Loading, capacitor.start_gear),
            Action::Reloaded(_) => (Readiness::Loaded, 0),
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
            routine: Routine::Unknown,
            feed: Feed::idle(weapon.body),
        }
    }

    pub(crate) fn set_trigger(&mut self, held: bool, tick: u64) {
        (self.held, self.routine) = (held, Routine::Unknown);
        if held {
            self.pressed_at = tick;
        }
    }

    /// Makes this tick's move, unless the table is needed for it.
    #[inline(always)]
    fn follow_routine(&mut self, heat: &mut HeatState, heats: bool) -> bool {
        if self.routine == Routine::Charge {
            self.take_charge(heat, heats);
        } else if self.routine == Routine::CountDown && self.timer > 1 {
            self.timer -= 1;
        } else {
            return self.routine == Routine::Rest;
        }
        true
    }

    fn is_pulled(&self, tick: u64) -> bool {
        self.held || self.pressed_at == tick
    }
}

impl Tick<'_> {
    #[inline(always)]
    pub(crate) fn run_weapons(&mut self) {
        let heats = self.setup.experience.has_heat();
        let State { weapons, heat, .. } = &mut *self.state;
        for (at, now) in weapons.iter_mut().enumerate() {
            if !now.follow_routine(heat, heats) {
                return self.run_weapons_from(at);
            }
        }
    }

    /// The rest of the phase, from the first weapon whose table has to be read.
    #[inline(never)]
    fn run_weapons_from(&mut self, first: usize) {
        for (id, weapon) in self.roster.weapons.entries().skip(first) {
            let now = &mut self.state.weapons[id];
            if !now.follow_routine(&mut self.state.heat, self.setup.experience.has_heat()) {
                now.routine = Routine::Unknown;
                match &weapon.action {
                    Action::Charged(capacitor) => self.run_charged(id, capacitor),
                    Action::Reloaded(breech) => self.run_reloaded(id, breech),
                }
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
            let failed = !self.is_whole(weapon.part) || self.heat.levels[weapon.body] == HeatLevel::Failure;
            self.weapons[id].gate = match consumer.power {
                _ if failed || !self.damage.alive => Gate::Down,
                _ if weapon.bins.is_some() && self.next_bin(roster, id).is_none() => Gate::NoAmmo,
                Power::Ready => Gate::Open,
                _ => Gate::NoPower,
            };
            if let Action::Charged(capacitor) = &weapon.action {
                self.weapons[id].feed = Feed::new(
                    capacitor,
                    self.seek(roster, id),
                    roster,
                    consumer.generator,
                    self.supply(weapon.consumer),
                );
            }
            self.weapons[id].routine = Routine::Unknown;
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
