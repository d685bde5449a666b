//! Fills in what a scenario leaves open: the size of the ground, where the mechs start, the landform, the obstacles and the pools.

use glam::DVec2;

use super::check::{MAX_OBSTACLES, MAX_POOLS, METRES};
use super::{Entrant, Scenario};
use crate::dice::{Dice, Stream};
use crate::geometry::{along, bearing_of};
use crate::ground::shape;
use crate::{Ground, Hull, Obstacle, Pool, Terrain};

/// Up to so many mechs start on a ring, facing in. More start on a grid.
const MOST_ON_RING: usize = 16;
const LEAST_RING_RADIUS: f64 = 500.0;
const RING_RADIUS_PER_MECH: f64 = 70.0;
const TEAMMATE_SPACING: f64 = 70.0;
const GRID_SPACING: f64 = 700.0;
/// Open ground between the outermost mech and the edge, and around each mech as it starts.
const MARGIN: f64 = 400.0;
const CLEARING: f64 = 60.0;
/// The radius of the ground that a landform levels for a start, and for any other place at most.
const START_CLEARING: f64 = 25.0;
const WIDEST_CLEARING: f64 = 120.0;
const OBSTACLES_PER_SQUARE_METRE: f64 = 8e-6;

/// The same scenario with nothing left open, which lays out as itself.
pub(crate) fn lay_out(scenario: &Scenario) -> Scenario {
    let mut laid = scenario.clone();
    let mut dice = Dice::new(scenario.seed, Stream::Ground, 0);
    let alone = scenario.mechs.len() == 1;
    let places = match scenario.mechs.len() {
        1 => vec![DVec2::ZERO],
        2..=MOST_ON_RING => on_ring(scenario, &mut dice),
        _ => on_grid(scenario.mechs.len(), &mut dice),
    };
    let extent = places.iter().map(|place| place.abs().max_element()).fold(1.0, f64::max);
    let ground = &mut laid.ground;
    ground.size = ground.size.or(ground.relief.as_ref().map(|relief| relief.size()));
    let terrain = Terrain::new(ground);
    let squeeze = ground.size.map_or(1.0, |size| (0.4 * size / extent).min(1.0));
    let starts: Vec<DVec2> = (laid.mechs.iter_mut().zip(places))
        .map(|(entrant, place)| fill_in(entrant, place * squeeze, &terrain))
        .collect();

    let reach = starts.iter().map(|start| start.abs().max_element()).fold(LEAST_RING_RADIUS, f64::max);
    let size = ground.size.unwrap_or(2.0 * (reach + MARGIN).ceil());
    let is_plain = ground.landform.is_flat() && ground.relief.is_none();
    if !is_plain && ground.relief.is_none() {
        let given = ground
            .clearings
            .iter()
            .map(|&[x, y, radius]| (DVec2::new(x, y), WIDEST_CLEARING.min(radius).max(0.0)));
        let clearings: Vec<_> = starts.iter().map(|start| (*start, START_CLEARING)).chain(given).collect();
        shape(ground, size, scenario.seed, &clearings);
    }
    let is_bare = is_plain && !alone && ground.obstacles.is_empty() && ground.buildings.is_empty();
    let is_all_seeded = is_bare && ground.scatter.is_none() && ground.pools.is_empty();
    let usual = if is_bare { size * size * OBSTACLES_PER_SQUARE_METRE } else { 0.0 };
    let count = ground.scatter.replace(0).unwrap_or((usual as u32).min(MAX_OBSTACLES));
    let half = (size / 2.0).min(METRES.max);
    for _ in 0..count {
        let at = DVec2::new(dice.between(-half, half), dice.between(-half, half)).round();
        let (radius, height) = (dice.between(10.0, 32.0).round(), dice.between(14.0, 45.0).round());
        let obstacle = Obstacle::new(at.into(), radius, height);
        if !starts.iter().any(|start| obstacle.covers((*start).into(), CLEARING)) {
            ground.obstacles.push(obstacle);
        }
    }
    let usual = if is_all_seeded { size * size * ground.climate.pools_per_square_metre() } else { 0.0 };
    let count = ground.scatter_pools.replace(0).unwrap_or((usual as u32).min(MAX_POOLS));
    let mut dice = Dice::new(scenario.seed, Stream::Water, 0);
    for _ in 0..count {
        let at = DVec2::new(dice.between(-half, half), dice.between(-half, half)).round();
        let pool = Pool::new(at.into(), dice.between(40.0, 90.0).round(), dice.between(4.0, 8.0).round());
        if starts.iter().all(|start| start.distance(at) > pool.radius + CLEARING) {
            ground.pools.push(pool);
        }
    }
    ground.size = ground.size.or((!alone || !is_plain).then_some(size));
    laid
}

