//! Phase 8, the message manager: gathers a tick's hits by shooter, lands them, and staggers the explosions.

use super::{Blame, Cause, DamageRecord, DamageStream};
use crate::ids::Id;
use crate::step::Tick;
use crate::{DamageType, EventKind, Kind, Mech, Part, Rules, Shot};

const SECONDS_BETWEEN_EXPLOSIONS: f64 = 0.1;

/// A shot that has reached a mech.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The shot, from the shooter's `fired` event.
    pub shot: Shot,
    /// The zone that it hit. With `None`, area and direction decide.
    pub zone: Option<Part>,
    /// Where it hit, in metres east, north and up. It is only passed on to the explosions.
    pub point: [f64; 3],
    /// The way that it was travelling, of any length. All zeros is no direction.
    pub direction: [f64; 3],
}

impl Impact {
    /// A hit whose zone is left to area and direction.
    pub fn new(shot: Shot, point: [f64; 3], direction: [f64; 3]) -> Self {
        Self { shot, zone: None, point, direction }
    }
}

/// One tick's hits on all of a host's mechs, on their way to the victims.
///
/// A host needs it only to honour [`Rules::first_victim_takes_all`], which spans mechs.
#[derive(Clone, Debug, Default)]
pub struct Hits(Vec<(u32, Impact)>);

impl Hits {
    /// Adds a hit on the mech with the id `victim`.
    pub fn add(&mut self, victim: u32, impact: Impact) {
        self.0.push((victim, impact));
    }

    /// Takes the hits out, shooter by shooter, each with the victim that it goes to.
    pub fn drain(&mut self, rules: &Rules) -> impl Iterator<Item = (u32, Impact)> {
        self.0.sort_by_key(|(_, impact)| impact.shot.shooter);
        if rules.first_victim_takes_all {
            for volley in self.0.chunk_by_mut(|(_, one), (_, next)| one.shot.shooter == next.shot.shooter) {
                let Some(&(first_victim, first)) = volley.iter().find(|(_, hit)| hit.is_from_weapon()) else {
                    continue;
                };
                for hit in volley.iter_mut().filter(|(_, hit)| hit.is_from_weapon()) {
                    *hit = (first_victim, Impact { shot: hit.1.shot, ..first });
                }
            }
        }
        self.0.drain(..)
    }
}

impl Impact {
    fn is_from_weapon(&self) -> bool {
        self.shot.weapon != 0
    }
}

/// The hits of the present tick, each with its place in the order of arrival.
#[derive(Debug, Default)]
pub(crate) struct Inbox {
    hits: Vec<(usize, Impact)>,
    /// The tick that they belong to.
    tick: u64,
}

/// A derived clone would leave out the room that was made for the impacts that wait.
impl Clone for Inbox {
    fn clone(&self) -> Self {
        let mut hits = Vec::with_capacity(self.hits.capacity());
        hits.extend(&self.hits);
        Self { hits, tick: self.tick }
    }
}

impl Inbox {
    /// Called as commands are queued, so that the tick need not allocate.
    pub(crate) fn make_room(&mut self, hits: usize) {
        self.hits.reserve(hits.saturating_sub(self.hits.len()));
    }

    pub(crate) fn add(&mut self, tick: u64, impact: Impact) {
        if std::mem::replace(&mut self.tick, tick) != tick {
            self.hits.clear();
        }
        self.hits.push((self.hits.len(), impact));
    }

    pub(crate) fn clear(&mut self) {
        self.hits.clear();
        self.tick = 0;
    }
}

fn same_shooter(one: &(usize, Impact), next: &(usize, Impact)) -> bool {
    one.1.shot.shooter == next.1.shot.shooter
}

