//! Stepping many mechs. Once they outgrow the cache, most of a tick is spent waiting for memory,
//! so the next mech's state is fetched while this one works.

use crate::Mech;

/// Fewer mechs than this stay in the cache by themselves.
const CROWD: usize = 48;

impl Mech {
    /// Steps each mech once, and hands it to `after` with its place in the slice.
    ///
    /// The result is that of calling [`step`](Self::step) on each, but hundreds of mechs run faster this way.
    #[inline]
    pub fn step_each(mechs: &mut [Self], mut after: impl FnMut(usize, &mut Self)) {
        for at in 0..mechs.len() {
            if mechs.len() >= CROWD {
                fetch_ahead(&mechs[at + 1..]);
            }
            mechs[at].step();
            after(at, &mut mechs[at]);
        }
    }
}

/// The next mech's arrays are found through its struct, which the call before this one fetched.
fn fetch_ahead(mechs: &[Mech]) {
    fetch(mechs.get(1..2).unwrap_or_default());
    let Some(Mech { state, .. }) = mechs.first() else { return };
    fetch(&state.heat.blocks);
    for numbers in [
        &*state.heat.energy,
        &state.heat.made,
        &state.heat.moved,
        &state.damage.of,
        &state.coolant.amount,
        &state.coolant.flow,
    ] {
        fetch(numbers);
    }
    fetch(&state.weapons);
    fetch(&state.consumers);
    fetch(&state.watchers);
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn fetch<T>(items: &[T]) {
    const CACHE_LINE: usize = 64;
    let Some(sse) = pulp::core_arch::x86::Sse::try_new() else { return };
    for offset in (0..size_of_val(items) + CACHE_LINE - 1).step_by(CACHE_LINE) {
        sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            items.as_ptr().cast::<i8>().wrapping_add(offset),
        );
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn fetch<T>(_: &[T]) {}
