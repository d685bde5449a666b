//! Fills the plant in from a mech: the wiring once, and the gauges at every look.

use super::{
    Bin, Body, Consumer, Device, Generator, Loop, MAX_GEARS, Plant, Watcher, Weapon, link_rate, peak_of_shot,
    shot_would_cook,
};
use crate::authored::{Key, default_gear};
use crate::factory::Roster;
use crate::ids::{BinId, BodyId, Id, WeaponId};
use crate::{
    DeviceState, Family, GeneratorState, HEAT_UNIT, HeatLevel, Kind, Mech, Part, PowerMode, PowerState,
    Switch, WeaponState,
};

/// Charging in the stock default gear heats a generator by this many times the shot's energy.
const CHARGING_LOSS: f64 = 1.5;
/// Seconds. Keeps the rates of a weapon with no `recharge_time` finite.
const SHORTEST_CYCLE: f64 = 0.1;

impl Plant {
    pub(in crate::advice) fn of(mech: &Mech) -> Self {
        let roster = mech.roster();
        let index = &roster.index;
        let loops: Vec<Loop> = index
            .of_kind(Kind::Condenser)
            .iter()
            .map(|part| Loop {
                body: index.body(*part),
                usual_valve: index.number_of(*part, Key::Valve) as u8,
                valve: 0,
                worst: index.body(*part),
                strain: 0.0,
                need: 0.0,
                worth: 0.0,
                myomers: None,
            })
            .collect();
        let bins = roster.armament.bins.iter().map(|bin| {
            let watcher = &roster.watchlist.watchers[bin.watcher];
            let (body, failure) = (watcher.body, watcher.thresholds.failure);
            Bin { part: bin.part, body, failure, live: false, at_failure: false, ticks_cooked: 0 }
        });
        let watchers = roster.watchlist.watchers.iter().filter_map(|watcher| {
            let (consumer, brownout) = watcher.supply?;
            Some(Watcher { part: watcher.part, consumer, brownout, whole: true, powered: true })
        });
        let mut plant = Self {
            setup: *mech.setup(),
            bodies: roster.bodies.lanes.map(|id| body(roster, &loops, id)),
            loops,
            generators: roster.grid.generators.map(|generator| Generator {
                body: generator.body,
                rated_voltage: generator.rated_voltage,
                state: GeneratorState::Ready,
                switched_on: true,
                voltage: 0.0,
                has_free_tap: false,
                load: 0.0,
                drives_myomers: false,
                link_rate: 0.0,
                owed: 0.0,
                bound_for: 0.0,
            }),
            consumers: roster
                .grid
                .consumers
                .entries()
                .map(|(id, consumer)| Consumer {
                    body: consumer.body,
                    generator: mech.state.power.generator_of(id),
                    mode: PowerMode::Manual,
                    powered: true,
                    output: 1.0,
                    device: index.is(consumer.part, Kind::Device).then(|| device(roster, consumer.part)),
                    weapon: index
                        .is(consumer.part, Family::WEAPON)
                        .then(|| weapon(roster, index.weapon(consumer.part))),
                })
                .collect(),
            bins: bins.collect(),
            watchers: watchers.collect(),
            bank: roster.bodies.bank(),
            tank: roster.plumbing.tank,
            has_devices: !index.of_kind(Kind::Device).is_empty(),
            flushing: false,
            has_target: false,
            coolant: 0.0,
        };
        plant.read(mech);
        plant
    }

    /// Reads the gauges of a mech of the same design. It allocates nothing.
    pub(in crate::advice) fn read(&mut self, mech: &Mech) {
        let (roster, state) = (mech.roster(), &mech.state);
        self.flushing = state.coolant.is_flushing();
        self.has_target = mech.target().is_some();
        self.coolant = state.coolant.amount_held();
        for (id, body) in self.bodies.entries_mut() {
            body.temperature = state.heat.temperature(id);
            body.level = state.heat.level(id);
            body.damage = state.damage.of(body.part);
            body.fill = state.coolant.fill(&roster.plumbing, id);
            body.cooling = state.coolant.is_cooling(id);
            body.leaking = state.coolant.is_leaking(id);
            body.works = body.is_machine && body.damage < 1.0;
        }
        self.loops.iter_mut().for_each(|each| each.valve = state.coolant.valve(each.body));
        for (generator, (id, _)) in self.generators.iter_mut().zip(roster.grid.generators.entries()) {
            generator.state = state.power.generator_state(id);
            generator.switched_on = state.power.is_switched_on(id);
            generator.voltage = state.power.voltage(id);
            generator.has_free_tap = state.power.has_free_tap(&roster.grid, id);
            (generator.link_rate, generator.owed) = (link_rate(mech, generator.body), 0.0);
        }
        for (consumer, (id, _)) in self.consumers.iter_mut().zip(roster.grid.consumers.entries()) {
            consumer.generator = state.power.generator_of(id);
            consumer.mode = state.power.mode(id);
            consumer.powered = state.power.state(id) == PowerState::Ready;
            consumer.output = state.power.output(id);
            if let Some(weapon) = &mut consumer.weapon {
                weapon.read(mech);
                self.generators[consumer.generator].owed +=
                    state.arsenal.heat_left_to_charge(&roster.armament, &state.power, weapon.id);
                self.bodies[consumer.body].works &= state.arsenal.state(weapon.id) != WeaponState::Empty;
            } else if let Some(device) = &mut consumer.device {
                device.state = state.equipment.state(device.id);
                device.switched_on = state.equipment.is_switched_on(device.id);
                self.bodies[consumer.body].works &=
                    device.switch != Switch::Once || state.equipment.reserve(device.id) > 0.0;
            }
        }
        for (at, bin) in self.bins.iter_mut().enumerate() {
            let id = BinId::new(at);
            bin.live =
                self.setup.rules.cook_off && state.arsenal.rounds(id) > 0 && state.damage.is_whole(bin.part);
            bin.at_failure = state.watchers.level(roster.armament.bins[id].watcher) == HeatLevel::Failure;
            bin.ticks_cooked = state.arsenal.ticks_cooked(id);
        }
        for watcher in &mut self.watchers {
            watcher.whole = state.damage.is_whole(watcher.part);
            watcher.powered = state.watchers.power(roster.index.watcher(watcher.part)) == PowerState::Ready;
        }
    }
}