impl Tick<'_> {
    #[inline(always)]
    pub(crate) fn gather_damage(&mut self) {
        if self.inbox.tick == self.state.tick {
            self.land_hits();
        }
        if self.state.damage.bins_at_risk {
            self.cook_bins();
        }
    }

    #[inline(never)]
    fn land_hits(&mut self) {
        let mut hits = std::mem::take(&mut self.inbox.hits);
        hits.sort_unstable_by_key(|(arrival, impact)| (impact.shot.shooter, *arrival));
        hits.chunk_by_mut(same_shooter).for_each(|volley| self.land_volley(volley));
        self.inbox.hits = hits;
    }

    /// One shooter's hits. The first fixes the point and the zone for all.
    fn land_volley(&mut self, volley: &mut [(usize, Impact)]) {
        let first = volley[0].1;
        let from = self.side_of(first.direction);
        let zone = first.zone.unwrap_or_else(|| self.pick_zone(from));
        volley.sort_unstable_by(|(one_at, one), (next_at, next)| {
            one.shot.damage.total_cmp(&next.shot.damage).then(one_at.cmp(next_at))
        });
        for (_, impact) in volley.iter_mut() {
            (impact.zone, impact.point) = (Some(zone), first.point);
            let shot = impact.shot;
            let cause =
                if shot.damage_type == DamageType::Collision { Cause::Collision } else { Cause::Shot };
            self.emit(self.standing_zone(zone).unwrap_or(zone), EventKind::Hit { shot });
            self.state.rock(self.roster, shot.damage_type, shot.damage, from);
            self.hit_hull(zone, shot.damage_type, shot.damage, Blame { cause, shooter: Some(shot.shooter) });
        }
        self.stagger_explosions(volley);
        let reported = self.state.has_service(self.roster.index.of_kind(Kind::MessageManager));
        if reported && first.is_from_weapon() && from != (0.0, 0.0) {
            let [east, north, _] = first.direction;
            self.state.damage.reported_at = self.state.tick;
            self.state.damage.reported_bearing = libm::atan2(east + 0.0, north + 0.0).to_degrees() + 180.0;
        }
    }

    fn stagger_explosions(&mut self, volley: &[(usize, Impact)]) {
        // One bit for each explosion resource.
        let mut seen = [0_u64; (u16::MAX as usize + 1) / 64];
        let mut emitted = 0.0;
        for (_, Impact { shot, point, zone, .. }) in volley {
            let (word, bit) = (usize::from(shot.explosion) / 64, 1 << (shot.explosion % 64));
            if shot.explosion != 0 && seen[word] & bit == 0 {
                seen[word] |= bit;
                let delay = SECONDS_BETWEEN_EXPLOSIONS * emitted;
                self.emit(
                    *zone,
                    EventKind::Explosion {
                        resource: shot.explosion,
                        point: *point,
                        shooter: shot.shooter,
                        delay,
                    },
                );
                emitted += 1.0;
            }
        }
    }

    /// The side that a shot travelling in `direction` comes from, as (ahead, right).
    fn side_of(&self, [east, north, _]: [f64; 3]) -> (f64, f64) {
        let (motion, length) = (&self.state.motion, libm::hypot(east, north));
        if length == 0.0 {
            return (0.0, 0.0);
        }
        let (east, north) = (-east / length, -north / length);
        (east * motion.east + north * motion.north, east * motion.north - north * motion.east)
    }
}

impl Mech {
    /// The damage streams of the tick just run: one for each shooter that hit this mech in it.
    pub fn damage_streams(&self) -> Vec<DamageStream> {
        let hits = if self.inbox.tick == self.state.tick { self.inbox.hits.as_slice() } else { &[] };
        let first_zone = self.roster().index.zones[0].index();
        let streams = hits.chunk_by(same_shooter).map(|volley| {
            let first = volley[0].1;
            let records = volley.iter().map(|(_, Impact { shot, .. })| DamageRecord {
                damage_type: shot.damage_type,
                amount: shot.damage as f32,
                subsystem: shot.weapon.into(),
            });
            DamageStream {
                point: first.point.map(|metres| metres as f32),
                zone: first.zone.map_or(0, |zone| zone.index() - first_zone) as u32,
                shooter: first.shot.shooter,
                records: records.collect(),
            }
        });
        streams.collect()
    }
}
