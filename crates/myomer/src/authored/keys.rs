//! The keys of a design, and the limits that commands share with them. `rules` says what each key may be.

use super::Range;
use crate::words::words;

macro_rules! keys {
    ($($variant:ident = $word:literal,)+) => {
        words! {
            /// A key of a design. [`KeyRule::ALL`](super::KeyRule::ALL) says who has it and what it means.
            #[non_exhaustive]
            pub enum Key {
                $(#[doc = concat!("`", $word, "`")] $variant = $word,)+
            }
        }
    };
}

keys! {
    Name = "name", Label = "label", Mass = "mass", TopSpeed = "top_speed", TurnRate = "turn_rate",
    Zone = "zone", Armor = "armor", Resistance = "resistance", Area = "area", Parent = "parent",
    Vital = "vital", Leg = "leg", Facing = "facing", ContainsExplosion = "contains_explosion",
    CriticalWeight = "critical_weight", CollisionWeight = "collision_weight",
    ThermalMass = "thermal_mass", Conductance = "conductance", Link = "link",
    CoolantCapacity = "coolant_capacity", StartTemperature = "start_temperature", Watches = "watches",
    DegradationTemperature = "degradation_temperature", FailureTemperature = "failure_temperature",
    SinkCount = "sink_count", SquirtMass = "squirt_mass", Refrigeration = "refrigeration", Valve = "valve",
    RatedVoltage = "rated_voltage", MaxTaps = "max_taps", ThermalResistivity = "thermal_resistivity",
    Generator = "generator", StartTime = "start_time", ShortRecoveryTime = "short_recovery_time",
    MovementHeat = "movement_heat", ShotDamage = "shot_damage", ShotHeat = "shot_heat",
    RechargeTime = "recharge_time", Range = "range", MinRange = "min_range", Group = "group", Rear = "rear",
    ProjectileSpeed = "projectile_speed", DamageType = "damage_type", Explosion = "explosion",
    Gears = "gears", DefaultGear = "default_gear", StartGear = "start_gear", DischargeTime = "discharge_time",
    Ammo = "ammo", Burst = "burst", MinJamChance = "min_jam_chance", JamFactor = "jam_factor",
    MissileCount = "missile_count", Guided = "guided", PipPosition = "pip_position", PipColor = "pip_color",
    PipExtendedRange = "pip_extended_range", AuxScreen = "aux_screen", AuxPlacement = "aux_placement",
    AuxLabel = "aux_label", MinVoltagePercent = "min_voltage_percent", Rounds = "rounds",
    RoundDamage = "round_damage", Exaggeration = "exaggeration", TwistRate = "twist_rate",
    TwistLimit = "twist_limit", ElevationRate = "elevation_rate", ElevationLimit = "elevation_limit",
    Extra = "extra", BlastDamage = "blast_damage", TargetHeat = "target_heat", DamageFactor = "damage_factor",
    Accuracy = "accuracy", MarkTime = "mark_time", Switch = "switch", StartOn = "start_on",
    RunningHeat = "running_heat", GeneratorHeat = "generator_heat", ActionHeat = "action_heat",
    Reserve = "reserve", RefillTime = "refill_time", FailureRisk = "failure_risk",
    MinMyomerTemperature = "min_myomer_temperature", Speed = "speed", Force = "force", Thrust = "thrust",
    JumpSpeed = "jump_speed", Lift = "lift", Sight = "sight", Probe = "probe", Jamming = "jamming", Aim = "aim",
    Guidance = "guidance", Network = "network", Intercept = "intercept", Shield = "shield", Chill = "chill",
    Acceleration = "acceleration",
}

/// The positions of a condenser's valve, in the order in which `move-valve` steps through them.
pub const VALVE_POSITIONS: [u8; 4] = [0, 1, 5, 50];
pub(crate) const VALVE_NUMBERS: &[f64] = &{
    let [shut, low, middle, high] = VALVE_POSITIONS;
    [shut as f64, low as f64, middle as f64, high as f64]
};
pub(crate) const GROUPS: Range = Range::whole(1, 99);
pub(crate) const MOST_GEARS: usize = 5;
pub(crate) const GEAR_NUMBERS: Range = Range::whole(0, MOST_GEARS as u32 - 1);
