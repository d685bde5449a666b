//! One fight.

use myomer::{Cause, EventKind};
use myomer_arena::{Arena, Happening, Scenario};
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

/// Each design's mech id. They swap from one seed to the next, whichever design was named first.
fn seats(contest: &Contest, designs: [usize; 2], seed: u64) -> [u32; 2] {
    let [a, b] = designs.map(|at| contest.designs[at].hash());
    if (a <= b) == seed.is_multiple_of(2) { [0, 1] } else { [1, 0] }
}

pub(super) fn scenario(contest: &Contest, designs: [usize; 2], seed: u64) -> Scenario {
    let options = &contest.options;
    let mut scenario = Scenario::duel(&contest.designs[designs[0]], &contest.designs[designs[1]], seed);
    (scenario.duration, scenario.ambient) = (options.duration, options.ambient);
    (scenario.ground.light, scenario.ground.fog) = (options.light, options.fog);
    for entrant in &mut scenario.mechs {
        (entrant.pilot, entrant.experience) = (options.pilot, options.experience);
    }
    scenario.mechs.swap(0, seats(contest, designs, seed)[0] as usize);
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
