//! Power: generators, and the consumers that tap them.

mod consumer;
mod generator;

pub use consumer::PowerMode;
pub(crate) use consumer::{Consumer, ConsumerState, Power};
pub(crate) use generator::{Generator, GeneratorState, Running};

use crate::state::State;

/// Takes a tick off a timer, and tells whether it has run out.
#[inline(always)]
pub(crate) fn count_down(timer: &mut u32) -> bool {
    *timer = timer.saturating_sub(1);
    *timer == 0
}

impl State {
    #[inline(always)]
    fn power_timers(&mut self, mut visit: impl FnMut(&mut u32)) {
        let restarting = |generator: &&mut GeneratorState| {
            matches!(generator.running, Running::Starting | Running::Shorted)
        };
        self.generators.iter_mut().filter(restarting).for_each(|generator| visit(&mut generator.timer));
        let starting = |consumer: &&mut ConsumerState| consumer.power == Power::Starting;
        self.consumers.iter_mut().filter(starting).for_each(|consumer| visit(&mut consumer.timer));
    }

    /// Finds how long it is until a timer runs out, which is when phases 2 and 3 next have more to do than count.
    pub(crate) fn plan_quiet_ticks(&mut self) {
        let mut soonest = None;
        self.power_timers(|timer| soonest = Some(soonest.map_or(*timer, |sooner: u32| sooner.min(*timer))));
        self.quiet_ticks = soonest.unwrap_or(0).saturating_sub(1);
        self.unsettled |= soonest.is_some() && self.quiet_ticks == 0;
    }

    #[inline(never)]
    pub(crate) fn run_power_timers(&mut self) {
        self.power_timers(|timer| *timer -= 1);
        self.unsettled = count_down(&mut self.quiet_ticks);
    }
}
