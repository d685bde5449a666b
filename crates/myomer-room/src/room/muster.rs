//! Turns the lobby's choices into an arena.

use myomer::Experience;
use myomer_arena::{Arena, Entrant, Pilot, Scenario};

use super::lobby::{Lobby, bot_name};
use super::seat::Seat;
use crate::protocol::{Code, Fault, Team};

const RESPAWN_SECONDS: f64 = 8.0;

/// A seat's mech in a mission, and the key of its design.
#[derive(Clone)]
pub(super) struct Berth {
    pub(super) mech: u32,
    pub(super) design: Option<String>,
}

impl Lobby {
    /// The arena for the seats that are `going`, and each one's mech in it. `played` missions came before.
    pub(super) fn muster(&self, going: &[bool], played: u64) -> Result<(Arena, Vec<Option<Berth>>), Fault> {
        if let Some(hindrance) = self.hindrance(going) {
            return Err(Code::NotNow.because(hindrance));
        }
        let mut scenario = self.scenario.clone().unwrap_or_else(|| self.empty_field(played));
        let mut seated = |(seat, goes): (&Seat, &bool)| {
            goes.then(|| match seat.mech {
                Some(mech) => {
                    scenario.mechs[mech as usize].pilot = Pilot::None;
                    Berth { mech, design: None }
                }
                None => {
                    scenario.mechs.push(self.entrant(seat));
                    Berth {
                        mech: scenario.mechs.len() as u32 - 1,
                        design: Some(seat.design.offer.key.clone()),
                    }
                }
            })
        };
        let crew = self.seats.iter().zip(going).map(&mut seated).collect();
        if self.scenario.is_none() {
            scenario.mechs.extend(self.bots());
        }
        scenario.seed = self.fixed_seed.unwrap_or(scenario.seed);
        Ok((Arena::new(&scenario).map_err(|error| Code::NotNow.because(error))?, crew))
    }

    /// Why the seats that are `going` cannot start. A pilot who is alone may practise.
    pub(super) fn hindrance(&self, going: &[bool]) -> Option<&'static str> {
        let pilots =
            self.seats.iter().zip(going).filter(|(_, goes)| **goes).map(|(seat, _)| self.entrant(seat));
        let mechs: Vec<Entrant> = pilots.chain(self.bots()).collect();
        let is_one_team =
            mechs.len() > 1 && mechs.iter().all(|mech| mech.team_name() == mechs[0].team_name());
        (is_one_team && self.scenario.is_none() && going.contains(&true))
            .then_some("everyone is on one team, with nobody to fight: add a bot or change a team")
    }

    fn empty_field(&self, played: u64) -> Scenario {
        let mut scenario = Scenario::new(self.settings.duration);
        // Within 32 bits, so that it is short to type and exact in JavaScript.
        scenario.seed = (self.first_seed.wrapping_add(played) as u32).into();
        (scenario.ground.light, scenario.ground.fog) = (self.settings.light, self.settings.fog);
        scenario.set_climate(self.settings.climate);
        scenario.respawn = Some(RESPAWN_SECONDS);
        scenario
    }

    /// The mech that a seat would fly in the next mission.
    pub(super) fn entrant(&self, seat: &Seat) -> Entrant {
        if let Some((scenario, mech)) = self.scenario.as_ref().zip(seat.mech) {
            return scenario.mechs[mech as usize].clone();
        }
        let mut entrant = Entrant::new(&seat.call_sign, &seat.design.design);
        entrant.experience = seat.experience;
        entrant.team = self.team(seat.side, Team::Pilots).map(|team| team.name().to_owned());
        entrant
    }

    /// The mechs of the next mission that no seat would fly.
    pub(super) fn bots(&self) -> Vec<Entrant> {
        if let Some(scenario) = &self.scenario {
            let is_free = |id: u32| !self.seats.iter().any(|seat| seat.has_place() && seat.mech == Some(id));
            let free = scenario.mechs.iter().zip(0..).filter(|(_, id)| is_free(*id));
            return free.map(|(entrant, _)| entrant.clone()).collect();
        }
        let bots = self.bot_sides[..self.settings.bots].iter().enumerate().map(|(bot, side)| {
            let mut entrant = Entrant::new(&bot_name(bot), &self.designs[bot % self.designs.len()].design);
            entrant.experience = Experience::Expert;
            entrant.pilot = self.settings.skill.parse().unwrap_or(Pilot::Bot);
            entrant.team = self.team(*side, Team::Raiders).map(|team| team.name().to_owned());
            entrant
        });
        bots.collect()
    }
}
