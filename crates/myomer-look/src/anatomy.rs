//! Which zone is which part of a body. A design may name and arrange its zones as it likes.

use myomer::design::Key;
use myomer::{Design, Family, Part};

const MOST_LEGS: usize = 6;

/// Pairs are left, then right.
pub(crate) struct Anatomy {
    pub(crate) core: Option<Part>,
    pub(crate) head: Option<Part>,
    pub(crate) flanks: [Option<Part>; 2],
    pub(crate) arms: [Option<Part>; 2],
    /// Left and right by turns, from the front. An odd one comes last.
    pub(crate) legs: Vec<Option<Part>>,
    /// The first zone that is none of those.
    pub(crate) pack: Option<Part>,
}

impl Anatomy {
    pub(crate) fn of(design: &Design) -> Self {
        let is_named = |zone: Part, word: &str| design.part_name(zone).to_lowercase().contains(word);
        let is_on = |zone: Part, side: &str| {
            design.table(zone).text(Key::Facing) == Some(side) || is_named(zone, side)
        };
        let (mut legs, mut rest): (Vec<_>, Vec<_>) =
            design.parts(Family::ZONE).partition(|zone| design.table(*zone).flag(Key::Leg));

        let head = take(&mut rest, |zone| is_named(zone, "head") || is_named(zone, "cockpit"));
        let is_central = |zone| !is_on(zone, "left") && !is_on(zone, "right");
        let core = take(&mut rest, |zone| is_central(zone) && design.table(zone).flag(Key::Vital))
            .or_else(|| take(&mut rest, is_central))
            .or(design.parts(Family::ZONE).next());
        let sides = ["left", "right"];
        let named_arms = sides.map(|side| take(&mut rest, |zone| is_on(zone, side) && is_named(zone, "arm")));
        let flanks = sides.map(|side| take(&mut rest, |zone| is_on(zone, side)));
        let arms = [0, 1].map(|at| named_arms[at].or_else(|| take(&mut rest, |zone| is_on(zone, sides[at]))));

        let count = legs.len().clamp(2, MOST_LEGS);
        let shared = legs.first().copied().filter(|_| legs.len() == 1);
        let legs = (0..count).map(|at| {
            take(&mut legs, |zone| is_on(zone, sides[at % 2]))
                .or_else(|| take(&mut legs, |_| true))
                .or(shared)
        });
        Self { core, head, flanks, arms, legs: legs.collect(), pack: rest.first().copied() }
    }
}

fn take(zones: &mut Vec<Part>, is_wanted: impl Fn(Part) -> bool) -> Option<Part> {
    zones.iter().position(|zone| is_wanted(*zone)).map(|at| zones.remove(at))
}
