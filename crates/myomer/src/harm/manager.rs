//! The message manager: gathers a tick's hits by shooter, lands them, and staggers the explosions.

use crate::authored::{DamageType, Kind};
use crate::damage::{Blame, same_shooter};
use crate::tick::Tick;
use crate::{Cause, EventKind, Impact, Part, Shot};

const SECONDS_BETWEEN_EXPLOSIONS: f64 = 0.1;

impl Tick<'_> {
    #[inline(always)]
    pub(crate) fn land_hits(&mut self) {
        if self.inbox.is_of(self.state.tick) {
            self.land_volleys();
        }
    }

    #[inline(never)]
    fn land_volleys(&mut self) {
        let mut hits = self.inbox.take();
        let reported = hits.chunk_by_mut(same_shooter).filter_map(|volley| self.land_volley(volley)).last();
        if let Some([east, north, _]) = reported {
            let bearing = libm::atan2(east + 0.0, north + 0.0).to_degrees() + 180.0;
            self.state.damage.report_hit(self.state.tick, bearing);
        }
        self.inbox.put_back(hits);
    }

    /// One shooter's hits. The first fixes the point and the zone for all. Returns their direction, if that is reported.
    fn land_volley(&mut self, volley: &mut [(usize, Impact)]) -> Option<[f64; 3]> {
        let (first, hull) = (volley[0].1, &self.roster.hull);
        let from = self.state.motion.side_of(first.direction);
        let zone = first.zone.unwrap_or_else(|| self.state.damage.pick_zone(hull, self.setup, from));
        volley.sort_unstable_by(|(one_at, one), (next_at, next)| {
            one.shot.damage.total_cmp(&next.shot.damage).then(one_at.cmp(next_at))
        });
        let mut landed = false;
        for (_, impact) in volley.iter_mut() {
            (impact.zone, impact.point) = (Some(zone), first.point);
            let Some(shot) = self.defend(impact.shot) else {
                impact.shot = Shot { explosion: 0, ..impact.shot.share(0) };
                continue;
            };
            (impact.shot, landed) = (shot, true);
            let rammed = shot.damage_type == DamageType::Collision && shot.weapon == 0;
            let cause = if rammed { Cause::Collision } else { Cause::Shot };
            self.land_shot(zone, shot, from, Blame { cause, shooter: Some(shot.shooter) });
        }
        if !landed {
            return None;
        }
        if volley.iter().any(|(_, impact)| impact.shot.explosion != 0) {
            self.stagger_explosions(volley);
        }
        (self.report_hit(None) && from != (0.0, 0.0)).then_some(first.direction)
    }

    /// `from` is the side, as (ahead, right).
    pub(crate) fn land_shot(&mut self, zone: Part, shot: Shot, from: (f64, f64), blame: Blame) {
        let standing = self.state.damage.standing_zone(&self.roster.hull, zone);
        self.events.emit(standing.unwrap_or(zone), EventKind::Hit { shot });
        if shot.heat > 0.0 && self.setup.experience.has_heat() {
            self.scorch(zone, shot.heat);
        }
        self.rock(shot.damage_type, shot.damage, from);
        self.hit_hull(zone, shot.damage_type, shot.damage, blame);
    }

    /// A hit from no direction leaves the bearing of the one before. Returns whether anything is left to report it.
    pub(crate) fn report_hit(&mut self, bearing: Option<f64>) -> bool {
        let damage = &mut self.state.damage;
        let is_reported = damage.has_service(self.roster.index.of_kind(Kind::MessageManager));
        if is_reported {
            damage.report_hit(self.state.tick, bearing.unwrap_or(damage.hit_bearing()));
        }
        is_reported
    }

    #[inline(never)]
    fn stagger_explosions(&mut self, volley: &[(usize, Impact)]) {
        // One bit for each explosion resource.
        let mut seen = [0_u64; (u16::MAX as usize + 1) / 64];
        let mut emitted = 0.0;
        for (_, Impact { shot, point, zone, .. }) in volley {
            let (word, bit) = (usize::from(shot.explosion) / 64, 1 << (shot.explosion % 64));
            if shot.explosion != 0 && seen[word] & bit == 0 {
                seen[word] |= bit;
                let delay = SECONDS_BETWEEN_EXPLOSIONS * emitted;
                self.events.emit(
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
}
