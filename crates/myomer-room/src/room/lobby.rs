//! Who will fly what, and against whom.

use myomer::design::Key;
use myomer::{Design, Family, Kind, UnknownName};
use myomer_arena::{Climate, Difficulty, Landform, Light, MAX_SECONDS, Pilot, Scenario};

use super::calls::Client;
use super::catalogue::Catalogue;
use super::seat::{Offered, Seat, Side};
use crate::protocol::{Code, Fault, Offer, PilotChoice, Settings, SettingsChoice, Team, TeamChoice};

const LONGEST_CALL_SIGN: usize = 24;
const MOST_BOTS: usize = 8;
/// The key of the design that a seat has brought.
const OWN: &str = "own";

/// What a room starts with.
#[derive(Default)]
pub struct Setup {
    /// With a scenario that has no objectives, no more than it has mechs.
    pub seats: usize,
    /// The mission to play, in place of one that the lobby sets up.
    pub scenario: Option<Scenario>,
    /// Designs that the lobby offers beside the stock.
    pub designs: Vec<Design>,
    /// The seed of every mission.
    pub fixed_seed: Option<u64>,
    /// What the seeds of missions count from, where none is fixed.
    pub first_seed: u64,
}

pub(super) struct Lobby {
    pub(super) seats: Vec<Seat>,
    pub(super) settings: Settings,
    pub(super) bot_sides: [Side; MOST_BOTS],
    pub(super) designs: Vec<Offered>,
    pub(super) fixed_scenario: Option<Scenario>,
    pub(super) catalogue: Catalogue,
    pub(super) fixed_seed: Option<u64>,
    pub(super) first_seed: u64,
    turns: u64,
}

impl Lobby {
    pub(super) fn new(Setup { seats, scenario, designs: given, fixed_seed, first_seed }: Setup) -> Self {
        let stock = myomer_formats::stock_names().iter().filter_map(|name| myomer_formats::stock(name));
        let mut designs: Vec<Offered> = Vec::new();
        for design in stock.chain(given) {
            let is_taken = |key: &str| designs.iter().any(|known| known.offer.key == key);
            designs.push(offered(
                unique(&design.name().to_lowercase().replace(' ', "-"), "-", is_taken),
                design,
            ));
        }
        let usual = usual(&designs);
        let seat = |at: usize| Seat::new(format!("Pilot {}", at + 1), usual.clone());
        let skill = Pilot::Rookie.name();
        Self {
            seats: (0..seats).map(seat).collect(),
            settings: Settings {
                duration: 420.0,
                bots: 1,
                skill,
                light: Light::Day,
                fog: false,
                ground: Landform::Hills,
                climate: Climate::Temperate,
                teams: true,
            },
            bot_sides: Default::default(),
            designs,
            fixed_scenario: scenario,
            catalogue: Catalogue::default(),
            fixed_seed,
            first_seed,
            turns: 0,
        }
    }

    /// The seat that sets up the mission.
    pub(super) fn leader(&self) -> Option<usize> {
        let ranked = self.seats.iter().enumerate().filter_map(|(at, seat)| Some((seat.rank()?, at)));
        ranked.min().map(|(_, at)| at)
    }

    pub(super) fn is_ready(&self) -> bool {
        let is_ready = |seat: &Seat| seat.ready && seat.is_attended();
        let mut placed = self.seats.iter().filter(|seat| seat.has_place());
        self.leader()
            .is_some_and(|leader| is_ready(&self.seats[leader]) && (self.is_lesson() || placed.all(is_ready)))
    }

