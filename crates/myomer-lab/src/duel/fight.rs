//! One fight.

use std::io::{self, Write};

use myomer::design::Key;
use myomer::{Cause, Design, EventKind};
use myomer_arena::{Arena, Happening, Recorder, Scenario, Summary, Tally};
use serde::{Deserialize, Serialize};

use super::Contest;

/// How one fight went. Each pair of values is in the order of [`designs`](Self::designs).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fight {
    /// The two designs, by their places in the contest.
    pub designs: [usize; 2],
    /// Its own seed, from which [`Contest::scenario`] sets it up again.
    pub seed: u64,
    /// How long it lasted.
    pub ticks: u64,
    /// The place in the contest of the design that won; none for a draw.
    pub winner: Option<usize>,
    /// What killed each mech, and the vital part that it lost.
    pub deaths: [Option<(Cause, String)>; 2],
    /// The damage that each landed on the other.
    pub damage: [f64; 2],
    /// How often a part of each shut down from heat.
    pub shutdowns: [u64; 2],
    /// How often a weapon of each jammed.
    pub jams: [u64; 2],
}

/// Orders two designs alike whichever is named first, and whatever they are called.
pub(super) fn precedence(design: &Design) -> u64 {
    let mut blueprint = design.blueprint().clone();
    blueprint.mech.set(Key::Name, "any");
    Design::new(blueprint).map_or(0, |nameless| nameless.hash())
}

/// Each design's mech id. An odd seed is the fight of the even one before it, with the places swapped.
fn seats(contest: &Contest, designs: [usize; 2], seed: u64) -> [u32; 2] {
    let [a, b] = designs.map(|at| contest.precedence[at]);
    if (a <= b) == seed.is_multiple_of(2) { [0, 1] } else { [1, 0] }
}

pub(super) fn scenario(contest: &Contest, designs: [usize; 2], seed: u64) -> Scenario {
    let (options, [a, b]) = (&contest.options, designs.map(|at| &contest.designs[at]));
    let mut scenario = Scenario::duel(a, b, seed - seed % 2);
    (scenario.duration, scenario.ambient) = (options.duration, options.ambient);
    (scenario.ground.light, scenario.ground.fog) = (options.light, options.fog);
    scenario.ground.landform = options.ground;
    let restricted = if options.field.is_some() { contest.challengers() } else { 1 };
    for (entrant, at) in scenario.mechs.iter_mut().zip(designs) {
        if at < restricted {
            entrant.forbidden.clone_from(&options.forbid);
        }
        entrant.pilot = options.pilots.get(at).copied().unwrap_or(options.pilot);
        entrant.experience = options.experience;
    }
    scenario.mechs.swap(0, seats(contest, designs, seed)[0] as usize);
    for (entrant, side) in scenario.mechs.iter_mut().zip([-0.5, 0.5]) {
        entrant.position = options.range.map(|metres| [0.0, side * metres]);
    }
    scenario
}

pub(super) fn play(contest: &Contest, designs: [usize; 2], seed: u64) -> Fight {
    let mut arena = Arena::new(&scenario(contest, designs, seed)).expect("the options were checked");
    let (mut shutdowns, mut jams) = ([0; 2], [0; 2]);
    while !arena.is_over() {
        arena.step();
        for event in arena.events() {
            let Happening::Inside(inside) = &event.what else { continue };
            shutdowns[event.mech as usize] += u64::from(matches!(inside.kind, EventKind::Shutdown));
            jams[event.mech as usize] += u64::from(matches!(inside.kind, EventKind::Jammed));
        }
    }
    let seats = seats(contest, designs, seed);
    let deaths = seats.map(|id| {
        let (death, design) = (arena.death(id)?, arena.mechs()[id as usize].design());
        Some((death.cause, death.part.map_or("", |part| design.part_name(part)).to_owned()))
    });
    let winner = match deaths {
        [None, Some(_)] => Some(designs[0]),
        [Some(_), None] => Some(designs[1]),
        _ => None,
    };
    Fight {
        designs,
        seed,
        ticks: arena.tick(),
        winner,
        deaths,
        damage: seats.map(|id| arena.score(id).damage_dealt),
        shutdowns: seats.map(|id| shutdowns[id as usize]),
        jams: seats.map(|id| jams[id as usize]),
    }
}

pub(super) fn record(scenario: &Scenario, to: impl Write) -> io::Result<Summary> {
    let mut arena = Arena::new(scenario).expect("the options were checked");
    let (mut tally, mut recorder) = (Tally::new(&arena), Recorder::new(to, &arena)?);
    while !arena.is_over() {
        arena.step();
        tally.observe(&arena);
        recorder.record(&arena, &tally)?;
    }
    recorder.finish(&arena, &tally)?;
    Ok(tally.summary(&arena))
}
