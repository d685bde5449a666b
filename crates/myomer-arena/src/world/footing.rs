//! Tells each mech what it stands on and in: the ground, a roof, or water.

use glam::DVec2;
use myomer::{Command, Flight, Placement, Pose, Surface};

use super::World;

/// Metres by which a mech may be under a roof and still come down on it. It falls less in a tick.
const LEDGE: f64 = 1.0;
/// Immersion is measured every so many ticks and in so many steps, so that wading gives few commands.
const SOUNDING_TICKS: u64 = 8;
const IMMERSION_STEPS: f64 = 20.0;

impl World {
    /// A mech follows a plane by itself, and so is told only when it has come on to another.
    #[inline]
    pub(super) fn follow_the_ground(&mut self) {
        if self.site.terrain.is_level() {
            return;
        }
        for id in 0..self.mechs.len() {
            let figure = &self.state.crowd.figures[id];
            if figure.footing.roof.is_none()
                && figure.footing.facet != Some(self.site.terrain.facet(figure.body.centre))
            {
                self.give_ground(id as u32, figure.body.centre);
            }
        }
    }

    #[inline(never)]
    fn give_ground(&mut self, id: u32, place: DVec2) {
        let (terrain, footing) = (&self.site.terrain, &mut self.state.crowd.figures[id as usize].footing);
        let surface = footing.roof.map_or_else(|| terrain.surface(place.into()), Surface::level);
        // A mech that walks into a cliff keeps the plane that it had, so it is told again.
        footing.facet = (!surface.is_cliff()).then(|| terrain.facet(place));
        self.tell(id, Command::SetGround(surface));
    }

    /// Returns whether the roof under a mech has changed, which the mech then has to be told.
    pub(super) fn find_roof(&mut self, id: u32) -> bool {
        let (terrain, figure) = (&self.site.terrain, &mut self.state.crowd.figures[id as usize]);
        let (body, mut roof) = (figure.body, None::<f64>);
        // On a hillside, a mech can walk on to a roof.
        if body.bottom > 0.0 || !terrain.is_level() {
            terrain.near(body.centre, body.centre, body.radius, |solid| {
                if solid.top <= body.bottom + LEDGE
                    && solid.distance(body.centre) < body.radius
                    && solid.top > roof.unwrap_or_else(|| terrain.height(body.centre.into()))
                {
                    roof = Some(solid.top);
                }
            });
        }
        std::mem::replace(&mut figure.footing.roof, roof) != roof
    }

    /// Puts a mech in a place, over what is under it there, with a share of its sideways speed kept.
    pub(super) fn place(&mut self, id: u32, placement: Placement, sideways_kept: f64) {
        let (mech, is_level) = (&self.mechs[id as usize], self.site.terrain.is_level());
        let Pose { height, climb, sideways, .. } = mech.pose();
        let roof = self.state.crowd.figures[id as usize].footing.roof;
        let ground = if is_level { roof.unwrap_or(0.0) } else { mech.surface().height };
        let mut flight = Flight::default();
        (flight.height, flight.ground) = (height.max(ground), ground);
        (flight.climb, flight.sideways) = (climb, sideways * sideways_kept);
        self.tell(id, Command::PlaceAt(placement, flight));
        if !is_level {
            self.give_ground(id, DVec2::new(placement.x, placement.y));
        }
    }

    pub(super) fn sound_the_water(&mut self) {
        if !self.state.tick.is_multiple_of(SOUNDING_TICKS) || !self.site.terrain.has_water() {
            return;
        }
        for id in 0..self.mechs.len() as u32 {
            let figure = &mut self.state.crowd.figures[id as usize];
            let (terrain, place) = (&self.site.terrain, figure.body.centre.into());
            let depth = terrain.water_depth(place) - (figure.body.bottom - terrain.height(place));
            let steps = ((depth / figure.height).clamp(0.0, 1.0) * IMMERSION_STEPS + 0.5) as u32;
            let immersion = f64::from(steps) / IMMERSION_STEPS;
            if std::mem::replace(&mut figure.footing.immersion, immersion) != immersion {
                self.tell(id, Command::Immerse(immersion));
            }
        }
    }
}
