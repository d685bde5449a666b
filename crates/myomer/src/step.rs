//! One tick, phase by phase.

use crate::damage::Inbox;
use crate::design::roster::Roster;
use crate::state::State;
use crate::telemetry::EventQueue;
use crate::vector::{Cpu, Plain};
use crate::{Event, EventKind, Mech, Part, Setup};

/// What the phases work on. Each domain adds its own methods.
pub(crate) struct Tick<'a> {
    pub(crate) roster: &'a Roster,
    pub(crate) setup: &'a Setup,
    pub(crate) spawn: &'a State,
    pub(crate) state: &'a mut State,
    pub(crate) inbox: &'a mut Inbox,
    pub(crate) events: &'a mut EventQueue,
}

#[inline(always)]
pub(crate) fn step(mech: &mut Mech) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = pulp::x86::V3::try_new() {
        return avx2.vectorize(WithAvx2(mech, avx2));
    }
    step_plainly(mech);
}

/// Not a closure: one may be left out of line, where each vector instruction becomes a call and a tick ten times slower.
#[cfg(target_arch = "x86_64")]
struct WithAvx2<'a>(&'a mut Mech, pulp::x86::V3);

#[cfg(target_arch = "x86_64")]
impl pulp::NullaryFnOnce for WithAvx2<'_> {
    type Output = ();

    #[inline(always)]
    fn call(self) {
        self.0.phases().run(self.1);
    }
}

#[inline(never)]
fn step_plainly(mech: &mut Mech) {
    mech.phases().run(Plain);
}

impl Tick<'_> {
    #[inline(always)]
    fn run(&mut self, cpu: impl Cpu) {
        self.run_commands();
        if self.state.unsettled {
            self.settle();
        } else if self.state.quiet_ticks > 0 {
            self.state.run_power_timers();
        }
        self.aim_torsos();
        self.run_weapons();
        self.run_myomers();
        self.flush();
        if self.setup.experience.has_heat() {
            self.conduct_heat(cpu);
            self.move_coolant(cpu);
        }
        self.gather_damage();
        self.walk(cpu);
    }

    /// Phases 2 to 4 and the outputs of phase 5, which only change after something else has.
    #[inline(never)]
    fn settle(&mut self) {
        self.state.unsettled = false;
        self.run_generators();
        self.run_consumers();
        self.state.plan_quiet_ticks();
        self.run_watchers();
        self.update_outputs();
        self.state.derive_drive(self.roster);
        self.state.derive_gates(self.roster);
    }

    pub(crate) fn emit(&mut self, part: impl Into<Option<Part>>, kind: EventKind) {
        self.events.push(Event { tick: self.state.tick, part: part.into(), kind });
    }
}

#[cfg(test)]
mod tests {
    use crate::design::{Blueprint, Key, Kind, Table};
    use crate::{Command, DamageType, Design, Mech, Setup, Weapons};

    /// A bank, a tank, and three loops that each cool a generator and two lasers.
    fn design() -> Design {
        let mut blueprint = Blueprint::new("Lanes");
        let mut add = |table: Table, link: &str| {
            let mass = 1e5 + 37e3 * blueprint.subsystems.len() as f64;
            let table = table.with(Key::ThermalMass, mass).with(Key::Conductance, 7e5);
            blueprint.subsystems.push(table.with(Key::Link, link));
        };
        add(Table::subsystem("Bank", Kind::HeatBank).with(Key::SinkCount, 10), "Tank");
        add(Table::subsystem("Tank", Kind::Reservoir).with(Key::CoolantCapacity, 20), "Bank");
        for n in 1..=3 {
            let (condenser, generator) = (format!("Loop{n}"), format!("Generator{n}"));
            add(Table::subsystem(&condenser, Kind::Condenser), "Bank");
            add(Table::subsystem(&generator, Kind::Generator), &condenser);
            for side in ["Left", "Right"] {
                let laser =
                    Table::subsystem(&format!("{side}{n}"), Kind::Laser).with(Key::Generator, &*generator);
                let keys = [Key::ShotDamage, Key::ShotHeat, Key::RechargeTime, Key::Range];
                add(keys.into_iter().fold(laser, |laser, key| laser.with(key, 2 + n)), &condenser);
            }
        }
        Design::new(blueprint).unwrap()
    }

    /// `Tick::run`, inlined here, is the plain build. On a CPU without AVX2, so is `step`.
    #[test]
    fn the_vector_build_and_the_plain_build_give_the_same_bits() {
        let design = design();
        let mut wide = Mech::new(&design, Setup::default()).unwrap();
        let leak = Command::Hit(design.part("Loop2").unwrap(), DamageType::Laser, 3.0);
        let script = [
            Command::Trigger(Weapons::All, true),
            Command::Throttle(0.7),
            Command::Turn(0.3),
            leak,
            Command::Flush(true),
        ];
        (0..).step_by(300).zip(script).for_each(|(tick, command)| wide.command_at(tick, command).unwrap());
        let mut plain = wide.clone();
        for tick in 0..3600 {
            wide.step();
            super::step_plainly(&mut plain);
            assert_eq!(wide.digest(), plain.digest(), "at tick {tick}");
        }
        assert!(
            wide.ledger().weapons > 0.0 && wide.ledger().flushed > 0.0 && wide.ledger().coolant_leaked > 0.0
        );
    }
}
