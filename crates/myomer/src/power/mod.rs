//! Power: generators, and the consumers that tap them.

mod consumer;
mod generator;

pub use consumer::PowerMode;
pub(crate) use consumer::{Consumer, ConsumerState, Power};
pub(crate) use generator::{Generator, GeneratorState, Running};

/// Takes a tick off a timer, and tells whether it has run out.
#[inline(always)]
pub(crate) fn count_down(timer: &mut u32) -> bool {
    *timer = timer.saturating_sub(1);
    *timer == 0
}
