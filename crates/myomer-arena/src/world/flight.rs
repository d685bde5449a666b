//! Shots on their way: rounds and slugs fly straight, missiles speed up, and guided ones seek.

use glam::DVec3;
use myomer::{Ballistics, Impact, Shot, TICK_SECONDS, TICKS_PER_SECOND};

use super::World;
use super::crowd::STRIDE;
use crate::Happening;

/// A missile leaves at this share of its speed, and gains this share a second.
const LAUNCH_SHARE: f64 = 0.6;
const THRUST: f64 = 1.0;
/// Radians a second that a seeker can turn its missile.
const SEEKER_TURN: f64 = 0.6;
/// However slow it is, nothing flies for longer.
const LONGEST_FLIGHT: u32 = 20 * TICKS_PER_SECOND;

/// A round, a slug, or a cluster of missiles in flight.
#[derive(Clone, Debug)]
pub struct Projectile {
    position: DVec3,
    direction: DVec3,
    speed: f64,
    flown: f64,
    /// Before this tick it can reach no obstacle or mech, whichever way it turns.
    clear_until: u64,
    ticks_left: u32,
    /// The mech that it seeks, and where its seeker takes the middle of that mech to be.
    quarry: Option<(u32, DVec3)>,
    ballistics: Ballistics,
    shot: Shot,
}

impl Projectile {
    pub(super) fn new(shot: Shot, ballistics: Ballistics, position: DVec3, direction: DVec3) -> Self {
        Self {
            position,
            direction,
            speed: ballistics.speed,
            flown: 0.0,
            clear_until: 0,
            ticks_left: LONGEST_FLIGHT,
            quarry: None,
            ballistics,
            shot,
        }
    }

    pub(super) fn launched(self, under_thrust: bool, quarry: Option<(u32, DVec3)>) -> Self {
        Self { speed: self.speed * if under_thrust { LAUNCH_SHARE } else { 1.0 }, quarry, ..self }
    }

    /// Metres east, north and up.
    pub fn position(&self) -> [f64; 3] {
        self.position.into()
    }

    /// Metres a second east, north and up.
    pub fn velocity(&self) -> [f64; 3] {
        (self.direction * self.speed).into()
    }

    /// What it carries, and who fired it.
    pub fn shot(&self) -> &Shot {
        &self.shot
    }
}

impl World {
    pub(super) fn fly_projectiles(&mut self) {
        if self.state.projectiles.is_empty() {
            return;
        }
        let mut projectiles = std::mem::take(&mut self.state.projectiles);
        projectiles.retain_mut(|projectile| {
            let top_speed = projectile.ballistics.speed;
            if projectile.speed < top_speed {
                projectile.speed = (projectile.speed + top_speed * THRUST * TICK_SECONDS).min(top_speed);
            }
            self.seek(projectile);
            projectile.ticks_left -= 1;
            self.advance(projectile) && projectile.ticks_left > 0
        });
        self.state.projectiles = projectiles;
    }

    /// A seeker follows its quarry while that is alive and ahead.
    #[inline]
    fn seek(&self, projectile: &mut Projectile) {
        let Some((id, error)) = projectile.quarry else { return };
        let quarry = &self.state.crowd.figures[id as usize];
        let wanted = (quarry.torso() + error - projectile.position).normalize_or_zero();
        if quarry.is_standing() && wanted.dot(projectile.direction) > 0.5 {
            let turn = (wanted - projectile.direction).clamp_length_max(SEEKER_TURN * TICK_SECONDS);
            projectile.direction = (projectile.direction + turn).normalize();
        } else {
            projectile.quarry = None;
        }
    }

    /// One tick of flight, which looks for something to hit only when it may have got near one. Returns whether
    /// the shot flies on.
    #[inline]
    fn advance(&mut self, projectile: &mut Projectile) -> bool {
        let metres = projectile.speed * TICK_SECONDS;
        let end = projectile.position + projectile.direction * metres;
        if self.state.tick >= projectile.clear_until || self.state.crowd.is_upset {
            projectile.clear_until = self.state.tick + self.ticks_clear(projectile);
        }
        if self.state.tick >= projectile.clear_until || self.site.terrain.may_have_grounded(end, metres) {
            return self.travel(projectile, metres);
        }
        (projectile.position, projectile.flown) = (end, projectile.flown + metres);
        projectile.flown < projectile.ballistics.reach()
    }

    #[inline(never)]
    fn ticks_clear(&self, projectile: &Projectile) -> u64 {
        let (here, step) = (projectile.position.truncate(), projectile.ballistics.speed * TICK_SECONDS);
        let room =
            self.state.crowd.clearance(projectile.shot.shooter, here, self.site.terrain.clearance(here));
        (room / (step + STRIDE)) as u64
    }

    /// Moves a shot on, or up to what it hits. Returns whether it flies on.
    #[inline(never)]
    pub(super) fn travel(&mut self, projectile: &mut Projectile, metres: f64) -> bool {
        let (start, path, shooter) =
            (projectile.position, projectile.direction * metres, projectile.shot.shooter);
        let terrain = self.site.terrain.first_touch(start, path);
        let mech = self
            .state
            .crowd
            .first_touch(shooter, start, path)
            .filter(|(_, share)| terrain.is_none_or(|wall| *share < wall));
        let touch = mech.map(|(_, share)| share).or(terrain);
        projectile.position = start + path * touch.unwrap_or(1.0);
        projectile.flown += metres * touch.unwrap_or(1.0);
        if let Some((victim, _)) = mech {
            let shot = projectile.shot.weakened(projectile.ballistics.strength_at(projectile.flown));
            self.hits.add(victim, Impact::new(shot, projectile.position(), projectile.direction.into()));
            if projectile.ballistics.mark_time > 0.0 {
                self.mark(victim, shooter, projectile.ballistics.mark_time);
            }
        } else if terrain.is_some() {
            self.emit(shooter, Happening::TerrainHit { point: projectile.position() });
        }
        touch.is_none() && projectile.flown < projectile.ballistics.reach()
    }
}
