//! Keeps mechs out of obstacles, buildings and each other, and inside the edge.

use glam::DVec2;
use myomer::{DamageType, Impact, Shot};

use super::World;
use super::crowd::{Figure, STRIDE};
use crate::Happening;
use crate::geometry::Cylinder;

/// A slower touch only stops a mech.
const HARMLESS_SPEED: f64 = 4.0;
/// Damage for each (m/s)² of closing speed, against 50 t.
const DAMAGE_PER_SPEED_SQUARED: f64 = 0.04;
/// A mech answers for the other's damage if it brought this share of the closing speed.
const RAMMING_SHARE: f64 = 0.25;
/// Pushed this much further than needed, so that standing still against a wall is no collision.
const CLEARANCE: f64 = 0.01;

/// The deepest overlap of a mech with anything.
struct Overlap {
    /// The way out, as a unit vector.
    away: DVec2,
    depth: f64,
    other: Option<u32>,
}

impl World {
    #[inline]
    pub(super) fn collide(&mut self) {
        let crowd = &mut self.state.crowd;
        if std::mem::take(&mut crowd.is_upset) {
            crowd.figures.iter_mut().for_each(|figure| figure.clear_until = 0);
        }
        for id in 0..self.mechs.len() {
            if self.state.tick >= self.state.crowd.figures[id].clear_until {
                self.look_around(id as u32);
            }
        }
    }

    #[inline(never)]
    fn look_around(&mut self, id: u32) {
        let has_new_roof = self.find_roof(id);
        let (terrain, crowd) = (&self.site.terrain, &self.state.crowd);
        let figure = &crowd.figures[id as usize];
        let Cylinder { centre, radius, .. } = figure.body;
        let to_terrain =
            (terrain.clearance(centre) - radius).min(terrain.half_size - centre.abs().max_element());
        // Two mechs close a gap twice as fast as one.
        let to_mechs = crowd.clearance(centre, 2.0 * to_terrain.max(0.0) + radius, |other, _| other != id);
        let room = to_terrain.min((to_mechs - radius) / 2.0);
        let overlap =
            if room <= 0.0 && figure.is_standing() { self.deepest_overlap(id, figure) } else { None };
        if !terrain.contains(centre) || has_new_roof || overlap.is_some() {
            self.push_back(id, overlap);
        }
        self.state.crowd.figures[id as usize].clear_until = self.state.tick + (room / STRIDE) as u64;
    }

    fn deepest_overlap(&self, id: u32, figure: &Figure) -> Option<Overlap> {
        let Cylinder { centre, radius, bottom, top } = figure.body;
        let feet = figure.footing.roof.map_or(bottom, |roof| roof.max(bottom));
        let mut deepest: Option<Overlap> = None;
        let mut consider = |overlap: Overlap| {
            if deepest.as_ref().is_none_or(|found| overlap.depth > found.depth) {
                deepest = Some(overlap);
            }
        };
        self.site.terrain.near(centre, centre, radius, |solid| {
            if let Some((away, depth)) = solid.overlap(centre, radius).filter(|_| solid.top > feet) {
                consider(Overlap { away, depth, other: None });
            }
        });
        self.state.crowd.near(
            centre,
            centre,
            radius + self.state.crowd.widest,
            |other, Figure { body, .. }| {
                let (offset, apart) = (centre - body.centre, radius + body.radius);
                if other != id
                    && offset.length_squared() < apart * apart
                    && body.top > feet
                    && body.bottom < top
                {
                    // Two in the very same place part sideways.
                    let away = offset.normalize_or(if other < id { DVec2::X } else { DVec2::NEG_X });
                    consider(Overlap { away, depth: apart - offset.length(), other: Some(other) });
                }
            },
        );
        deepest
    }

    #[inline(never)]
    fn push_back(&mut self, id: u32, overlap: Option<Overlap>) {
        let (figure, half_size) = (self.state.crowd.figures[id as usize], self.site.terrain.half_size);
        let (mut placement, mut centre) = (self.mechs[id as usize].pose().placement, figure.body.centre);
        let mut kept = 1.0;
        if let Some(Overlap { away, depth, other }) = overlap {
            let struck = other.map(|other| self.state.crowd.figures[other as usize]);
            // Each of two mechs gives way by the other's share of their mass.
            centre += away
                * (depth * struck.map_or(1.0, |struck| struck.mass / (struck.mass + figure.mass))
                    + CLEARANCE);
            kept *= speed_kept(figure.velocity, away);
            let speed = (struck.map_or(DVec2::ZERO, |struck| struck.velocity) - figure.velocity).dot(away);
            if speed > HARMLESS_SPEED {
                let damage = DAMAGE_PER_SPEED_SQUARED * speed * speed * struck.unwrap_or(figure).mass / 50.0;
                let point = (figure.body.centre - away * figure.body.radius).extend(figure.torso().z);
                let is_rammed =
                    struck.is_some_and(|struck| struck.velocity.dot(away) >= RAMMING_SHARE * speed);
                let shot =
                    Shot::new(other.filter(|_| is_rammed).unwrap_or(id), DamageType::Collision, damage);
                self.hits.add(id, Impact::new(shot, point.into(), away.extend(0.0).into()));
                self.emit(id, Happening::Collision { other, speed });
            }
        }
        let inside = centre.clamp(DVec2::splat(-half_size), DVec2::splat(half_size));
        kept *= speed_kept(figure.velocity, (inside - centre).normalize_or_zero());
        (placement.x, placement.y) = inside.into();
        placement.speed *= kept;
        self.place(id, placement, kept);
    }
}

/// The share of its speed that a mech keeps against a surface that faces `away`: none if it is head on.
fn speed_kept(velocity: DVec2, away: DVec2) -> f64 {
    let head_on = (-velocity.normalize_or_zero().dot(away)).max(0.0);
    1.0 - head_on * head_on
}
