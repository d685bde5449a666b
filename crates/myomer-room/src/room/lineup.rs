//! Turns the lobby's choices into a scenario, and gives each seat its mech in it.

use myomer::Experience;
use myomer_arena::{Entrant, MissionKind, Pilot, Scenario};

use super::lobby::{Lobby, bot_name, unique};
use super::seat::Seat;
use crate::protocol::Team;

const RESPAWN_SECONDS: f64 = 8.0;

/// A seat's mech in a mission, and the key of its design where the seat chose that.
#[derive(Clone)]
pub(super) struct Assignment {
    pub(super) mech: u32,
    pub(super) design: Option<String>,
}

pub(super) struct Lineup {
    pub(super) scenario: Scenario,
    /// By seat.
    pub(super) crew: Vec<Option<Assignment>>,
}

impl Lineup {
    /// The mechs that no seat flies.
    pub(super) fn bots(&self) -> impl Iterator<Item = &Entrant> {
        let is_flown = |id| self.crew.iter().flatten().any(|assigned| assigned.mech == id);
        self.scenario.mechs.iter().zip(0..).filter(move |(_, id)| !is_flown(*id)).map(|(entrant, _)| entrant)
    }
}

impl Lobby {
    /// The file that the next mission comes from: the server's, or the one that is chosen.
    pub(super) fn scenario(&self) -> Option<&Scenario> {
        self.fixed_scenario.as_ref().or(self.catalogue.scenario())
    }

    /// Whether the next mission is for the leader alone.
    pub(super) fn is_lesson(&self) -> bool {
        self.scenario()
            .is_some_and(|it| it.mission.has_objectives() && it.mission.kind == MissionKind::Lesson)
    }

    /// The next mission, for those of the seats that `goes` and that it has room for. `played` missions came before.
    pub(super) fn lineup(&self, goes: impl Fn(&Seat) -> bool, played: u64) -> Lineup {
        let mut scenario = self.scenario().cloned().unwrap_or_else(|| self.empty_field(played));
        let (mut places, mut crew) = (places(&scenario).into_iter(), Vec::new());
        for (at, seat) in self.seats.iter().enumerate() {
            let goes = goes(seat) && (!self.is_lesson() || self.leader() == Some(at));
            let place = goes.then(|| self.fixed_mech(at).or_else(|| places.next()));
            crew.push(place.and_then(|place| match place {
                Some(mech) => {
                    scenario.mechs[mech as usize].pilot = Pilot::None;
                    Some(Assignment { mech, design: None })
                }
                None => {
                    let (entrant, design) = self.newcomer(seat, &scenario)?;
                    scenario.mechs.push(entrant);
                    Some(Assignment { mech: scenario.mechs.len() as u32 - 1, design })
                }
            }));
        }
        if self.scenario().is_none() {
            scenario.mechs.extend(self.bots());
        }
        scenario.seed = self.fixed_seed.unwrap_or(scenario.seed);
        Lineup { scenario, crew }
    }

    /// Why it cannot start. A pilot who is alone may practise.
    pub(super) fn hindrance(&self, Lineup { scenario, crew }: &Lineup) -> Option<&'static str> {
        let mechs = &scenario.mechs;
        let is_one_team =
            mechs.len() > 1 && mechs.iter().all(|mech| mech.team_name() == mechs[0].team_name());
        (is_one_team && self.scenario().is_none() && crew.iter().any(Option::is_some))
            .then_some("everyone is on one team, with nobody to fight: add a bot or change a team")
    }

    /// In the server's own scenario, unless it has objectives, each seat always has the same mech.
    pub(super) fn fixed_mech(&self, seat: usize) -> Option<u32> {
        let scenario = self.fixed_scenario.as_ref().filter(|it| !it.mission.has_objectives())?;
        places(scenario).get(seat).copied()
    }

    /// A further mech for a seat, with the key of its design, if the scenario takes one.
    pub(super) fn newcomer(&self, seat: &Seat, scenario: &Scenario) -> Option<(Entrant, Option<String>)> {
        let name = unique(&seat.call_sign, " ", |name| scenario.mechs.iter().any(|other| other.name == name));
        match self.scenario() {
            None => {
                let mut entrant = self.own_mech(seat);
                entrant.name = name;
                Some((entrant, Some(seat.design.offer.key.clone())))
            }
            Some(_) => (scenario.mission.has_objectives() && !self.is_lesson())
                .then(|| (scenario.another_seat(&name), None)),
        }
    }

    /// The mech that a seat has chosen for a free fight.
    pub(super) fn own_mech(&self, seat: &Seat) -> Entrant {
        let mut entrant = Entrant::new(&seat.call_sign, &seat.design.design);
        entrant.experience = seat.experience;
        entrant.team = self.team(seat.side, Team::Pilots).map(|team| team.name().to_owned());
        entrant
    }

    fn empty_field(&self, played: u64) -> Scenario {
        let mut scenario = Scenario::new(self.settings.duration);
        // Within 32 bits, so that it is short to type and exact in JavaScript.
        scenario.seed = (self.first_seed.wrapping_add(played) as u32).into();
        (scenario.ground.light, scenario.ground.fog) = (self.settings.light, self.settings.fog);
        scenario.ground.landform = self.settings.ground;
        scenario.set_climate(self.settings.climate);
        scenario.respawn = Some(RESPAWN_SECONDS);
        scenario
    }

    fn bots(&self) -> impl Iterator<Item = Entrant> {
        self.bot_sides[..self.settings.bots].iter().enumerate().map(|(bot, side)| {
            let mut entrant = Entrant::new(&bot_name(bot), &self.designs[bot % self.designs.len()].design);
            entrant.experience = Experience::Expert;
            entrant.pilot = self.settings.skill.parse().unwrap_or(Pilot::Bot);
            entrant.team = self.team(*side, Team::Raiders).map(|team| team.name().to_owned());
            entrant
        })
    }
}

/// The mechs that seats may fly: those that are for people, and then, in a plain fight, the bots'.
fn places(scenario: &Scenario) -> Vec<u32> {
    let seats = scenario.seats();
    let others = (0..scenario.mechs.len() as u32)
        .filter(|id| !seats.contains(id) && !scenario.mission.has_objectives());
    seats.iter().copied().chain(others).collect()
}
