//! What the pilot can see with: radar, HUD and pips, searchlight and thermal sight.

use serde_json::{Value as Json, json};

use crate::design::{Key, Kind};
use crate::words::words;
use crate::{Design, Effects, HeatLevel, Mech, Part, PowerState, WeaponState};

words! {
    /// What the HUD shows, best first.
    pub enum Hud {
        /// It works.
        Steady = "steady",
        /// It is degraded by heat, or at least half destroyed.
        Flickering = "flickering",
        /// It has no power: no reticle and no pips.
        Dark = "dark",
    }
}

/// What a host needs in order to decide who sees whom.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Senses {
    /// Metres that the radar reaches now.
    pub radar_range: f64,
    /// Whether a searchlight is lit.
    pub searchlight: bool,
    /// Whether a thermal sight is working.
    pub thermal_sight: bool,
    /// The state of the HUD. A design without one has no penalty, and counts as steady.
    pub hud: Hud,
    /// How hot the mech looks to others: its bank's temperature, in kelvin.
    pub signature: f64,
}

/// A weapon's mark on the reticle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pip {
    /// The weapon.
    pub weapon: Part,
    /// Red, green and blue, from 0 to 1.
    pub color: [f64; 3],
    /// Whether it would fire now.
    pub ready: bool,
    /// Whether it reaches the distance asked about.
    pub in_range: bool,
}

impl Pip {
    /// The pip as a JSON object, with its weapon's name.
    pub fn to_json(&self, design: &Design) -> Json {
        json!({ "weapon": design.part_name(self.weapon), "color": self.color, "ready": self.ready, "in_range": self.in_range })
    }
}

impl Mech {
    /// What this mech can see with, and how it shows to others.
    #[inline]
    pub fn senses(&self) -> Senses {
        let (roster, state) = (self.roster(), &self.state);
        let fitted = |kind| roster.index.of_kind(kind).iter().copied();
        let reach = |sensor| {
            let id = roster.index.consumer(sensor);
            roster.grid.consumers[id].radar_range * state.power.output(id)
        };
        Senses {
            radar_range: fitted(Kind::Sensor).map(reach).fold(0.0, f64::max)
                * Effects::factor(self.effects().sight),
            searchlight: fitted(Kind::Searchlight).any(|part| self.is_lit(part)),
            thermal_sight: fitted(Kind::ThermalSight).any(|part| self.is_sighting(part)),
            hud: fitted(Kind::Hud).map(|part| self.hud(part)).min().unwrap_or(Hud::Steady),
            signature: state.heat.temperature(roster.bodies.bank()),
        }
    }

    /// What its running devices do, all together.
    #[inline]
    pub fn effects(&self) -> &Effects {
        self.state.equipment.effects()
    }

    /// One pip for each weapon, in drawing order, against a target so many metres away. None if the HUD is dark.
    pub fn pips(&self, distance: Option<f64>) -> Vec<Pip> {
        if self.senses().hud == Hud::Dark {
            return Vec::new();
        }
        let (roster, state) = (self.roster(), &self.state);
        let pips = roster.armament.weapons.entries().map(|(id, weapon)| {
            let (table, ballistics) = (&roster.index.tables[weapon.part], &weapon.ballistics);
            let farthest =
                if table.flag(Key::PipExtendedRange) { ballistics.reach() } else { ballistics.range };
            Pip {
                weapon: weapon.part,
                color: table
                    .numbers(Key::PipColor)
                    .and_then(|color| color.try_into().ok())
                    .unwrap_or_default(),
                ready: state.arsenal.state(id) == WeaponState::Loaded
                    && state.power.state(weapon.consumer) == PowerState::Ready,
                in_range: distance.is_some_and(|metres| (ballistics.min_range..=farthest).contains(&metres)),
            }
        });
        let mut pips: Vec<Pip> = pips.collect();
        pips.sort_by_cached_key(|pip| roster.index.number_of(pip.weapon, Key::PipPosition) as u8);
        pips
    }

    fn is_powered(&self, watcher: Part) -> bool {
        let (roster, state) = (self.roster(), &self.state);
        state.watchers.is_powered(&roster.watchlist, &state.damage, roster.index.watcher(watcher))
    }

    pub(crate) fn is_lit(&self, searchlight: Part) -> bool {
        self.state.watchers.searchlight()
            && !self.setup().rules.dead_searchlight
            && self.is_powered(searchlight)
    }

    pub(crate) fn is_sighting(&self, thermal_sight: Part) -> bool {
        self.state.watchers.thermal_sight() && self.is_powered(thermal_sight)
    }

    pub(crate) fn hud(&self, part: Part) -> Hud {
        if !self.is_powered(part) {
            Hud::Dark
        } else if self.heat_level(part) != Some(HeatLevel::Normal) || self.state.damage.of(part) >= 0.5 {
            Hud::Flickering
        } else {
            Hud::Steady
        }
    }
}
