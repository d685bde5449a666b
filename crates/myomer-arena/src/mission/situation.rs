//! What a mission can see of the fight.

use glam::DVec2;
use myomer::Mech;

use crate::score::Standing;
use crate::world::World;

/// A mech's place in its file.
pub(crate) type Role = usize;

/// A circle on the ground.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    pub(crate) name: String,
    pub(crate) position: [f64; 2],
    pub(crate) radius: f64,
}

impl Place {
    pub(super) fn contains(&self, mech: &Mech) -> bool {
        DVec2::from(position_of(mech)).distance_squared(self.position.into()) <= self.radius * self.radius
    }
}

pub(super) fn position_of(mech: &Mech) -> [f64; 2] {
    let placement = mech.pose().placement;
    [placement.x, placement.y]
}

/// Who is in the arena, for a scenario that has a mission.
#[derive(Debug, Default)]
pub(crate) struct Cast {
    /// By role. A reserve that has not arrived has none.
    pub(crate) ids: Vec<Vec<u32>>,
    /// By id.
    pub(crate) names: Vec<String>,
}

/// The fight after a tick.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub(crate) world: &'a World,
    pub(crate) standings: &'a [Standing],
    pub(crate) cast: &'a Cast,
}

impl<'a> Situation<'a> {
    pub(super) fn mech(self, id: u32) -> &'a Mech {
        &self.world.mechs()[id as usize]
    }

    /// The mechs in these roles that have arrived.
    pub(super) fn ids(self, roles: &[Role]) -> impl Iterator<Item = u32> {
        roles.iter().flat_map(move |role| self.cast.ids[*role].iter().copied())
    }

    pub(super) fn living(self, roles: &[Role]) -> impl Iterator<Item = u32> {
        self.ids(roles).filter(move |id| self.mech(*id).is_alive())
    }

    pub(super) fn has_role(self, id: u32, role: Role) -> bool {
        self.cast.ids[role].contains(&id)
    }

    /// The only team with a mech alive, or none at all; an error while there are several.
    pub(crate) fn last_team(self) -> Result<Option<usize>, ()> {
        let mechs = self.world.mechs().iter().zip(self.world.team_of());
        let mut living = mechs.filter(|(mech, _)| mech.is_alive()).map(|(_, team)| *team);
        let first = living.next();
        if living.all(|team| Some(team) == first) { Ok(first) } else { Err(()) }
    }
}
