//! Where a shot goes as it leaves its weapon.

use glam::DVec2;
use myomer::{Ballistics, Hud, Kind, Part, Shot};

use super::{Projectile, World};
use crate::evasion::evasion;
use crate::geometry::{along, bearing_of, elevation_of, pointing, turn_between};
use crate::odds::{SEEKER_ERROR, spread};
use crate::{Contact, Happening};

/// The HUD bends shots towards an enemy that the pilot sees within this many degrees of the reticle.
const CONVERGENCE_CONE: f64 = 3.0;
/// The share of a seeker's error that a mark on its quarry takes off.
const MARK_HELP: f64 = 0.5;
/// The share of its speed that counts when a target comes straight on or goes straight away.
const HEAD_ON: f64 = 0.7;
/// A mech in the air has this many times the error.
const AIRBORNE_ERROR: f64 = 1.15;
/// A larger salvo flies as this many clusters.
const MOST_PROJECTILES: u32 = 6;

/// Where a shot is sent, before it strays.
#[derive(Clone, Copy)]
struct Aim {
    bearing: f64,
    elevation: f64,
}

impl World {
    #[inline(never)]
    pub(super) fn shoot(&mut self, id: u32, weapon: Part, shot: Shot) {
        let mech = &self.mechs[id as usize];
        let Some(&ballistics) = mech.design().ballistics(weapon) else { return };
        let (kind, pose) = (mech.design().kind(weapon), mech.pose());
        let reticle = if ballistics.rear {
            Aim { bearing: pose.aim_bearing + 180.0, elevation: -pose.aim_elevation }
        } else {
            Aim { bearing: pose.aim_bearing, elevation: pose.aim_elevation }
        };
        if ballistics.melee {
            return self.strike(id, weapon, shot, reticle.bearing, ballistics.range);
        }

        let is_missile = kind == Some(Kind::MissileLauncher);
        let locked = mech
            .target()
            .filter(|_| is_missile || ballistics.guided)
            .and_then(|target| self.contact(id, target));
        let quarry = locked.filter(|target| ballistics.guided || target.marked);
        let enemy = self.under_reticle(id, &reticle, ballistics.reach());
        let error = self.error_factor(id, &ballistics, is_missile, quarry.or(enemy).as_ref());
        let aim = enemy.map_or(reticle, |enemy| self.converge(id, &ballistics, reticle, &enemy, error));
        let seeker = quarry.map(|quarry| {
            let jamming = self.jamming(id, quarry.mech);
            let marked = if quarry.marked { MARK_HELP * (1.0 - jamming) } else { 0.0 };
            let factor = error * (1.0 + jamming) * (1.0 - marked);
            (quarry.mech, factor * SEEKER_ERROR, factor * self.evasion(id, quarry.mech))
        });

        let (muzzle, stray) = (self.state.crowd.figures[id as usize].torso(), error * spread(kind));
        let pieces = shot.count.clamp(1, MOST_PROJECTILES);
        for piece in 0..pieces {
            let dice = &mut self.state.gunnery[id as usize];
            let direction = pointing(aim.bearing + dice.scatter(stray), aim.elevation + dice.scatter(stray));
            let quarry = seeker.map(|(quarry, error, evasion)| {
                let across = direction.truncate().perp() * (dice.scatter(error) + dice.scatter(evasion));
                (quarry, across.extend(dice.scatter(error)))
            });
            let share = shot.share((shot.count + piece) / pieces);
            let mut projectile = Projectile::new(share, ballistics, muzzle, direction);
            if ballistics.speed == 0.0 {
                self.travel(&mut projectile, ballistics.reach());
                self.emit(id, Happening::Beam { weapon, from: muzzle.into(), to: projectile.position() });
            } else {
                self.state.projectiles.push(projectile.launched(self.state.tick, is_missile, quarry));
            }
        }
    }

    /// What equipment on both sides multiplies every error of a shot by; 1 with none.
    fn error_factor(
        &self,
        id: u32,
        ballistics: &Ballistics,
        is_missile: bool,
        target: Option<&Contact>,
    ) -> f64 {
        let effects = self.mechs[id as usize].effects();
        let (jamming, spotting) =
            target.map_or((0.0, 0.0), |target| (self.jamming(id, target.mech), self.spotting(id, target)));
        let fire_control = if is_missile { effects.guidance * (1.0 - jamming) } else { effects.aim };
        let unsteadiness =
            if self.state.crowd.figures[id as usize].is_airborne { AIRBORNE_ERROR } else { 1.0 };
        (1.0 - ballistics.accuracy)
            * (1.0 - fire_control)
            * (1.0 - spotting)
            * (1.0 + jamming * jamming)
            * unsteadiness
    }

    /// The most metres by which its target's movement puts a shot of `id` off to one side.
    fn evasion(&self, id: u32, target: u32) -> f64 {
        let jump_speed = self.site.profiles[target as usize].jump_speed;
        let [own, target] = [id, target].map(|id| &self.state.crowd.figures[id as usize]);
        let (line, distance) = (target.body.centre - own.body.centre).normalize_and_length();
        let speed = DVec2::new(target.velocity.perp_dot(line), HEAD_ON * target.velocity.dot(line)).length();
        evasion(speed, if target.is_airborne { jump_speed } else { 0.0 }, distance)
    }

    /// The reticle, with what the HUD adds for an enemy under it and what that enemy's movement takes away.
    fn converge(
        &mut self,
        id: u32,
        ballistics: &Ballistics,
        reticle: Aim,
        enemy: &Contact,
        error: f64,
    ) -> Aim {
        let evasion = error * self.evasion(id, enemy.mech);
        let dodged =
            (self.state.gunnery[id as usize].scatter(evasion) / enemy.distance.max(1.0)).to_degrees();
        let error_kept = match self.mechs[id as usize].senses().hud {
            Hud::Steady => (0.5 * error).min(1.0),
            Hud::Flickering => (0.8 * error).min(1.0),
            Hud::Dark => return Aim { bearing: reticle.bearing + dodged, ..reticle },
        };
        let figures = &self.state.crowd.figures;
        let (own, target) = (&figures[id as usize], &figures[enemy.mech as usize]);
        let lead = if ballistics.speed == 0.0 { 0.0 } else { enemy.distance / ballistics.speed };
        let line = target.torso() + (target.velocity * lead).extend(0.0) - own.torso();
        Aim {
            bearing: bearing_of(line.truncate())
                + error_kept * turn_between(enemy.bearing, reticle.bearing)
                + dodged,
            elevation: elevation_of(line) + error_kept * (reticle.elevation - enemy.elevation),
        }
    }

    /// The nearest enemy in sight under the reticle; the locked one, if that is there.
    fn under_reticle(&self, id: u32, &Aim { bearing, elevation }: &Aim, reach: f64) -> Option<Contact> {
        let under_reticle = |other| {
            self.contact(id, other).filter(|contact| {
                let off =
                    turn_between(bearing, contact.bearing).abs().max((contact.elevation - elevation).abs());
                contact.enemy && contact.sighted && off <= CONVERGENCE_CONE
            })
        };
        self.mechs[id as usize].target().and_then(under_reticle).or_else(|| {
            let (ahead, mut nearest) = (along(bearing), None::<Contact>);
            self.around(id, reach, |other, offset| {
                let roughly_ahead = offset.perp_dot(ahead).abs() < 0.1 * offset.dot(ahead);
                if roughly_ahead && offset.length() < nearest.map_or(reach, |found| found.distance) {
                    nearest = under_reticle(other).or(nearest);
                }
            });
            nearest
        })
    }
}