    /// Nobody is ready for a mission other than the one that they agreed to.
    pub(super) fn unready(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.ready = false);
    }

    pub(super) fn join(&mut self, client: Client, at: usize, choice: PilotChoice) -> Result<(), Fault> {
        let call_sign = choice.call_sign.as_deref().map(str::trim);
        let fits = |text: &str| {
            (1..=LONGEST_CALL_SIGN).contains(&text.chars().count()) && !text.contains(char::is_control)
        };
        if !call_sign.is_none_or(fits) {
            let text = format!("a call sign must be 1 to {LONGEST_CALL_SIGN} characters on one line");
            return Err(Code::BadMessage.because(text));
        }
        let design = choice.design.map(|key| self.find_design(at, &key)).transpose()?;
        let call_sign =
            unique(call_sign.unwrap_or(&self.seats[at].call_sign), " ", |name| self.is_taken(at, name));
        self.turns += 1;
        let seat = &mut self.seats[at];
        seat.call_sign = call_sign;
        design.into_iter().for_each(|design| seat.design = design);
        seat.experience = choice.experience.unwrap_or(seat.experience);
        seat.join(client, self.turns);
        Ok(())
    }

    fn find_design(&self, seat: usize, key: &str) -> Result<Offered, Fault> {
        let all: Vec<&Offered> = self.designs.iter().chain(&self.seats[seat].own_design).collect();
        let keys: Vec<&str> = all.iter().map(|known| known.offer.key.as_str()).collect();
        let found = UnknownName::position(key, &keys).map(|at| all[at].clone());
        found.map_err(|unknown| Code::BadMessage.because(format!("the design {unknown}")))
    }

    /// A mech that fights alone is a team under its own name, so the teams' names are taken too.
    fn is_taken(&self, seat: usize, name: &str) -> bool {
        let others = self.seats.iter().enumerate().filter(|(at, other)| *at != seat && other.is_taken());
        let names = others.map(|(_, other)| other.call_sign.clone());
        let mut names =
            names.chain((0..MOST_BOTS).map(bot_name)).chain(Team::ALL.map(|team| team.name().into()));
        names.any(|taken| taken.to_lowercase() == name.to_lowercase())
    }

    pub(super) fn offer(&mut self, seat: usize, design: Option<Design>, is_chosen: bool) {
        let key = unique(OWN, "-", |key| self.designs.iter().any(|known| known.offer.key == key));
        let seat = &mut self.seats[seat];
        let flies_it = is_chosen || seat.design.offer.key == key;
        seat.own_design = design.map(|design| offered(key, design));
        if flies_it {
            seat.design = seat.own_design.as_ref().unwrap_or(usual(&self.designs)).clone();
        }
    }

    pub(super) fn set(&mut self, choice: SettingsChoice) -> Result<(), Fault> {
        self.check_free()?;
        let skills = &Pilot::NAMES[1..];
        let skill = choice.skill.map(|skill| UnknownName::position(&skill, skills)).transpose();
        let skill = skill.map_err(|unknown| Code::BadMessage.because(format!("the skill {unknown}")))?;
        let (old, old_teams) = (self.settings, self.teams());
        let new = Settings {
            duration: choice.duration.unwrap_or(old.duration),
            // Pilots who ask to fight the bots need one.
            bots: choice.bots.unwrap_or(old.bots.max((choice.teams == Some(true)).into())),
            skill: skill.map_or(old.skill, |found| skills[found]),
            light: choice.light.unwrap_or(old.light),
            fog: choice.fog.unwrap_or(old.fog),
            ground: choice.ground.unwrap_or(old.ground),
            climate: choice.climate.unwrap_or(old.climate),
            teams: choice.teams.unwrap_or(old.teams),
        };
        if !(1.0..=MAX_SECONDS).contains(&new.duration) {
            return Err(Code::BadMessage.because(format!("`duration` must be 1 to {MAX_SECONDS} seconds")));
        }
        if new.bots > MOST_BOTS {
            return Err(Code::BadMessage.because(format!("`bots` must be 0 to {MOST_BOTS}")));
        }
        self.settings = new;
        if choice.teams.is_some() {
            self.seats.iter_mut().for_each(|seat| seat.side = Side::Unchosen);
            self.bot_sides = Default::default();
        }
        if new != old || self.teams() != old_teams {
            self.unready();
        }
        Ok(())
    }

    pub(super) fn set_team(&mut self, choice: TeamChoice) -> Result<(), Fault> {
        self.check_free()?;
        let old_teams = self.teams();
        let side = match (choice.seat, choice.bot) {
            (Some(seat), None) => self.seats.get_mut(seat.wrapping_sub(1)).map(|seat| &mut seat.side),
            (None, Some(bot)) => self.bot_sides[..self.settings.bots].get_mut(bot.wrapping_sub(1)),
            _ => None,
        };
        let nobody =
            || Code::BadMessage.because("`team` needs one `seat` or `bot` that there is, counted from 1");
        *side.ok_or_else(nobody)? = choice.team.map_or(Side::Alone, Side::On);
        if self.teams() != old_teams {
            self.unready();
        }
        Ok(())
    }

    pub(super) fn choose(
        &mut self,
        mission: Option<&str>,
        difficulty: Option<Difficulty>,
    ) -> Result<(), Fault> {
        self.check_free()?;
        let old = self.catalogue.chosen().cloned();
        self.catalogue.choose(mission, difficulty)?;
        if self.catalogue.chosen() != old.as_ref() {
            self.unready();
        }
        Ok(())
    }

    /// The file may name any design that the lobby offers, by its key.
    pub(super) fn bring_mission(&mut self, seat: Option<usize>, file: &str, text: &str) -> Result<(), Fault> {
        self.check_free()?;
        let offered = self.designs.iter().chain(seat.and_then(|seat| self.seats[seat].own_design.as_ref()));
        self.catalogue.bring(
            file,
            text,
            offered.map(|it| (it.offer.key.clone(), it.design.clone())).collect(),
        )?;
        self.unready();
        Ok(())
    }

    fn check_free(&self) -> Result<(), Fault> {
        match self.fixed_scenario {
            Some(_) => Err(Code::NotNow.because("the server's scenario sets the mission")),
            None => Ok(()),
        }
    }

    /// The team of a seat or a bot, whose usual one is given. With no bots to face, pilots usually fight each other.
    pub(super) fn team(&self, side: Side, usual: Team) -> Option<Team> {
        match side {
            Side::Unchosen => (self.settings.teams && self.settings.bots > 0).then_some(usual),
            Side::Alone => None,
            Side::On(team) => Some(team),
        }
    }

    fn teams(&self) -> Vec<Option<Team>> {
        let seats = self.seats.iter().map(|seat| self.team(seat.side, Team::Pilots));
        seats.chain(self.bot_sides.map(|side| self.team(side, Team::Raiders))).collect()
    }
}

fn usual(designs: &[Offered]) -> &Offered {
    designs.iter().find(|known| known.offer.key == "mad-cat").unwrap_or(&designs[0])
}

pub(super) fn bot_name(bot: usize) -> String {
    format!("Raider {}", bot + 1)
}

fn offered(key: String, design: Design) -> Offered {
    let number = |key| design.blueprint().mech.number(key).unwrap_or_default();
    let twists = |torso| design.table(torso).number(Key::TwistRate) > Some(0.0);
    let offer = Offer {
        key,
        name: design.name().to_owned(),
        mass: number(Key::Mass),
        top_speed: number(Key::TopSpeed),
        twists: design.parts(Kind::Torso).any(twists),
        weapons: design.parts(Family::WEAPON).filter_map(|weapon| design.kind(weapon)).collect(),
        look: myomer_look::Look::of(&design),
        faults: myomer_formats::refit::illegality(&design)
            .iter()
            .flat_map(|all| all.split("; "))
            .map(str::to_owned)
            .collect(),
        lost: myomer_formats::import::losses(&design),
    };
    Offered { design, offer }
}

pub(super) fn unique(name: &str, gap: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names =
        (1..).map(|number| if number == 1 { name.to_owned() } else { format!("{name}{gap}{number}") });
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