/// Gives a mech that joins a laid-out scenario the place on the ring that is furthest from where any other starts.
pub(crate) fn place_latecomer(scenario: &Scenario, entrant: &mut Entrant) {
    const PLACES: u32 = 64;
    let starts = || scenario.mechs.iter().filter_map(|other| other.position).map(DVec2::from);
    let widest = scenario.ground.size.map_or(METRES.max, |size| (0.4 * size).min(METRES.max));
    let radius = starts().map(DVec2::length).fold(LEAST_RING_RADIUS, f64::max).min(widest);
    let elbow_room = |place: &DVec2| starts().map(|start| start.distance(*place)).fold(f64::MAX, f64::min);
    let ring = (0..PLACES).map(|place| along(360.0 * f64::from(place) / f64::from(PLACES)) * radius);
    let emptiest = ring.max_by(|one, other| elbow_room(one).total_cmp(&elbow_room(other)));
    fill_in(entrant, emptiest.unwrap_or_default(), &Terrain::new(&scenario.ground));
}

/// Fills in what a mech leaves open, with `place` as the start that is offered. Returns where it starts.
fn fill_in(entrant: &mut Entrant, place: DVec2, terrain: &Terrain) -> DVec2 {
    let room = 2.0 * Hull::of(&entrant.design).radius;
    let start = DVec2::from(*entrant.position.get_or_insert_with(|| free_place_near(place, terrain, room)));
    entrant.heading.get_or_insert(if start == DVec2::ZERO { 0.0 } else { bearing_of(-start) });
    entrant.script.sort_by_key(|(tick, _)| *tick);
    start
}

/// The place itself if it is free, or else the first free one on a spiral round it. A dry one comes before any other.
fn free_place_near(place: DVec2, terrain: &Terrain, room: f64) -> [f64; 2] {
    const TRIES: u32 = 64;
    const METRES_PER_TRY: f64 = 12.0;
    const GOLDEN_ANGLE: f64 = 137.5;
    let Ground { obstacles, water_level, .. } = terrain.ground();
    let spiral =
        (0..TRIES).map(f64::from).map(|turn| place + along(turn * GOLDEN_ANGLE) * turn * METRES_PER_TRY);
    let mut free = spiral.filter(|at| {
        at.abs().max_element() <= terrain.half_size.min(METRES.max)
            && !obstacles.iter().any(|obstacle| obstacle.covers((*at).into(), room))
            && terrain.is_in_the_open(*at)
    });
    let is_dry = |at: &DVec2| water_level.is_none_or(|level| terrain.height((*at).into()) >= level);
    free.clone().find(is_dry).or_else(|| free.next()).unwrap_or(place).into()
}

/// Each team stands abreast, and the teams are evenly spread round the ring.
fn on_ring(scenario: &Scenario, dice: &mut Dice) -> Vec<DVec2> {
    let (teams, members) = scenario.teams();
    let radius = (RING_RADIUS_PER_MECH * members.len() as f64).max(LEAST_RING_RADIUS);
    let first_bearing = dice.between(0.0, 360.0);
    let places = members.iter().enumerate().map(|(id, team)| {
        let outward = along(first_bearing + 360.0 * *team as f64 / teams.len() as f64);
        let teammates = |ids: &[usize]| ids.iter().filter(|other| *other == team).count() as f64;
        let from_middle = teammates(&members[..id]) - (teammates(&members) - 1.0) / 2.0;
        outward * radius + outward.perp() * from_middle * TEAMMATE_SPACING
    });
    places.collect()
}

fn on_grid(count: usize, dice: &mut Dice) -> Vec<DVec2> {
    let side = (count - 1).isqrt() + 1;
    let places = (0..count).map(|id| {
        let cell = DVec2::new((id % side) as f64, (id / side) as f64) - (side - 1) as f64 / 2.0;
        (cell + DVec2::new(dice.scatter(0.3), dice.scatter(0.3))) * GRID_SPACING
    });
    places.collect()
}

impl Scenario {
    /// The teams' names in order of appearance, and each mech's place among them.
    pub(crate) fn teams(&self) -> (Vec<String>, Vec<usize>) {
        let (mut names, mut numbers) = (Vec::new(), std::collections::BTreeMap::new());
        let members = self.mechs.iter().map(|entrant| {
            *numbers.entry(entrant.team_name()).or_insert_with(|| {
                names.push(entrant.team_name().to_owned());
                names.len() - 1
            })
        });
        let members = members.collect();
        (names, members)
    }
}
