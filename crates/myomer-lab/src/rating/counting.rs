//! What a shot counts for against a usual mech.

use myomer::{DamageType, Shot};
use myomer_arena::shot_worth;

pub(super) fn counts_for(shot: &Shot) -> f64 {
    shot_worth(shot.damage, shot.damage_type == DamageType::Explosive, shot.heat)
}
