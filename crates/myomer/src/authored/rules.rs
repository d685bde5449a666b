//! Every key's rule: who has it, what it may be, and its default.
//!
//! The checker, the file formats, the JSON Schema and the reference page all read this one table.

use super::keys::{GEAR_NUMBERS, GROUPS, MOST_GEARS, VALVE_NUMBERS};
use super::{DamageType, Facing, Family, Key, Kind, Owner, Range, Shape, Switch, Value};

/// A key as one family has it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct KeyRule {
    /// The key.
    pub key: Key,
    /// Who has it.
    pub family: Family,
    /// What it may be.
    pub shape: Shape,
    /// What it means, with its unit.
    pub meaning: &'static str,
    fallback: Fallback,
}

#[derive(Clone, Copy, Debug)]
enum Fallback {
    Required,
    /// No fixed default; the text says what happens.
    Unset(&'static str),
    Number(f64),
    Flag(bool),
    Word(&'static str),
    Numbers(&'static [f64]),
    Resistance,
    ByKind,
}

impl KeyRule {
    /// Every rule. A key has several where families differ in its meaning or default.
    pub const ALL: &'static [Self] = RULES;

    /// The rules of one owner.
    pub fn of(owner: Owner) -> impl Iterator<Item = &'static Self> {
        RULES.iter().filter(move |rule| rule.family.contains(owner))
    }

    /// The rule for `key`, if `owner` has that key.
    pub fn find(owner: Owner, key: Key) -> Option<&'static Self> {
        RULES.get(usize::from(RULE_NUMBERS[key as usize][owner_number(owner)]))
    }

    /// Whether a design must give this key.
    pub fn is_required(&self) -> bool {
        matches!(self.fallback, Fallback::Required)
    }

    /// The fixed default that `owner` has for this key, if there is one.
    pub fn default(&self, owner: Owner) -> Option<Value> {
        match (self.fallback, owner) {
            (Fallback::Number(number), _) => Some(number.into()),
            (Fallback::Flag(flag), _) => Some(flag.into()),
            (Fallback::Word(word), _) => Some(word.into()),
            (Fallback::Numbers(numbers), _) => Some(numbers.to_vec().into()),
            (Fallback::Resistance, _) => Some(Value::Resistance([1.0; 5])),
            (Fallback::ByKind, Owner::Subsystem(kind)) => weapon_default(kind, self.key),
            _ => None,
        }
    }

    pub(super) fn default_count(&self) -> usize {
        if let Fallback::Numbers(numbers) = self.fallback { numbers.len() } else { 0 }
    }

    /// What leaving the key out means, in words.
    pub fn default_text(&self) -> String {
        match self.fallback {
            Fallback::Required => "required".into(),
            Fallback::Unset(text) | Fallback::Word(text) => text.into(),
            Fallback::Number(number) => number.to_string(),
            Fallback::Flag(flag) => flag.to_string(),
            Fallback::Numbers(numbers) => format!("{numbers:?}"),
            Fallback::Resistance => "1 each".into(),
            Fallback::ByKind => "by kind".into(),
        }
    }
}

const OWNERS: usize = Kind::ALL.len() + 2;

const fn owner_number(owner: Owner) -> usize {
    match owner {
        Owner::Subsystem(kind) => kind as usize,
        Owner::Zone => OWNERS - 2,
        Owner::Mech => OWNERS - 1,
    }
}

/// The place in [`RULES`] of each key's rule for each owner, and past the end where it has none.
static RULE_NUMBERS: [[u8; OWNERS]; Key::ALL.len()] = {
    assert!(RULES.len() <= u8::MAX as usize);
    let (mut numbers, mut at) = ([[u8::MAX; OWNERS]; Key::ALL.len()], RULES.len() * OWNERS);
    while at > 0 {
        at -= 1;
        let owner = match at % OWNERS {
            kind if kind < Kind::ALL.len() => Owner::Subsystem(Kind::ALL[kind]),
            zone if zone == owner_number(Owner::Zone) => Owner::Zone,
            _ => Owner::Mech,
        };
        if RULES[at / OWNERS].family.contains(owner) {
            numbers[RULES[at / OWNERS].key as usize][owner_number(owner)] = (at / OWNERS) as u8;
        }
    }
    numbers
};

fn weapon_default(kind: Kind, key: Key) -> Option<Value> {
    let (number, color, speed, damage_type) = match kind {
        Kind::Laser => (1, [1.0, 0.0, 0.0], 0, DamageType::Laser),
        Kind::Ppc => (2, [0.0, 0.0, 1.0], 0, DamageType::Energy),
        Kind::Cannon => (3, [1.0, 1.0, 0.0], 800, DamageType::Ballistic),
        Kind::Gauss => (4, [1.0, 1.0, 1.0], 1500, DamageType::Ballistic),
        Kind::MissileLauncher => (5, [0.0, 1.0, 0.0], 300, DamageType::Explosive),
        Kind::Melee => (3, [1.0, 0.5, 0.0], 0, DamageType::Collision),
        _ => return None,
    };
    match key {
        Key::PipPosition | Key::Explosion => Some(number.into()),
        Key::PipColor => Some(color.to_vec().into()),
        Key::PipExtendedRange => Some((speed == 0).into()),
        Key::ProjectileSpeed => Some(speed.into()),
        Key::DamageType => Some(damage_type.name().into()),
        _ => None,
    }
}

#[rustfmt::skip]
const RULES: &[KeyRule] = {
    use Fallback::{ByKind, Flag, Number, Numbers, Required, Unset, Word};
    use Family as F;
    use Key as K;

    const fn rule(key: Key, family: Family, shape: Shape, fallback: Fallback, meaning: &'static str) -> KeyRule {
        KeyRule { key, family, shape, meaning, fallback }
    }
    const fn within(min: f64, max: f64) -> Shape { Shape::Number(Range::within(min, max)) }
    const fn whole(min: u32, max: u32) -> Shape { Shape::Number(Range::whole(min, max)) }

    const ANY: Shape = Shape::Number(Range::ANY);
    const POSITIVE: Shape = Shape::Number(Range::POSITIVE);
    const NOT_NEGATIVE: Shape = Shape::Number(Range::NOT_NEGATIVE);
    const SECONDS: Shape = Shape::Number(Range::SECONDS);
    const METRES: Shape = Shape::Number(Range::above_zero(100_000.0));
    const NONE: Fallback = Unset("none");
    const GRADED: Family = F::BODY.and(F::WATCHER).named("body or watcher");
    const BIN: Family = F::only(Kind::AmmoBin);
    const CONDENSER: Family = F::only(Kind::Condenser);
    const DEVICE: Family = F::only(Kind::Device);
    const SHARE: Shape = Shape::Number(Range::SHARE);
    const HEAT: Shape = within(0.0, 1000.0);
    const ZERO: Fallback = Number(0.0);
    const GENERATOR: Family = F::only(Kind::Generator);
    const LAUNCHER: Family = F::only(Kind::MissileLauncher);
    const TORSO: Family = F::only(Kind::Torso);
    const EXTRA: &str = "A game's own data, carried unread.";
    const LABEL: &str = "Free text for people to read.";

    &[
        rule(K::Name, F::MECH, Shape::Text, Required, "What the design is called."),
        rule(K::Label, F::MECH, Shape::Text, NONE, LABEL),
        rule(K::Mass, F::MECH, Shape::Number(Range::above_zero(10_000.0)), Number(50.0), "Tonnes. Sets the mech's size, its collisions and how far a hit rocks it."),
        rule(K::TopSpeed, F::MECH, within(0.0, 200.0), Number(20.0), "Metres a second at full throttle."),
        rule(K::Acceleration, F::MECH, within(0.1, 1000.0), Unset("a third of `top_speed`, and at least 1"), "Metres a second that the legs gain or lose in a second."),
        rule(K::TurnRate, F::MECH, within(0.0, 720.0), Number(40.0), "Degrees a second at full turn."),
        rule(K::Extra, F::MECH, Shape::Extra, NONE, EXTRA),

        rule(K::Name, F::PART, Shape::Name, Required, "Unique across zones and subsystems, and not `mech`."),
        rule(K::Label, F::PART, Shape::Text, NONE, LABEL),
        rule(K::Resistance, F::PART, Shape::Resistance, Fallback::Resistance, "A hit of each type is divided by its factor."),
        rule(K::Vital, F::PART, Shape::Flag, Flag(false), "Losing it kills the mech."),

        rule(K::Armor, F::ZONE, ANY, Required, "Points of damage that destroy it. At 0 or less it takes none."),
        rule(K::Area, F::ZONE, NOT_NEGATIVE, Number(1.0), "Its share of the hits, against the other zones'."),
        rule(K::Parent, F::ZONE, Shape::Reference(F::ZONE), NONE, "Takes its hits once it is gone. It is lost with its parent."),
        rule(K::Leg, F::ZONE, Shape::Flag, Flag(false), "Losing it halves the speed."),
        rule(K::Facing, F::ZONE, Shape::Word(Facing::NAMES), Word("any"), "It draws twice its share of hits from this side, and none from the opposite one."),
        rule(K::ContainsExplosion, F::ZONE, Shape::Flag, Flag(false), "An ammo explosion here does not pass on to the parent."),

        rule(K::Zone, F::SUBSYSTEM, Shape::Reference(F::ZONE), Unset("the first zone"), "Where it sits."),
        rule(K::Armor, F::SUBSYSTEM, ANY, Number(10.0), "Points of damage that destroy it. At 0 or less it takes none."),
        rule(K::CriticalWeight, F::SUBSYSTEM, NOT_NEGATIVE, Number(1.0), "Its share of its zone's criticals."),
        rule(K::CollisionWeight, F::SUBSYSTEM, NOT_NEGATIVE, Number(1.0), "Its share of its zone's criticals in a collision."),
        rule(K::BlastDamage, F::SUBSYSTEM, NOT_NEGATIVE, ZERO, "Explosive damage to its zone when it is destroyed. A consumer's is 0 while its mode is `off`, and a device's falls with its reserve."),
        rule(K::Extra, F::SUBSYSTEM, Shape::Extra, NONE, EXTRA),

        rule(K::ThermalMass, F::BODY, POSITIVE, Required, "Energy per kelvin. One unit of heat is 1e7 of energy."),
        rule(K::Conductance, F::BODY, NOT_NEGATIVE, Required, "How fast it passes heat to its link; for the bank, to the air."),
        rule(K::Link, F::BODY, Shape::Reference(F::BODY), NONE, "The body that it drains into, and draws coolant from."),
        rule(K::CoolantCapacity, F::BODY, POSITIVE, Number(1.0), "Coolant held when full. The reservoir's is multiplied by 0.05 × `sink_count`."),
        rule(K::StartTemperature, F::BODY, NOT_NEGATIVE, Number(77.0), "Kelvin at spawn."),
        rule(K::DegradationTemperature, GRADED, POSITIVE, Number(1000.0), "Kelvin from which it is degraded."),
        rule(K::FailureTemperature, GRADED, POSITIVE, Number(2000.0), "Kelvin from which it fails."),
        rule(K::SinkCount, F::only(Kind::HeatBank), whole(1, 10_000), Required, "Scales the bank's conductance by 0.1 each, and the tank by 0.05 each."),
        rule(K::SquirtMass, F::only(Kind::Reservoir), POSITIVE, Number(0.5), "Coolant a second that a flush sends on each visit to a body."),
        rule(K::Refrigeration, CONDENSER, NOT_NEGATIVE, Number(3.0), "It sheds heat as if it were this many times hotter."),
        rule(K::Valve, CONDENSER, Shape::OneOf(VALVE_NUMBERS), Number(1.0), "The valve at spawn."),

        rule(K::RatedVoltage, GENERATOR, POSITIVE, Number(10_000.0), "Volts when undamaged."),
        rule(K::MaxTaps, GENERATOR, whole(1, 10_000), Number(6.0), "The most consumers that it feeds."),
        rule(K::ThermalResistivity, GENERATOR, NOT_NEGATIVE, Number(0.0003), "How much each kelvin over its start temperature slows charging."),
        rule(K::StartTime, GENERATOR, SECONDS, Number(3.0), "Seconds to restart."),
        rule(K::ShortRecoveryTime, GENERATOR, SECONDS, Number(5.0), "Seconds that a short lasts."),

        rule(K::Generator, F::CONSUMER, Shape::Reference(GENERATOR), Required, "The generator that it taps at spawn."),
        rule(K::StartTime, F::CONSUMER, SECONDS, Number(1.0), "Seconds to start once it has power."),
        rule(K::AuxScreen, F::CONSUMER, whole(1, super::PANELS as u32), NONE, "Its engineering panel. No two share one."),
        rule(K::AuxPlacement, F::CONSUMER, whole(0, 65_535), NONE, "A hint to the front end on where to draw the panel."),
        rule(K::AuxLabel, F::CONSUMER, Shape::Text, Unset("its label or name"), "The panel's title."),
        rule(K::Range, F::only(Kind::Sensor), METRES, Number(2000.0), "Metres that the radar reaches at full output."),
        rule(K::MovementHeat, F::only(Kind::Myomers), NOT_NEGATIVE, Number(0.0), "Heat a second at full throttle."),

        rule(K::ShotDamage, F::WEAPON, NOT_NEGATIVE, Required, "Damage of a shot at the default gear, of one round, or of a whole salvo."),
        rule(K::ShotHeat, F::WEAPON, HEAT, Required, "Heat of the same, in units of 1e7 of energy."),
        rule(K::RechargeTime, F::WEAPON, SECONDS, Required, "Seconds to reload, or to charge on a cold generator."),
        rule(K::Range, F::WEAPON, METRES, Required, "Metres of full damage. Damage fades to nothing over a further quarter."),
        rule(K::MinRange, F::WEAPON, within(0.0, 100_000.0), Number(0.0), "Metres under which damage fades, to a quarter at point blank."),
        rule(K::Group, F::WEAPON, Shape::Number(GROUPS), Number(1.0), "Its trigger group at spawn."),
        rule(K::Rear, F::WEAPON, Shape::Flag, Flag(false), "It fires backwards."),
        rule(K::ProjectileSpeed, F::WEAPON, within(0.0, 10_000.0), ByKind, "Metres a second; 0 is a beam. Laser, PPC and melee 0, cannon 800, gauss 1500, missile 300."),
        rule(K::DamageType, F::WEAPON, Shape::Word(DamageType::NAMES), ByKind, "Laser: laser. PPC: energy. Cannon and gauss: ballistic. Missile: explosive. Melee: collision."),
        rule(K::Explosion, F::WEAPON, whole(0, 65_535), ByKind, "The explosion resource of its hits; 0 is none. Laser 1, PPC 2, cannon and melee 3, gauss 4, missile 5."),
        rule(K::PipPosition, F::WEAPON, whole(0, 255), ByKind, "Pips are drawn in the order of this number. The defaults are those of `explosion`."),
        rule(K::PipColor, F::WEAPON, Shape::Numbers(Range::SHARE, 3, 3), ByKind, "Red, green and blue. Laser red, PPC blue, cannon yellow, gauss white, missile green, melee orange."),
        rule(K::PipExtendedRange, F::WEAPON, Shape::Flag, ByKind, "The pip shows in range as far as the weapon does any damage. True for laser, PPC and melee."),
        rule(K::TargetHeat, F::WEAPON, HEAT, ZERO, "Heat that such a shot carries into the bodies of the zone that it strikes."),
        rule(K::Accuracy, F::WEAPON, within(-1.0, 1.0), ZERO, "The share by which the host cuts its scatter; negative widens it."),
        rule(K::MarkTime, F::WEAPON, SECONDS, ZERO, "Seconds for which the host keeps a mark on whoever it hits."),
        rule(K::Gears, F::CHARGED, Shape::Numbers(Range::GEAR, 1, MOST_GEARS), Numbers(&[0.6, 0.7, 0.8, 0.99]), "Voltages to charge to, as fractions of its generator's rated voltage."),
        rule(K::DefaultGear, F::CHARGED, Shape::Number(GEAR_NUMBERS), Unset("2, or the last"), "The gear, counted from 0, at which a shot has the authored damage and heat."),
        rule(K::StartGear, F::CHARGED, Shape::Number(GEAR_NUMBERS), Unset("the default gear"), "The gear at spawn."),
        rule(K::DischargeTime, F::CHARGED, SECONDS, Number(0.2), "Seconds that the beam lasts."),
        rule(K::Ammo, F::USES_AMMO, Shape::References(BIN), Required, "The bins that it draws from, in order."),
        rule(K::Burst, F::RELOADED, whole(1, 100), Number(1.0), "Rounds fired at one pull. Each does its damage and costs its heat."),
        rule(K::MinJamChance, F::RELOADED, SHARE, Number(0.05), "The chance that a pull jams when cold."),
        rule(K::JamFactor, F::RELOADED, NOT_NEGATIVE, Number(0.41), "The chance that a pull jams at failure heat."),
        rule(K::MissileCount, LAUNCHER, whole(1, 1000), Required, "Missiles in a salvo. They share its damage."),
        rule(K::Guided, LAUNCHER, Shape::Flag, Flag(false), "Its missiles seek the locked target."),

        rule(K::Switch, DEVICE, Shape::Word(Switch::NAMES), Word("always"), "How it is worked. `once` runs from a press until its reserve is spent."),
        rule(K::StartOn, DEVICE, Shape::Flag, Flag(false), "A toggle is on at spawn."),
        rule(K::RunningHeat, DEVICE, HEAT, ZERO, "Heat a second that it gains while it runs."),
        rule(K::GeneratorHeat, DEVICE, HEAT, ZERO, "Heat a second that its generator gains while it runs."),
        rule(K::ActionHeat, DEVICE, HEAT, ZERO, "Heat that it gains for each missile that it shoots down, or point of damage that it shields."),
        rule(K::Ammo, DEVICE, Shape::References(BIN), Unset("it needs none"), "Bins that it draws a round from for each missile that it shoots down. It stops when they are empty."),
        rule(K::Reserve, DEVICE, Shape::Number(Range::above_zero(86_400.0)), Unset("no limit"), "Seconds that it can run. Once spent, it waits for a quarter of them, or for all if its switch is `once`."),
        rule(K::RefillTime, DEVICE, SECONDS, ZERO, "Seconds at rest, with power, that fill an empty reserve. At 0 only `rearm` does."),
        rule(K::FailureRisk, DEVICE, SHARE, ZERO, "The chance a second that running wrecks it at failure heat. It rises from 0 at degradation heat."),
        rule(K::MinMyomerTemperature, DEVICE, NOT_NEGATIVE, ZERO, "It runs only once myomers reach so many kelvin, and until they are 5% cooler."),
        rule(K::Speed, DEVICE, within(-1.0, 10.0), ZERO, "Effect: the share added to the top speed."),
        rule(K::Force, DEVICE, within(-1.0, 10.0), ZERO, "Effect: the share added to a melee weapon's damage."),
        rule(K::Thrust, DEVICE, within(0.0, 200.0), ZERO, "Effect: m/s² upwards. It takes more than gravity in all to leave the ground."),
        rule(K::JumpSpeed, DEVICE, within(0.0, 200.0), ZERO, "Effect: m/s over the ground under thrust, at full throttle, where that beats walking."),
        rule(K::Lift, DEVICE, within(0.0, 0.9), ZERO, "Effect: the share of gravity that is cancelled."),
        rule(K::Sight, DEVICE, within(-1.0, 10.0), ZERO, "Effect: the share added to the radar's range."),
        rule(K::Probe, DEVICE, SHARE, ZERO, "Effect, for the host: the share of others' jamming that it sees through."),
        rule(K::Jamming, DEVICE, SHARE, ZERO, "Effect, for the host: the share by which enemies' radar and locks are weakened against the mech."),
        rule(K::Aim, DEVICE, SHARE, ZERO, "Effect, for the host: the share by which direct fire scatters less."),
        rule(K::Guidance, DEVICE, SHARE, ZERO, "Effect, for the host: the share by which salvos scatter less."),
        rule(K::Network, DEVICE, SHARE, ZERO, "Effect, for the host: how well the mech shares contacts with its team."),
        rule(K::Intercept, DEVICE, SHARE, ZERO, "Effect: the share of incoming missiles that it shoots down."),
        rule(K::Shield, DEVICE, SHARE, ZERO, "Effect: the share of an impact's damage and heat that it stops."),
        rule(K::Chill, DEVICE, within(0.0, 10.0), ZERO, "Effect: the share a second that it carries off of every body's heat above ambient."),

        rule(K::Watches, BIN, Shape::Reference(F::BODY), Required, "The body whose temperature it follows."),
        rule(K::Rounds, BIN, whole(1, 1_000_000), Required, "Rounds at spawn."),
        rule(K::RoundDamage, BIN, NOT_NEGATIVE, Unset("its first weapon's `shot_damage`"), "Explosive damage of each round if the bin blows up."),
        rule(K::DamageFactor, BIN, within(0.0, 100.0), Number(1.0), "Scales the damage of a shot that is drawn from it."),
        rule(K::TargetHeat, BIN, HEAT, ZERO, "Heat that each of its rounds carries to the target, besides the weapon's own."),
        rule(K::Watches, F::POWER_WATCHER, Shape::Reference(F::CONSUMER), Required, "The consumer whose temperature and power it follows."),
        rule(K::MinVoltagePercent, F::POWER_WATCHER, within(0.0, 100.0), Number(50.0), "It browns out at or under this share of the rated voltage."),
        rule(K::Exaggeration, F::only(Kind::Gyroscope), within(0.0, 100.0), Number(1.0), "Scales the sway."),
        rule(K::TwistRate, TORSO, NOT_NEGATIVE, Required, "Degrees a second; 0 is a fixed torso."),
        rule(K::TwistLimit, TORSO, within(0.0, 360.0), Required, "Degrees to either side."),
        rule(K::ElevationRate, TORSO, NOT_NEGATIVE, Number(20.0), "Degrees a second."),
        rule(K::ElevationLimit, TORSO, within(0.0, 90.0), Number(20.0), "Degrees up and down."),
    ]
};
