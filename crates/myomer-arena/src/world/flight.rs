//! Shots on their way: rounds and slugs fly straight, missiles speed up, and guided ones seek.

use glam::DVec3;
use myomer::{Ballistics, Impact, Shot, TICK_SECONDS, TICKS_PER_SECOND};

use super::World;
use super::crowd::STRIDE;
use crate::Happening;
use crate::geometry::Cylinder;

/// A missile leaves at this share of its speed, and gains this share a second.
const LAUNCH_SHARE: f64 = 0.6;
const THRUST: f64 = 1.0;
/// Radians a second that a seeker can turn its missile.
const SEEKER_TURN: f64 = 0.6;
/// Metres for which a shot that flies straight looks ahead for solids.
const LOOK_AHEAD: f64 = 400.0;
/// Metres within which a shot looks round for mechs.
const LOOK_ROUND: f64 = 150.0;
/// However slow it is, nothing flies for longer.
const LONGEST_FLIGHT: u64 = 20 * TICKS_PER_SECOND as u64;

/// A round, a slug, or a cluster of missiles in flight.
#[derive(Clone, Debug)]
pub struct Projectile {
    position: DVec3,
    direction: DVec3,
    speed: f64,
    flown: f64,
    /// Before these ticks it can reach no mech, and no obstacle or building.
    clear_of_mechs_until: u64,
    clear_of_solids_until: u64,
    /// Before this tick it only adds `step` to its position, and the length of that to `flown`.
    coasts_until: u64,
    step: DVec3,
    last_tick: u64,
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
            clear_of_mechs_until: 0,
            clear_of_solids_until: 0,
            coasts_until: 0,
            step: DVec3::ZERO,
            last_tick: 0,
            quarry: None,
            ballistics,
            shot,
        }
    }

    pub(super) fn launched(self, tick: u64, under_thrust: bool, quarry: Option<(u32, DVec3)>) -> Self {
        let speed = self.speed * if under_thrust { LAUNCH_SHARE } else { 1.0 };
        Self { speed, quarry, last_tick: tick + LONGEST_FLIGHT - 1, ..self }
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
    #[inline]
    pub(super) fn fly_projectiles(&mut self) {
        let (tick, projectiles) = (self.state.tick, &mut self.state.projectiles);
        if self.state.crowd.is_upset {
            projectiles.iter_mut().for_each(|it| (it.clear_of_mechs_until, it.coasts_until) = (0, 0));
        }
        let mut all_coast = true;
        for projectile in projectiles {
            if tick < projectile.coasts_until {
                projectile.position += projectile.step;
                projectile.flown += projectile.speed * TICK_SECONDS;
            } else {
                all_coast = false;
            }
        }
        if !all_coast {
            self.fly_those_that_do_not_coast();
        }
    }

    #[inline(never)]
    fn fly_those_that_do_not_coast(&mut self) {
        let (mut projectiles, tick) = (std::mem::take(&mut self.state.projectiles), self.state.tick);
        projectiles.retain_mut(|projectile| tick < projectile.coasts_until || self.fly(projectile));
        self.state.projectiles = projectiles;
    }

    /// Returns whether the shot flies on.
    #[inline(always)]
    fn fly(&mut self, projectile: &mut Projectile) -> bool {
        let (top_speed, tick) = (projectile.ballistics.speed, self.state.tick);
        if projectile.speed < top_speed {
            projectile.speed = (projectile.speed + top_speed * THRUST * TICK_SECONDS).min(top_speed);
        }
        self.seek(projectile);
        let flies_on = self.advance(projectile) && tick < projectile.last_tick;
        let clear_until = projectile.clear_of_mechs_until.min(projectile.clear_of_solids_until);
        if flies_on && projectile.speed == top_speed && projectile.quarry.is_none() && clear_until > tick + 1
        {
            let metres = top_speed * TICK_SECONDS;
            let over_ground = self.site.terrain.metres_aloft(projectile.position, projectile.direction);
            let free_ticks =
                (over_ground.min(projectile.ballistics.reach() - projectile.flown) / metres) as u32;
            projectile.coasts_until = clear_until.min(projectile.last_tick).min(tick + u64::from(free_ticks));
            projectile.step = projectile.direction * metres;
        }
        flies_on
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
        let is_due = self.state.tick >= projectile.clear_of_mechs_until.min(projectile.clear_of_solids_until);
        if is_due && self.is_near_something(projectile) || self.site.terrain.may_have_grounded(end, metres) {
            return self.travel(projectile, metres);
        }
        (projectile.position, projectile.flown) = (end, projectile.flown + metres);
        projectile.flown < projectile.ballistics.reach()
    }

    /// Works out anew for how long a shot is clear, and tells whether it may hit a mech or a solid in this tick.
    #[inline(never)]
    fn is_near_something(&self, projectile: &mut Projectile) -> bool {
        let (terrain, tick, here) = (&self.site.terrain, self.state.tick, projectile.position);
        let (step, is_straight) = (projectile.ballistics.speed * TICK_SECONDS, projectile.quarry.is_none());
        if tick >= projectile.clear_of_solids_until {
            let room = if is_straight {
                LOOK_AHEAD * terrain.first_solid(here, projectile.direction * LOOK_AHEAD).min(1.0)
            } else {
                terrain.clearance(here.truncate())
            };
            projectile.clear_of_solids_until = tick + u64::from((room / step) as u32);
        }
        if tick >= projectile.clear_of_mechs_until {
            let way = projectile.direction.truncate();
            let outruns =
                is_straight && (way * projectile.speed * TICK_SECONDS).length_squared() > STRIDE * STRIDE;
            let is_left_behind =
                |body: &Cylinder| outruns && (here.truncate() - body.centre).dot(way) > body.radius;
            let shooter = projectile.shot.shooter;
            let room = self
                .state
                .crowd
                .clearance(here.truncate(), LOOK_ROUND, |id, body| id != shooter && !is_left_behind(body));
            projectile.clear_of_mechs_until = tick + u64::from((room / (step + STRIDE)) as u32);
        }
        tick >= projectile.clear_of_mechs_until.min(projectile.clear_of_solids_until)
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