impl Weapon {
    fn read(&mut self, mech: &Mech) {
        let (arsenal, id) = (&mech.state.arsenal, self.id);
        self.gear = arsenal.gear(id);
        self.charge = arsenal.charge(id);
        self.held = arsenal.is_held(id);
        // An edited save can call any weapon jammed, and only a reloaded one takes an eject.
        let can_jam = self.uses_ammo && self.gear_count == 0;
        self.stuck = can_jam && arsenal.is_jammed(id) && !arsenal.is_ejecting(id);
        self.would_cook = self.uses_ammo && shot_would_cook(mech, id, peak_of_shot(mech, id));
        self.about_to_cook = self.would_cook && arsenal.dial(&mech.roster().armament, id) > 0.5;
    }
}

fn body(roster: &Roster, loops: &[Loop], id: BodyId) -> Body {
    let built = &roster.bodies[id];
    let mut path =
        std::iter::successors(Some(id), |id| roster.bodies[*id].link).take(roster.index.tables.len());
    let weakens = matches!(built.kind, Kind::Myomers | Kind::Sensor | Kind::Device);
    Body {
        part: built.part,
        kind: built.kind,
        mass: built.mass,
        failure: built.thresholds.failure,
        limit: if weakens {
            built.thresholds.degraded.min(built.thresholds.failure)
        } else {
            built.thresholds.failure
        },
        cooled_by: path.find_map(|id| loops.iter().position(|each| each.body == id)),
        is_machine: built.kind == Kind::Generator || built.kind.is(Family::CONSUMER),
        temperature: 0.0,
        level: HeatLevel::Normal,
        damage: 0.0,
        fill: 1.0,
        cooling: true,
        leaking: false,
        works: false,
        strain: 0.0,
        value: 0.0,
    }
}

fn weapon(roster: &Roster, id: WeaponId) -> Weapon {
    let built = &roster.armament.weapons[id];
    let table = &roster.index.tables[built.part];
    let damage = roster.index.number_of(built.part, Key::ShotDamage);
    let cycle = roster.index.number_of(built.part, Key::RechargeTime).max(SHORTEST_CYCLE);
    let (mut gears, gear_count) = ([0.0; MAX_GEARS], built.gears().len());
    gears[..gear_count].copy_from_slice(built.gears());
    Weapon {
        id,
        uses_ammo: built.bins.is_some(),
        damage_rate: table.number(Key::Burst).unwrap_or(1.0) * damage / cycle,
        draw: if gear_count > 0 {
            CHARGING_LOSS * (damage + built.shot_heat) * HEAT_UNIT / cycle
        } else {
            0.0
        },
        shot_energy: built.shot_heat * HEAT_UNIT,
        gears,
        gear_count,
        default_gear: default_gear(table) as u8,
        gear: 0,
        charge: 0.0,
        held: false,
        wanted: !roster.index.is(built.part, Kind::Melee),
        stuck: false,
        would_cook: false,
        about_to_cook: false,
    }
}

fn device(roster: &Roster, part: Part) -> Device {
    let (id, number) = (roster.index.device(part), |key| roster.index.number_of(part, key));
    let built = &roster.kit.devices[id].device;
    Device {
        id,
        switch: built.switch,
        usually_on: built.switch == Switch::Toggle && roster.index.tables[part].flag(Key::StartOn),
        chills: built.effects.chill > 0.0,
        makes_heat: number(Key::RunningHeat) + number(Key::GeneratorHeat) > 0.0,
        may_wreck_itself: number(Key::FailureRisk) > 0.0,
        draw: number(Key::GeneratorHeat) * HEAT_UNIT,
        state: DeviceState::Off,
        switched_on: false,
    }
}
