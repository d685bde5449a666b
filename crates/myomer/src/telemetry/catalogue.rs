//! The catalogue: every attribute, with its unit, range, meaning, and where its value lies.

use super::{AttributeInfo, Values};
use crate::ids::{BinId, BodyId, ConsumerId, DeviceId, GeneratorId, Id, WatcherId, WeaponId};
use crate::{
    BinState, DeviceState, Family, GeneratorState, HEAT_UNIT, HeatLevel, Hud, Kind, Mech, Part, PowerMode,
    PowerState, WeaponState, seconds,
};

impl AttributeInfo {
    /// The whole catalogue.
    pub fn all() -> &'static [Self] {
        ENTRIES
    }
}

macro_rules! role_lookups {
    ($($role:ident: $id:ty,)+) => {$(
        fn $role(&self, part: Part) -> $id {
            self.roster().index.$role(part)
        }
    )+};
}

impl Mech {
    role_lookups! {
        body: BodyId,
        generator: GeneratorId,
        consumer: ConsumerId,
        weapon: WeaponId,
        watcher: WatcherId,
        bin: BinId,
        device: DeviceId,
    }

    fn hottest(&self) -> f64 {
        self.roster().bodies.listed.iter().fold(0.0, |most, &(id, part)| {
            let kelvin = self.state.heat.temperature(id);
            if kelvin > most && self.state.damage.is_whole(part) { kelvin } else { most }
        })
    }

    fn seconds_since_hit(&self) -> f64 {
        self.state.damage.hit_tick().map_or(-1.0, |tick| seconds(self.state.tick.saturating_sub(tick)))
    }

    fn rounds_in(&self, bins: Option<&[BinId]>) -> f64 {
        self.state
            .arsenal
            .rounds_left(&self.roster().armament, &self.state.damage, bins)
            .map_or(-1.0, f64::from)
    }

    fn heat_flow(&self, part: Part) -> f64 {
        let (roster, state) = (self.roster(), &self.state);
        if !self.setup().experience.has_heat() {
            return 0.0;
        }
        state.heat.outflow(&roster.bodies, &state.damage, state.coolant.wetting(), self.body(part))
            / HEAT_UNIT
    }

    /// The temperature that a shot would leave, against the weapon's failure temperature.
    fn shutdown_margin(&self, part: Part) -> f64 {
        let (roster, id) = (self.roster(), self.body(part));
        let heat = if self.setup().experience.has_heat() {
            self.state.arsenal.next_shot_heat(&roster.armament, &self.state.damage, self.weapon(part))
        } else {
            0.0
        };
        roster.bodies[id].thresholds.failure
            - self.state.heat.temperature(id)
            - heat * HEAT_UNIT / roster.bodies[id].mass
    }
}

impl AttributeInfo {
    const fn replicated(self) -> Self {
        Self { replicated: true, ..self }
    }
}

