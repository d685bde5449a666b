//! Seeded random designs, setups and commands, which favour the odd over the sensible.

use myomer::design::{Blueprint, Facing, Key, Switch, Table, Value};
use myomer::{
    Command, DamageType, Design, Experience, Family, Flight, Impact, Kind, Mech, Part, Placement, PowerMode,
    Setup, Verb, Weapons,
};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::bed::shot;

pub(crate) struct Random(Pcg32);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub(crate) fn chance(&mut self, chance: f64) -> bool {
        self.between(0.0, 1.0) < chance
    }

    pub(crate) fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / f64::from(u32::MAX)
    }

    /// As likely in one decade as in the next.
    fn spread(&mut self, low: f64, high: f64) -> f64 {
        libm::exp(self.between(libm::log(low), libm::log(high)))
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn seconds(&mut self) -> f64 {
        let any = self.between(0.0, 2.0);
        self.pick(&[0.0, 0.017, 0.03, any, any, any])
    }

    pub(crate) fn mech(&mut self, change: impl FnOnce(&mut Setup)) -> Mech {
        let mut setup = Setup::new(self.0.next_u32(), self.0.next_u64());
        setup.experience = self.pick(&[Experience::ALL, &[Experience::Veteran, Experience::Expert]].concat());
        setup.ambient = if self.chance(0.7) { 300.0 } else { self.between(0.0, 1500.0) };
        setup.rules.jams = self.chance(0.7);
        setup.rules.cook_off = self.chance(0.8);
        setup.rules.overcharge_deadlock = self.chance(0.3);
        change(&mut setup);
        // A draw that is too stiff, or has too many taps, is refused and drawn again.
        let design = (0..1000).find_map(|_| Design::new(self.blueprint()).ok()).expect("a sound design");
        Mech::new(&design, setup).unwrap()
    }

    fn blueprint(&mut self) -> Blueprint {
        let mut kinds =
            vec![Kind::HeatBank, Kind::Generator, Kind::Generator, Kind::AmmoBin, Kind::Equipment];
        kinds.extend(self.chance(0.8).then_some(Kind::Reservoir));
        kinds.extend(vec![Kind::Condenser; self.below(4)]);
        kinds.extend(vec![Kind::Device; self.below(3)]);
        for _ in 0..self.below(22) {
            kinds.extend(
                Some(self.pick(Kind::ALL)).filter(|kind| ![Kind::HeatBank, Kind::Reservoir].contains(kind)),
            );
        }
        for at in 1..kinds.len() {
            kinds.swap(at, self.below(at + 1));
        }
        let mut blueprint = Blueprint::new("Random");
        blueprint.zones = (0..self.below(5)).map(|at| self.zone(at)).collect();
        for at in 0..kinds.len() {
            let mut table = self.subsystem(&kinds, at);
            if !blueprint.zones.is_empty() {
                table.set(Key::Zone, format!("Z{}", self.below(blueprint.zones.len())));
            }
            blueprint.subsystems.push(table);
        }
        blueprint
    }

    fn zone(&mut self, at: usize) -> Table {
        let mut table = Table::zone(&format!("Z{at}"))
            .with(Key::Armor, self.between(-10.0, 200.0))
            .with(Key::Vital, at == 0)
            .with(Key::Leg, self.chance(0.3))
            .with(Key::ContainsExplosion, self.chance(0.3))
            .with(Key::Facing, self.pick(Facing::NAMES));
        if at > 0 && self.chance(0.8) {
            table.set(Key::Parent, format!("Z{}", self.below(at)));
        }
        table
    }

    fn subsystem(&mut self, kinds: &[Kind], at: usize) -> Table {
        let kind = kinds[at];
        let others = |family: Family| -> Vec<String> {
            let members = (0..kinds.len()).filter(|other| *other != at && kinds[*other].is(family));
            members.map(|other| format!("S{other}")).collect()
        };
        let mut table = Table::subsystem(&format!("S{at}"), kind).with(Key::Vital, self.chance(0.03));
        // Each line is a key, the chance that it is set, and its value.
        macro_rules! keys {
            ($family:expr; $($key:ident, $chance:literal, $value:expr;)+) => {
                if kind.is($family.into()) {
                    $(if self.chance($chance + 1e-9) { table.set(Key::$key, $value); })+
                }
            };
        }
        keys! { Family::SUBSYSTEM;
            Armor, 0.5, self.between(-3.0, 30.0);
            BlastDamage, 0.1, self.between(0.0, 20.0);
            Resistance, 0.3, Value::Resistance([(); 5].map(|()| self.spread(0.3, 3.0)));
        }
        keys! { Family::BODY;
            ThermalMass, 1.0, self.spread(2e4, 2e6);
            Conductance, 1.0, if self.chance(0.1) { 0.0 } else { self.spread(1e4, 3e6) };
            Link, 0.85, self.pick(&others(Family::BODY));
            CoolantCapacity, 0.6, self.spread(0.1, 30.0);
            StartTemperature, 0.3, self.between(-200.0, 2300.0).max(0.0);
        }
        for graded in [Family::BODY, Family::WATCHER] {
            keys! { graded;
                DegradationTemperature, 0.4, self.between(60.0, 1200.0);
                FailureTemperature, 0.4, self.between(200.0, 2200.0);
            }
        }
        keys! { Kind::HeatBank; SinkCount, 1.0, 1 + self.below(20) as u32; }
        keys! { Kind::Reservoir; SquirtMass, 0.7, self.spread(0.01, 2.0); }
        keys! { Kind::Condenser;
            Refrigeration, 0.6, self.between(0.0, 5.0);
            Valve, 0.7, self.pick(&[0, 0, 1, 5, 50]);
        }
        keys! { Kind::Generator;
            RatedVoltage, 0.5, self.between(4000.0, 15000.0);
            MaxTaps, 0.7, 1 + self.below(6) as u32;
            ThermalResistivity, 0.5, self.between(0.0, 0.003);
            StartTime, 0.8, self.seconds();
            ShortRecoveryTime, 0.8, self.seconds();
        }
        keys! { Family::CONSUMER;
            Generator, 1.0, self.pick(&others(Kind::Generator.into()));
            StartTime, 0.7, self.seconds();
            AuxScreen, 0.15, 1 + self.below(12) as u32;
        }
        keys! { Kind::Myomers; MovementHeat, 0.8, self.between(0.0, 3.0); }
        keys! { Kind::Device;
            Switch, 0.9, self.pick(Switch::NAMES);
            StartOn, 0.3, true;
            RunningHeat, 0.7, self.between(0.0, 4.0);
            GeneratorHeat, 0.5, self.between(0.0, 2.0);
            ActionHeat, 0.5, self.between(0.0, 1.0);
            Ammo, 0.2, others(Kind::AmmoBin.into());
            Reserve, 0.7, self.between(0.01, 5.0);
            RefillTime, 0.7, self.between(0.1, 8.0);
            FailureRisk, 0.3, self.between(0.0, 1.0);
            MinMyomerTemperature, 0.1, self.between(50.0, 400.0);
            Speed, 0.3, self.between(-1.0, 1.0);
            Force, 0.3, self.between(-1.0, 1.0);
            Thrust, 0.4, self.between(0.0, 40.0);
            JumpSpeed, 0.4, self.between(0.0, 40.0);
            Lift, 0.2, self.between(0.0, 0.9);
            Sight, 0.3, self.between(-1.0, 1.0);
            Intercept, 0.4, self.between(0.0, 1.0);
            Shield, 0.2, self.between(0.0, 1.0);
            Chill, 0.2, self.between(0.0, 0.5);
        }
        keys! { Family::WEAPON;
            TargetHeat, 0.2, self.between(0.0, 5.0);
            ShotDamage, 1.0, self.between(0.0, 20.0);
            ShotHeat, 1.0, self.spread(0.2, 12.0);
            RechargeTime, 1.0, if kind.is(Family::CHARGED) { self.between(0.8, 4.0) } else { self.seconds() };
            Range, 1.0, 500;
            Group, 0.7, 1 + self.below(3) as u32;
        }
        keys! { Family::CHARGED;
            Gears, 0.6, (0..=self.below(5)).map(|_| self.between(0.2, 0.99)).collect::<Vec<_>>();
            DefaultGear, 0.2, self.below(2) as u32;
            StartGear, 0.2, self.below(2) as u32;
            DischargeTime, 0.6, self.seconds();
        }
        for uses_ammo in [Family::RELOADED, Kind::Gauss.into()] {
            keys! { uses_ammo;
                Ammo, 1.0, others(Kind::AmmoBin.into()).into_iter().rev().filter(|_| self.chance(0.85)).collect::<Vec<_>>();
            }
        }
        keys! { Family::RELOADED;
            MinJamChance, 0.5, self.pick(&[0.0, 0.2, 1.0]);
            JamFactor, 0.5, self.between(0.0, 1.0);
            Burst, 0.2, 1 + self.below(4) as u32;
        }
        keys! { Kind::MissileLauncher; MissileCount, 1.0, 6; }
        keys! { Kind::AmmoBin;
            Watches, 1.0, self.pick(&others(Family::BODY));
            DamageFactor, 0.2, self.between(0.0, 2.0);
            TargetHeat, 0.2, self.between(0.0, 5.0);
            Rounds, 1.0, self.spread(1.0, 60.0) as u32;
        }
        keys! { Family::POWER_WATCHER;
            Watches, 1.0, self.pick(&others(Family::CONSUMER));
            MinVoltagePercent, 0.5, self.between(0.0, 110.0).min(100.0);
        }
        keys! { Kind::Torso;
            TwistRate, 1.0, self.between(-10.0, 90.0).max(0.0);
            TwistLimit, 1.0, self.between(0.0, 140.0);
        }
        table
    }

    /// The commands of one tick: mostly none, and at times several.
    pub(crate) fn commands(&mut self, design: &Design) -> Vec<Command> {
        let count = if self.chance(0.04) { 1 + self.below(4) } else { 0 };
        (0..count).filter_map(|_| self.command(design)).collect()
    }

    fn part(&mut self, design: &Design, family: impl Into<Family>) -> Option<Part> {
        let parts: Vec<Part> = design.parts(family).collect();
        (!parts.is_empty()).then(|| self.pick(&parts))
    }

    pub(crate) fn command(&mut self, design: &Design) -> Option<Command> {
        let verb = if self.chance(0.1) { Verb::Trigger } else { self.pick(Verb::ALL) };
        let on = self.part(design, verb.applies_to().unwrap_or(Family::ZONE));
        let (yes, axis, group) =
            (self.chance(0.7), self.between(-1.2, 1.2).clamp(-1.0, 1.0), 1 + self.below(3) as u8);
        let (damage_type, amount) = (self.pick(DamageType::ALL), self.spread(0.02, 20.0));
        Some(match verb {
            Verb::Trigger => {
                Command::Trigger(self.pick(&[Weapons::All, Weapons::Group(group), Weapons::One(on?)]), yes)
            }
            Verb::Throttle => Command::Throttle(axis),
            Verb::Turn => Command::Turn(axis),
            Verb::Twist => Command::Twist(axis),
            Verb::Elevate => Command::Elevate(axis),
            Verb::MoveValve => Command::MoveValve(on?),
            Verb::ToggleCooling => Command::ToggleCooling(on?),
            Verb::CycleGear => Command::CycleGear(on?),
            Verb::ToggleGenerator if yes => return None,
            Verb::ToggleGenerator => Command::ToggleGenerator(on?),
            Verb::Eject => Command::Eject(on?),
            Verb::SetValve => Command::SetValve(on?, self.pick(&[0, 0, 1, 5, 50])),
            Verb::SetCooling => Command::SetCooling(on?, yes),
            Verb::SetGear => {
                let gears = design.table(on?).numbers(Key::Gears)?.len();
                Command::SetGear(on?, self.below(gears) as u8)
            }
            Verb::SetGenerator => Command::SetGenerator(on?, yes),
            Verb::Flush => Command::Flush(self.chance(0.5)),
            Verb::SelectGenerator => Command::SelectGenerator(on?, self.part(design, Kind::Generator)?),
            Verb::PowerMode => Command::PowerMode(on?, self.pick(PowerMode::ALL)),
            Verb::Target => Command::Target(yes.then_some(group.into())),
            Verb::SetGroup => Command::SetGroup(on?, group),
            Verb::Searchlight => Command::Searchlight(yes),
            Verb::ThermalSight => Command::ThermalSight(yes),
            Verb::Impact => {
                let mut shot =
                    shot(group.into(), self.below(4) as u16, damage_type, 2.0 * amount, self.below(4) as u16);
                (shot.count, shot.heat) = (self.below(12) as u32, self.pick(&[0.0, 0.0, amount]));
                let mut impact = Impact::new(shot, [axis, amount, 4.0], [axis, self.between(-1.0, 1.0), 0.0]);
                impact.zone = on.filter(|_| yes);
                Command::Impact(impact)
            }
            Verb::Place => {
                let placement = Placement { x: amount, y: -amount, heading: 900.0 * axis, speed: amount };
                let mut flight = Flight::default();
                (flight.height, flight.ground) = (3.0 * amount, self.pick(&[0.0, -2.0, 10.0]));
                (flight.climb, flight.sideways) = (20.0 * axis, self.between(-20.0, 20.0));
                if yes { Command::Place(placement) } else { Command::PlaceAt(placement, flight) }
            }
            Verb::Hit => Command::Hit(on?, damage_type, amount),
            Verb::Fail | Verb::Reset if yes => return None,
            Verb::Fail => Command::Fail(on?),
            Verb::Short => Command::Short(on?),
            Verb::AddHeat => Command::AddHeat(on?, 5.0 * amount),
            Verb::Reset => Command::Reset,
            Verb::Switch => Command::Switch(on?, yes),
            Verb::Jump => Command::Jump(yes),
            Verb::Repair | Verb::Rearm | Verb::Refill | Verb::RemoveHeat if self.chance(0.6) => return None,
            Verb::Repair => Command::Repair(on.filter(|_| yes), axis.abs()),
            Verb::Rearm => Command::Rearm(on.filter(|_| yes), axis.abs()),
            Verb::Refill => Command::Refill(on.filter(|_| yes), axis.abs()),
            Verb::RemoveHeat => Command::RemoveHeat(on.filter(|_| yes), self.chance(0.7).then_some(amount)),
            Verb::SetAmbient => Command::SetAmbient(self.between(0.0, 700.0)),
            Verb::Immerse => Command::Immerse(if yes { 0.0 } else { axis.abs() }),
            Verb::SetGround => {
                let slope = [axis, self.between(-1.0, 1.0)].map(|slope| slope * if yes { 0.5 } else { 3.0 });
                Command::SetGround(myomer::Surface { height: amount - 5.0, slope })
            }
            Verb::SetGravity => Command::SetGravity(self.between(1.0, 30.0)),
            other => panic!("no random form of `{other}`"),
        })
    }
}
