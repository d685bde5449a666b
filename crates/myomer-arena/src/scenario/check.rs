//! The limits of a scenario, for one that is built in code. The file reader applies the same, with lines.

use std::collections::BTreeSet;

use myomer::Setup;
use myomer::design::Range;

use super::{Entrant, MAX_MECHS, MAX_SECONDS, Scenario};
use crate::orders;

pub(super) const DURATION: Range = Range::above_zero(MAX_SECONDS);
pub(super) const SECONDS: Range = Range::within(0.0, MAX_SECONDS);
pub(super) const SIZE: Range = Range::within(100.0, 250_000.0);
pub(super) const METRES: Range = Range::within(-100_000.0, 100_000.0);
pub(super) const HEADING: Range = Range::within(-360.0, 360.0);
pub(super) const EXTENT: Range = Range::above_zero(500.0);
pub(super) const MAX_OBSTACLES: u32 = 8192;
pub(super) const SCATTER: Range = Range::whole(0, MAX_OBSTACLES);
pub(super) const MAX_POOLS: u32 = 1024;
pub(super) const SCATTER_POOLS: Range = Range::whole(0, MAX_POOLS);
pub(super) const LONGEST_NAME: usize = 64;

/// Why a scenario cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ScenarioError(pub(crate) String);

pub(super) fn name_objection(name: &str) -> Option<String> {
    let fits =
        !name.trim().is_empty() && name.chars().count() <= LONGEST_NAME && !name.contains(char::is_control);
    (!fits).then(|| format!("must be 1 to {LONGEST_NAME} characters on one line"))
}

pub(super) fn count_objection(count: usize, limit: usize, what: &str) -> Option<String> {
    (count > limit).then(|| format!("the scenario has {count} {what}, and the limit is {limit}"))
}

pub(super) fn edge_objection(position: [f64; 2], size: Option<f64>) -> Option<String> {
    let half = size? / 2.0;
    position
        .iter()
        .any(|metres| metres.abs() > half)
        .then(|| format!("`position` is off the ground, which reaches {half} m each way"))
}

fn within(key: &str, range: Range, value: impl Into<Option<f64>>) -> Result<(), String> {
    value
        .into()
        .and_then(|value| range.objection(value))
        .map_or(Ok(()), |objection| Err(format!("`{key}` {objection}")))
}

impl Scenario {
    pub(crate) fn check(&self) -> Result<(), ScenarioError> {
        self.check_world().map_err(ScenarioError)?;
        let mut names = BTreeSet::new();
        for (id, entrant) in self.mechs.iter().enumerate() {
            let unique = if names.insert(&entrant.name) {
                Ok(())
            } else {
                Err("another mech has the same `name`".into())
            };
            let checked = unique.and_then(|()| self.check_entrant(id as u32, entrant));
            checked.map_err(|fault| ScenarioError(format!("mech {}: {fault}", id + 1)))?;
        }
        // A reserve that has arrived is among the mechs, and has been checked there.
        let has_arrived = |reserve: &Entrant| self.mechs.iter().any(|entrant| entrant.role == reserve.role);
        for reserve in self.reserves.iter().filter(|reserve| !has_arrived(reserve)) {
            let taken = names.contains(&reserve.name).then(|| "another mech has the same `name`".to_owned());
            let checked = taken.map_or_else(|| self.check_entrant(u32::MAX, reserve), Err);
            checked.map_err(|fault| ScenarioError(format!("the reserve `{}`: {fault}", reserve.name)))?;
        }
        Ok(())
    }

    fn check_world(&self) -> Result<(), String> {
        if self.mechs.is_empty() {
            return Err("a scenario needs at least one mech".into());
        }
        // A laid-out scenario lists what was scattered beside what was given.
        let obstacles = count_objection(self.ground.obstacles.len(), 2 * MAX_OBSTACLES as usize, "obstacles");
        let pools = count_objection(self.ground.pools.len(), 2 * MAX_POOLS as usize, "pools");
        count_objection(self.mechs.len(), MAX_MECHS, "mechs").or(obstacles).or(pools).map_or(Ok(()), Err)?;
        within("duration", DURATION, self.duration)?;
        within("ambient", Setup::AMBIENTS, self.ambient)?;
        within("respawn", SECONDS, self.respawn)?;
        within("size", SIZE, self.ground.size)?;
        within("scatter", SCATTER, self.ground.scatter.map(f64::from))?;
        within("scatter_pools", SCATTER_POOLS, self.ground.scatter_pools.map(f64::from))?;
        self.ground.objection().map_or(Ok(()), Err)
    }

    fn check_entrant(&self, id: u32, entrant: &Entrant) -> Result<(), String> {
        for (key, name) in [("name", entrant.name.as_str()), ("team", entrant.team_name())] {
            name_objection(name).map_or(Ok(()), |objection| Err(format!("`{key}` {objection}")))?;
        }
        if entrant.role.is_some_and(|role| self.mission.designs.get(role) != Some(&entrant.design.hash())) {
            return Err("the mission was read for another design; change `design` in its file".into());
        }
        within("heading", HEADING, entrant.heading)?;
        if let Some(position) = entrant.position {
            position.iter().try_for_each(|metres| within("position", METRES, *metres))?;
            edge_objection(position, self.ground.size).map_or(Ok(()), Err)?;
        }
        entrant.script.iter().try_for_each(|(_, command)| {
            orders::check(command, id, &entrant.design, self.mechs.len()).map_err(|error| error.to_string())
        })
    }
}
