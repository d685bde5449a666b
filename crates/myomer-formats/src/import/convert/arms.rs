//! Tabletop weapons and ammunition in our units, anchored on the pods' PPC and SRM6. A hex is the same for every weapon.

use myomer::design::{Key, Table};
use myomer::{Family, Kind};

use super::accuracy::accuracy;
use super::rounded;
use super::short_name::short_name;
use crate::import::hit_location::{HitLocation, Legs};
use crate::import::outfit::{Bin, Gun, Outfit};
use crate::import::table::{TURN_SECONDS, Weapon};

/// The pods' figure over the tabletop's: for the PPC, and for the SRM6.
pub(super) const GUN_DAMAGE: f64 = 12.0 / 10.0;
pub(super) const GUN_HEAT: f64 = 11.0 / 10.0;
pub(super) const HEX_METRES: f64 = 900.0 / 18.0;
pub(super) const MISSILE_DAMAGE: f64 = 35.0 / 12.0;
const MISSILE_HEAT: f64 = 5.06 / 4.0;
/// A point of heat that a weapon makes here comes with about two more from charging, so a point that it is
/// struck with counts as much.
const TARGET_HEAT: f64 = 3.0;
/// From this range a weapon fights at a distance.
const FAR_HEXES: f64 = 15.0;
/// Tabletop damage for each slot of a weapon that explodes.
const BLAST: f64 = 2.0;
/// Thermal mass for a unit of heat, so that a turn's fire warms any weapon as it does its anchor.
pub(super) const GUN_MASS: f64 = 174_000.0 / 11.0;
const MISSILE_MASS: f64 = 79_000.0 / 5.06;
/// That of the stock laser and cannon.
pub(super) const LEAST_MASS: f64 = 40_000.0;
/// The SRM6's chances for each pull, one every [`TURN_SECONDS`].
const MIN_JAM_CHANCE: f64 = 0.05;
const JAM_FACTOR: f64 = 0.41;
/// Charging to the default gear leaves this much of a shot's damage plus heat in the generator.
const CHARGE_LOSS: f64 = 1.5;
const TOP_GEAR: u32 = 3;
/// The stock top gear, 0.99, charges so slowly that it seldom pays in a fight. This one saves most of that heat for
/// half of the added wait.
const TOP_VOLTAGE: f64 = 0.94;

/// A consumer's table, still without its wiring.
pub(super) struct Arm {
    pub(super) table: Table,
    pub(super) role: Role,
    pub(super) thermal_mass: f64,
    /// Heat a second in steady fire: in the weapon, and in its generator.
    pub(super) load: f64,
    pub(super) charge_load: f64,
    /// For a device, the heat a second while it runs and the kelvin that this holds across its link.
    pub(super) link_load: Option<(f64, f64)>,
}

impl Arm {
    /// Equipment that makes no heat to speak of, which is served with the avionics.
    pub(super) fn is_cool(&self) -> bool {
        self.link_load.is_some() && self.load == 0.0
    }
}

/// When a consumer works, and so what it is wired with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Far,
    Near,
    Equipment,
}

impl Role {
    pub(super) const ALL: [Self; 3] = [Self::Far, Self::Near, Self::Equipment];

    pub(super) fn of(gun: &Gun) -> Self {
        if gun.row.range >= FAR_HEXES { Self::Far } else { Self::Near }
    }
}

pub(super) fn weapons(outfit: &Outfit, legs: Legs) -> Vec<Arm> {
    let titles = numbered(outfit.guns.iter().map(|gun| short_name(&gun.name())).collect());
    outfit.guns.iter().zip(&titles).map(|(gun, title)| weapon(gun, &outfit.bins, title, legs)).collect()
}

