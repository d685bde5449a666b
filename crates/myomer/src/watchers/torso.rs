//! The torso, which twists and elevates the aim.

use crate::design::Key;
use crate::design::roster::Directory;
use crate::ids::WatcherId;
use crate::power::Power;
use crate::step::Tick;
use crate::{Part, TICK_SECONDS};

#[derive(Debug)]
pub(crate) struct Torso {
    pub(crate) part: Part,
    pub(crate) watcher: WatcherId,
    twist: Joint,
    elevation: Joint,
}

#[derive(Debug)]
struct Joint {
    rate: f64,
    limit: f64,
}

impl Joint {
    fn turn(&self, angle: &mut f64, effort: f64) {
        *angle = (*angle + effort * self.rate * TICK_SECONDS).clamp(-self.limit, self.limit);
    }
}

impl Torso {
    pub(crate) fn new(index: &Directory, part: Part) -> Self {
        let joint =
            |rate, limit| Joint { rate: index.number_of(part, rate), limit: index.number_of(part, limit) };
        Self {
            part,
            watcher: index.watcher(part),
            twist: joint(Key::TwistRate, Key::TwistLimit),
            elevation: joint(Key::ElevationRate, Key::ElevationLimit),
        }
    }
}

impl Tick<'_> {
    #[inline(always)]
    pub(crate) fn aim_torsos(&mut self) {
        let state = &mut *self.state;
        if state.controls.twist == 0.0 && state.controls.elevate == 0.0 {
            return;
        }
        for torso in &self.roster.torsos {
            let now = &mut state.watchers[torso.watcher];
            if now.power == Power::Ready {
                let health = 1.0 - state.damage.of[torso.part];
                torso.twist.turn(&mut now.twist, state.controls.twist * health);
                torso.elevation.turn(&mut now.elevation, state.controls.elevate * health);
            }
        }
    }
}
