//! Who can see whom: by eye, by searchlight, by thermal sight and by radar.

use glam::DVec2;
use myomer::Senses;

use super::World;
use crate::Contact;
use crate::geometry::{bearing_of, elevation_of, turn_between};
use crate::ground::CLEAR_DAY;

const SEARCHLIGHT_HALF_ANGLE: f64 = 30.0;
/// A lit searchlight is seen from this many times further than it shows anything.
const GIVEAWAY: f64 = 2.5;

impl World {
    /// Every living mech that the pilot of `id` can see or has on radar, nearest first.
    pub(crate) fn contacts(&self, id: u32) -> Vec<Contact> {
        let (senses, mut contacts) = (self.mechs[id as usize].senses(), Vec::new());
        self.around(id, senses.radar_range.max(CLEAR_DAY), |other, _| {
            contacts.extend(self.sense(id, || senses, other))
        });
        contacts
            .sort_by(|one, other| one.distance.total_cmp(&other.distance).then(one.mech.cmp(&other.mech)));
        contacts
    }

    /// What the pilot of `id` knows of the mech `other`: nothing, if it is dead or neither seen nor on radar.
    pub(crate) fn contact(&self, id: u32, other: u32) -> Option<Contact> {
        self.sense(id, || self.mechs[id as usize].senses(), other)
    }

    /// Whether nothing stands between the torso of `id` and a point.
    pub(crate) fn has_line_to(&self, id: u32, point: [f64; 3]) -> bool {
        let eye = self.state.crowd.figures[id as usize].torso();
        // Just short of it, so that a point on a surface counts as seen.
        !self.site.terrain.blocks(eye, (glam::DVec3::from(point) - eye) * 0.995)
    }

    pub(crate) fn nearest_enemy(&self, id: u32) -> Option<Contact> {
        let senses = self.mechs[id as usize].senses();
        let farthest = senses.radar_range.max(CLEAR_DAY);
        // Near first, so that a crowd costs no more than a duel.
        [farthest / 4.0, farthest / 2.0, farthest].into_iter().find_map(|reach| {
            let mut nearest: Option<Contact> = None;
            self.around(id, reach, |other, offset| {
                if self.are_enemies(id, other)
                    && offset.length() < nearest.map_or(reach, |found| found.distance)
                {
                    nearest = self.sense(id, || senses, other).or(nearest);
                }
            });
            nearest
        })
    }

    /// The enemy after the locked one, going outwards from the reticle.
    pub(crate) fn next_in_view(&self, id: u32) -> Option<u32> {
        let mech = &self.mechs[id as usize];
        let off_reticle = |contact: &Contact| turn_between(mech.pose().aim_bearing, contact.bearing).abs();
        let mut enemies: Vec<Contact> =
            self.contacts(id).into_iter().filter(|contact| contact.enemy).collect();
        enemies.sort_by(|one, other| off_reticle(one).total_cmp(&off_reticle(other)));
        let next = enemies
            .iter()
            .position(|contact| Some(contact.mech) == mech.target())
            .map_or(0, |locked| locked + 1);
        enemies.get(next).or(enemies.first()).map(|contact| contact.mech)
    }

    pub(super) fn around(&self, id: u32, reach: f64, mut visit: impl FnMut(u32, DVec2)) {
        let here = self.state.crowd.figures[id as usize].body.centre;
        self.state.crowd.near(here, here, reach, |other, figure| {
            if other != id {
                visit(other, figure.body.centre - here);
            }
        });
    }

    /// What `id` knows of `other` with no help from marks or its network.
    pub(super) fn own_contact(&self, id: u32, other: u32) -> Option<Contact> {
        self.sense_with(id, || self.mechs[id as usize].senses(), other, |_| false)
    }

    fn sense(&self, id: u32, senses: impl Fn() -> Senses, other: u32) -> Option<Contact> {
        self.sense_with(id, senses, other, |is_marked| {
            is_marked
                || self
                    .linked_to(id)
                    .any(|(mate, _)| mate == other || self.own_contact(mate, other).is_some())
        })
    }

    /// `senses` are asked for only where the eye is not enough. `is_reported` says whether others tell of a mech
    /// that `id` cannot make out, given whether that is marked.
    #[inline]
    fn sense_with(
        &self,
        id: u32,
        senses: impl Fn() -> Senses,
        other: u32,
        is_reported: impl FnOnce(bool) -> bool,
    ) -> Option<Contact> {
        let figures = &self.state.crowd.figures;
        let seen = figures.get(other as usize).filter(|figure| figure.is_standing() && other != id)?;
        let line = seen.torso() - figures[id as usize].torso();
        let (distance, bearing) = (line.truncate().length(), bearing_of(line.truncate()));
        let ground = self.site.terrain.ground();
        let stands_out = || {
            let (senses, shows) = (senses(), self.mechs[other as usize].senses());
            let pose = self.mechs[id as usize].pose();
            let in_beam =
                senses.searchlight && turn_between(pose.aim_bearing, bearing).abs() <= SEARCHLIGHT_HALF_ANGLE;
            in_beam && distance <= ground.searchlight_range()
                || shows.searchlight && distance <= (GIVEAWAY * ground.searchlight_range()).min(CLEAR_DAY)
                || senses.thermal_sight && distance <= ground.thermal_range(shows.signature)
        };
        let sighted = (distance <= ground.sight_range() || distance <= CLEAR_DAY && stands_out())
            && self.has_line_to(id, seen.torso().into());
        let (enemy, marked) = (self.are_enemies(id, other), seen.marked_until > self.state.tick);
        let is_known = sighted
            || distance <= senses().radar_range * (1.0 - self.jamming(id, other))
            || distance <= CLEAR_DAY && is_reported(marked && enemy);
        is_known.then(|| Contact {
            mech: other,
            enemy,
            sighted,
            position: seen.body.centre.into(),
            distance,
            bearing,
            elevation: if line.z == 0.0 { 0.0 } else { elevation_of(line) },
            velocity: seen.velocity.into(),
            height: seen.body.bottom,
            marked,
            profile: sighted.then(|| self.site.profiles[other as usize]),
        })
    }
}