fn weapon(gun: &Gun, bins: &[Bin], title: &str, legs: Legs) -> Arm {
    let (row, family) = (gun.row, gun.row.weapon_type());
    let is_launcher = family.kind == Kind::MissileLauncher;
    let (heat_scale, mass_scale) =
        if is_launcher { (MISSILE_HEAT, MISSILE_MASS) } else { (GUN_HEAT, GUN_MASS) };
    let heat_scale = heat_scale * gun.heat_factor();
    let turn_heat = gun.heat() * heat_scale;
    let thermal_mass = (turn_heat * mass_scale).round().max(LEAST_MASS);
    let share = turn_share(row);
    let mut table = Table::subsystem(&gun.part, family.kind)
        .with(Key::Label, format!("{}{}", if gun.is_clan() { "Clan " } else { "" }, gun.name()))
        .with(Key::AuxLabel, title)
        .with(Key::Zone, gun.location.zone_name(legs))
        .with(Key::ThermalMass, thermal_mass)
        .with(Key::ShotDamage, shot_damage(row))
        .with(Key::ShotHeat, rounded(row.heat * heat_scale * share))
        .with(Key::RechargeTime, TURN_SECONDS * share)
        .with(Key::Range, row.range * HEX_METRES)
        .with(Key::Accuracy, accuracy(gun, bins))
        .with(Key::TargetHeat, rounded(row.target_heat * TARGET_HEAT * share))
        .with(Key::MarkTime, row.marks)
        .with(Key::Rear, gun.rear);
    // The pods' PPC has no minimum range, so only a longer one than its three hexes counts.
    if row.min_range > 3.0 {
        table.set(Key::MinRange, (row.min_range - 3.0) * HEX_METRES);
    }
    if let Some(damage_type) = family.damage_type {
        table.set(Key::DamageType, damage_type.name());
    }
    if family.beam {
        table.set(Key::ProjectileSpeed, 0);
    }
    if family.explodes {
        table.set(Key::BlastDamage, rounded(BLAST * row.slots as f64 * MISSILE_DAMAGE));
    }
    if gun.has_capacitor() {
        table.set(Key::StartGear, TOP_GEAR);
    } else if family.kind.is(Family::CHARGED) {
        table.set(Key::Gears, vec![0.6, 0.7, 0.8, TOP_VOLTAGE]);
    }
    if is_launcher {
        table = table.with(Key::MissileCount, row.missiles).with(Key::Guided, family.guided);
    }
    let is_reloaded = is_launcher || family.kind == Kind::Cannon;
    if is_reloaded {
        table = table
            .with(Key::Burst, row.burst())
            .with(Key::MinJamChance, MIN_JAM_CHANCE * share)
            .with(Key::JamFactor, JAM_FACTOR * share);
    }
    let load = if gun.one_shot { 0.0 } else { turn_heat / TURN_SECONDS };
    let charge_load =
        if is_reloaded { 0.0 } else { CHARGE_LOSS * (load + row.damage * GUN_DAMAGE / TURN_SECONDS) };
    Arm { table, role: Role::of(gun), thermal_mass, load, charge_load, link_load: None }
}

/// The bins, which it also names in each weapon's `ammo`. One that feeds nothing watches `spare_watch`.
pub(super) fn bins(outfit: &Outfit, arms: &mut [Arm], legs: Legs, spare_watch: &str) -> Vec<Table> {
    let bin = |name: &str, row: &Weapon, location: HitLocation, rounds: f64, watches: &str| {
        let table = Table::subsystem(name, Kind::AmmoBin)
            .with(Key::Zone, location.zone_name(legs))
            .with(Key::Watches, watches)
            .with(Key::Rounds, rounds.floor().max(1.0));
        if row.weapon_type().inert { table.with(Key::RoundDamage, 0) } else { table }
    };
    let mut tables = Vec::new();
    for (at, ton) in outfit.bins.iter().enumerate() {
        let fed: Vec<_> = outfit.guns.iter().zip(&*arms).filter(|(gun, _)| gun.bins.contains(&at)).collect();
        let nearest = fed.iter().min_by_key(|(gun, _)| gun.location != ton.location);
        let watches = nearest.map_or(spare_watch, |(_, arm)| arm.table.name());
        let mut table = bin(&ton.part, ton.row, ton.location, ton.shots / turn_share(ton.row), watches);
        if fed.is_empty() && !ton.row.weapon_type().inert {
            table.set(Key::RoundDamage, shot_damage(ton.row));
        }
        for munition in ton.munitions.iter().filter(|munition| munition.target_heat > 0.0) {
            let heat = munition.target_heat * f64::from(ton.row.missiles.max(1)) * turn_share(ton.row);
            table.set(Key::TargetHeat, rounded(heat * TARGET_HEAT));
            table.set(Key::DamageFactor, munition.damage.unwrap_or(1.0));
        }
        tables.push(table);
    }
    for (gun, arm) in outfit.guns.iter().zip(arms) {
        if gun.one_shot {
            let name = format!("{}-Salvo", arm.table.name());
            tables.push(bin(&name, gun.row, gun.location, gun.row.burst().into(), arm.table.name()));
            arm.table.set(Key::Ammo, vec![name]);
        } else if gun.row.shots > 0.0 {
            arm.table
                .set(Key::Ammo, gun.bins.iter().map(|at| outfit.bins[*at].part.clone()).collect::<Vec<_>>());
        }
    }
    tables
}

/// The share of a turn's damage, heat, ammunition and risk of a jam that one pull has.
fn turn_share(row: &Weapon) -> f64 {
    row.weapon_type().cycle.map_or(1.0, |seconds| seconds / TURN_SECONDS)
}

fn shot_damage(row: &Weapon) -> f64 {
    let scale = if row.weapon_type().kind == Kind::MissileLauncher { MISSILE_DAMAGE } else { GUN_DAMAGE };
    rounded(row.damage * scale * turn_share(row))
}

/// Numbers the titles that occur more than once.
pub(super) fn numbered(titles: Vec<String>) -> Vec<String> {
    let number = |(at, title): (usize, &String)| {
        let count = |among: &[String]| among.iter().filter(|other| *other == title).count();
        if count(&titles) > 1 { format!("{title} #{}", count(&titles[..=at])) } else { title.clone() }
    };
    titles.iter().enumerate().map(number).collect()
}