#[rustfmt::skip]
static ENTRIES: &[AttributeInfo] = {
    use Family as F;
    use Values::{Flag, Number, Word};

    const fn entry(
        family: Family, name: &'static str, unit: &'static str, values: Values, read: fn(&Mech, Part) -> f64, meaning: &'static str,
    ) -> AttributeInfo {
        AttributeInfo { name, family, unit, values, meaning, replicated: false, read }
    }

    const ANY: Values = Number(f64::NEG_INFINITY, f64::INFINITY);
    const AMOUNT: Values = Number(0.0, f64::INFINITY);
    const SHARE: Values = Number(0.0, 1.0);
    const AXIS: Values = Number(-1.0, 1.0);
    const BEARING: Values = Number(0.0, 360.0);
    const BIN: Family = F::only(Kind::AmmoBin);
    const CONDENSER: Family = F::only(Kind::Condenser);
    const DEVICE: Family = F::only(Kind::Device);
    const GENERATOR: Family = F::only(Kind::Generator);
    const TANK: Family = F::only(Kind::Reservoir);
    const TORSO: Family = F::only(Kind::Torso);

    &[
        entry(F::MECH, "alive", "", Flag, |m, _| m.is_alive().into(), "False once a vital part is lost.").replicated(),
        entry(F::MECH, "x", "m", ANY, |m, _| m.state.motion.placement().x, "Position east.").replicated(),
        entry(F::MECH, "y", "m", ANY, |m, _| m.state.motion.placement().y, "Position north.").replicated(),
        entry(F::MECH, "heading", "°", BEARING, |m, _| m.state.motion.placement().heading, "Where the legs point, clockwise from north.").replicated(),
        entry(F::MECH, "speed", "m/s", ANY, |m, _| m.state.motion.placement().speed, "Along the heading; negative in reverse.").replicated(),
        entry(F::MECH, "acceleration", "m/s²", ANY, |m, _| m.state.motion.acceleration(), "Along the heading."),
        entry(F::MECH, "gait", "", SHARE, |m, _| m.state.motion.gait(), "The phase of the stride. The left foot lands at 0 and the right at 0.5.").replicated(),
        entry(F::MECH, "sway_pitch", "°", ANY, |m, _| m.state.motion.sway()[0], "Cockpit and aim, upwards."),
        entry(F::MECH, "sway_roll", "°", ANY, |m, _| m.state.motion.sway()[1], "Cockpit, to the right."),
        entry(F::MECH, "sway_yaw", "°", ANY, |m, _| m.state.motion.sway()[2], "Cockpit and aim, to the right."),
        entry(F::MECH, "sway_heave", "m", ANY, |m, _| m.state.motion.sway()[3], "Cockpit, upwards."),
        entry(F::MECH, "throttle", "", AXIS, |m, _| m.state.motion.throttle(), "The throttle's position."),
        entry(F::MECH, "turn", "", AXIS, |m, _| m.state.motion.turn(), "The turn control's position."),
        entry(F::MECH, "target", "", Number(-1.0, f64::INFINITY), |m, _| m.target().map_or(-1.0, f64::from), "The id of the locked mech, or -1."),
        entry(F::MECH, "hottest", "K", AMOUNT, |m, _| m.hottest(), "The temperature of the hottest body that is not destroyed."),
        entry(F::MECH, "hit_age", "s", Number(-1.0, f64::INFINITY), |m, _| m.seconds_since_hit(), "Time since the message manager last reported a hit, or -1."),
        entry(F::MECH, "hit_bearing", "°", BEARING, |m, _| m.state.damage.hit_bearing(), "Where that hit came from, clockwise from north."),
        entry(F::MECH, "height", "m", ANY, |m, _| m.state.motion.flight().height, "Position up, of its feet.").replicated(),
        entry(F::MECH, "climb", "m/s", ANY, |m, _| m.state.motion.flight().climb, "Speed upwards.").replicated(),
        entry(F::MECH, "sideways", "m/s", ANY, |m, _| m.state.motion.flight().sideways, "Speed to the right of the heading.").replicated(),
        entry(F::MECH, "airborne", "", Flag, |m, _| m.state.motion.is_airborne().into(), "Whether it is off the ground.").replicated(),
        entry(F::MECH, "immersion", "", SHARE, |m, _| m.state.motion.immersion(), "The share of its height that is under water."),
        entry(F::MECH, "ambient", "K", AMOUNT, |m, _| m.state.heat.ambient(), "The temperature of the air."),

        entry(F::PART, "damage", "", SHARE, |m, p| m.state.damage.of(p), "1 is destroyed.").replicated(),

        entry(F::BODY, "temperature", "K", AMOUNT, |m, p| m.state.heat.temperature(m.body(p)), "Its temperature."),
        entry(F::BODY, "trend", "K/s", ANY, |m, p| m.state.heat.trend(m.body(p)), "How fast it has warmed over the last quarter second."),
        entry(F::BODY, "heat_level", "", Word(HeatLevel::NAMES), |m, p| (m.state.heat.level(m.body(p)) as u8).into(), "Its heat alarm.").replicated(),
        entry(F::BODY, "heat_load", "", SHARE, |m, p| m.state.heat.heat_load(m.body(p)), "The pressure behind a leak: full from 500 K."),
        entry(F::BODY, "heat_made", "heat", AMOUNT, |m, p| m.state.heat.made(m.body(p)) / HEAT_UNIT, "What its own shots, charging, movement or running have added since spawn."),
        entry(F::BODY, "heat_flow", "heat/s", ANY, |m, p| m.heat_flow(p), "What it is passing to its link."),
        entry(F::BODY, "coolant", "units", AMOUNT, |m, p| m.state.coolant.amount(m.body(p)), "The amount that it holds."),
        entry(F::BODY, "fill", "", SHARE, |m, p| m.state.coolant.fill(&m.roster().plumbing, m.body(p)).min(1.0), "Its coolant over its capacity."),
        entry(F::BODY, "cooling", "", Flag, |m, p| m.state.coolant.is_cooling(m.body(p)).into(), "Its cooling switch."),
        entry(F::BODY, "leaking", "", Flag, |m, p| m.state.coolant.shows_leak(m.body(p)).into(), "Its leak lamp.").replicated(),
        entry(CONDENSER, "valve", "", Number(0.0, 50.0), |m, p| m.state.coolant.valve(m.body(p)).into(), "0, 1, 5 or 50."),
        entry(CONDENSER, "flow", "", SHARE, |m, p| m.state.coolant.flow(m.body(p)), "Its valve over the sum of all valves; 0 while its cooling is off."),
        entry(TANK, "flushing", "", Flag, |m, _| m.state.coolant.is_flushing().into(), "Whether a flush is running.").replicated(),
        entry(TANK, "flushes", "", AMOUNT, |m, _| m.state.coolant.flushes().into(), "Flushes started since spawn.").replicated(),

        entry(GENERATOR, "voltage", "V", AMOUNT, |m, p| m.state.power.voltage(m.generator(p)), "What it gives."),
        entry(GENERATOR, "state", "", Word(GeneratorState::NAMES), |m, p| (m.state.power.generator_state(m.generator(p)) as u8).into(), "Only `ready` gives voltage.").replicated(),
        entry(GENERATOR, "switched_on", "", Flag, |m, p| m.state.power.is_switched_on(m.generator(p)).into(), "Its switch."),
        entry(GENERATOR, "taps", "", AMOUNT, |m, p| m.state.power.taps_on(m.generator(p)).into(), "The consumers on it."),

        entry(F::CONSUMER, "power", "", Word(PowerState::NAMES), |m, p| (m.state.power.state(m.consumer(p)) as u8).into(), "Only `ready` works."),
        entry(F::CONSUMER, "mode", "", Word(PowerMode::NAMES), |m, p| (m.state.power.mode(m.consumer(p)) as u8).into(), "How it takes its power."),
        entry(F::CONSUMER, "generator", "", Number(1.0, f64::INFINITY), |m, p| (m.state.power.generator_of(m.consumer(p)).index() + 1) as f64, "The generator that it taps: the N of `generator:N`."),
        entry(F::only(Kind::Sensor), "radar", "", SHARE, |m, p| m.state.power.output(m.consumer(p)), "The share of its range that the radar reaches."),
        entry(F::only(Kind::Myomers), "output", "", SHARE, |m, p| m.state.power.output(m.consumer(p)), "Scales speed and turning."),

        entry(F::WEAPON, "state", "", Word(WeaponState::NAMES), |m, p| (m.state.arsenal.state(m.weapon(p)) as u8).into(), "`firing` lasts as long as the beam.").replicated(),
        entry(F::WEAPON, "dial", "", SHARE, |m, p| m.state.arsenal.dial(&m.roster().armament, m.weapon(p)), "Charge or reload: 1 when loaded, and 0 when overcharged."),
        entry(F::WEAPON, "trigger", "", Flag, |m, p| m.state.arsenal.is_held(m.weapon(p)).into(), "Whether its trigger is held."),
        entry(F::WEAPON, "group", "", Number(1.0, 99.0), |m, p| m.state.arsenal.group(m.weapon(p)).into(), "Its trigger group."),
        entry(F::WEAPON, "shots", "", AMOUNT, |m, p| m.state.arsenal.shots(m.weapon(p)).into(), "Times fired since spawn.").replicated(),
        entry(F::WEAPON, "margin", "K", ANY, |m, p| m.shutdown_margin(p), "How far under failure heat a shot now would leave it. Negative: it would shut down."),
        entry(F::CHARGED, "charge", "V", AMOUNT, |m, p| m.state.arsenal.charge(m.weapon(p)), "Its capacitor's voltage."),
        entry(F::CHARGED, "gear", "", Number(0.0, 4.0), |m, p| m.state.arsenal.gear(m.weapon(p)).into(), "The selected gear, from 0."),
        entry(F::CHARGED, "seek", "V", AMOUNT, |m, p| m.state.arsenal.seek(&m.roster().armament, m.weapon(p)), "That gear's voltage."),
        entry(F::USES_AMMO, "ammo", "rounds", AMOUNT, |m, p| m.rounds_in(m.roster().armament.weapons[m.weapon(p)].bins.as_deref()), "Rounds in those of its bins that are whole."),
        entry(F::RELOADED, "jam_chance", "", SHARE, |m, p| m.roster().armament.jam_chance(m.setup(), &m.state.heat, m.weapon(p)), "The chance that a pull now would jam."),
        entry(F::RELOADED, "ejecting", "", Flag, |m, p| m.state.arsenal.is_ejecting(m.weapon(p)).into(), "Whether a jam is being cleared."),

        entry(DEVICE, "state", "", Word(DeviceState::NAMES), |m, p| (m.state.equipment.state(m.device(p)) as u8).into(), "Only `running` has its effects.").replicated(),
        entry(DEVICE, "switched_on", "", Flag, |m, p| m.state.equipment.is_switched_on(m.device(p)).into(), "Its switch, or whether it is held."),
        entry(DEVICE, "output", "", SHARE, |m, p| m.state.equipment.output(m.device(p)), "The share of its effects that it has now."),
        entry(DEVICE, "reserve", "", SHARE, |m, p| m.state.equipment.reserve(m.device(p)), "What is left of its reserve; 1 where there is no limit."),
        entry(DEVICE, "ammo", "rounds", Number(-1.0, f64::INFINITY), |m, p| m.rounds_in(m.roster().kit.devices[m.device(p)].bins.as_deref()), "Rounds in those of its bins that are whole, or -1 if it needs none."),

        entry(F::WATCHER, "heat_level", "", Word(HeatLevel::NAMES), |m, p| (m.state.watchers.level(m.watcher(p)) as u8).into(), "The watched body's temperature, by the watcher's own thresholds."),
        entry(F::POWER_WATCHER, "power", "", Word(PowerState::NAMES), |m, p| (m.state.watchers.power(m.watcher(p)) as u8).into(), "The watched consumer's, or `no-voltage` in a brownout."),
        entry(BIN, "rounds", "rounds", AMOUNT, |m, p| m.state.arsenal.rounds(m.bin(p)).into(), "Rounds left."),
        entry(BIN, "state", "", Word(BinState::NAMES), |m, p| (m.state.arsenal.bin_state(&m.roster().armament, &m.state.damage, m.bin(p)) as u8).into(), "`cooking` ends in an explosion unless it cools.").replicated(),
        entry(TORSO, "twist", "°", Number(-360.0, 360.0), |m, p| m.state.watchers.angles(m.watcher(p)).0, "To the right of the heading.").replicated(),
        entry(TORSO, "elevation", "°", Number(-90.0, 90.0), |m, p| m.state.watchers.angles(m.watcher(p)).1, "Above the horizon.").replicated(),
        entry(F::only(Kind::Hud), "display", "", Word(Hud::NAMES), |m, p| (m.hud(p) as u8).into(), "What the HUD shows."),
        entry(F::only(Kind::Searchlight), "lit", "", Flag, |m, p| m.is_lit(p).into(), "Switched on, and powered.").replicated(),
        entry(F::only(Kind::Searchlight), "switched_on", "", Flag, |m, _| m.state.watchers.searchlight().into(), "Its switch."),
        entry(F::only(Kind::ThermalSight), "active", "", Flag, |m, p| m.is_sighting(p).into(), "Switched on, and powered."),
        entry(F::only(Kind::ThermalSight), "switched_on", "", Flag, |m, _| m.state.watchers.thermal_sight().into(), "Its switch."),
    ]
};
