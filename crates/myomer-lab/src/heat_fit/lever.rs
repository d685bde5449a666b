//! The kinds of figure that a fit may scale.

use myomer::design::{Blueprint, Key};
use myomer::{Family, Kind};

use super::result::HeatChange;

#[derive(Clone, Copy)]
pub(super) enum Lever {
    /// The heat bank's `conductance`.
    Radiator,
    /// Every weapon's `shot_heat`.
    ShotHeat,
    /// Every body's `thermal_mass`.
    Capacity,
    /// Every body's `conductance`.
    Conductance,
}

impl Lever {
    pub(super) const ALL: [Self; 4] = [Self::Radiator, Self::ShotHeat, Self::Capacity, Self::Conductance];

    /// Whether more of it lengthens (1) or shortens (-1) the time to overheat, and the time to cool.
    pub(super) fn slopes(self) -> [f64; 2] {
        match self {
            Self::Radiator | Self::Conductance => [1.0, -1.0],
            Self::ShotHeat => [-1.0, 1.0],
            Self::Capacity => [1.0, 1.0],
        }
    }

    /// Whether the checker refuses too much of it (1) or too little (-1).
    pub(super) fn refused_side(self) -> f64 {
        if matches!(self, Self::Capacity) { -1.0 } else { 1.0 }
    }

    pub(super) fn scale(self, blueprint: &mut Blueprint, factor: f64) -> Vec<HeatChange> {
        let (family, key) = match self {
            Self::Radiator => (Kind::HeatBank.into(), Key::Conductance),
            Self::ShotHeat => (Family::WEAPON, Key::ShotHeat),
            Self::Capacity => (Family::BODY, Key::ThermalMass),
            Self::Conductance => (Family::BODY, Key::Conductance),
        };
        let members =
            blueprint.subsystems.iter_mut().filter(|it| it.kind().is_some_and(|kind| kind.is(family)));
        let changes = members.filter_map(|table| {
            let from = table.number(key).filter(|_| factor != 1.0)?;
            // Three figures, for a file that people edit.
            let to = format!("{:.2e}", from * factor).parse().ok().filter(|to| *to != from)?;
            table.set(key, to);
            Some(HeatChange { part: table.name().to_owned(), key: key.name().to_owned(), from, to })
        });
        changes.collect()
    }
}
