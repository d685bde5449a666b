//! Who will fly what, and against whom.

use std::collections::BTreeSet;

use myomer::design::Key;
use myomer::{Design, Experience, Family, Kind, UnknownName};
use myomer_arena::{Arena, Entrant, Light, MAX_SECONDS, Pilot, Scenario};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::Client;
use crate::Options;
use crate::protocol::{Code, Fault, PilotChoice, SettingsChoice};

const LONGEST_CALL_SIGN: usize = 24;
const MOST_BOTS: usize = 8;
const RESPAWN_SECONDS: f64 = 8.0;

pub(crate) struct Lobby {
    pub(super) seats: Vec<Seat>,
    settings: Settings,
    /// Each with the key that a client chooses it by.
    designs: Vec<(String, Design)>,
    scenario: Option<Scenario>,
    seed: Option<u64>,
}

pub(super) struct Seat {
    pub(super) screens: usize,
    /// The screens that have joined the lobby. A lamp that is left connected keeps nobody waiting.
    joined: BTreeSet<Client>,
    pub(super) ready: bool,
    call_sign: String,
    design: usize,
    experience: Experience,
    /// Its mech in the scenario, if there is one.
    mech: Option<usize>,
}

impl Seat {
    pub(super) fn is_present(&self) -> bool {
        !self.joined.is_empty()
    }

    pub(super) fn leave(&mut self, which: impl Fn(Client) -> bool) {
        self.joined.retain(|client| !which(*client));
        self.ready &= self.is_present();
    }
}

#[derive(Clone, Copy, Serialize)]
struct Settings {
    duration: f64,
    bots: usize,
    skill: &'static str,
    light: Light,
    fog: bool,
    teams: bool,
}

impl Lobby {
    pub(crate) fn new(options: &Options, seats: usize) -> Self {
        let stock = myomer_formats::stock_names().iter().filter_map(|name| myomer_formats::stock(name));
        let mut designs: Vec<(String, Design)> = Vec::new();
        for design in stock.chain(options.designs.iter().cloned()) {
            let key = design.name().to_lowercase().replace(' ', "-");
            designs.push((unique(&key, "-", |key| designs.iter().any(|(known, _)| known == key)), design));
        }
        // Mechs that wait for a pilot come first. Later seats take a bot's place.
        let entrants = options.scenario.as_ref().map_or(&[][..], |scenario| &scenario.mechs);
        let mut mechs: Vec<usize> = (0..entrants.len()).collect();
        mechs.sort_by_key(|id| entrants[*id].pilot != Pilot::None);
        let seat = |at: usize| Seat {
            screens: 0,
            joined: BTreeSet::new(),
            ready: false,
            call_sign: format!("Pilot {}", at + 1),
            design: designs.iter().position(|(key, _)| key == "mad-cat").unwrap_or(0),
            experience: Experience::Veteran,
            mech: mechs.get(at).copied(),
        };
        let skill = Pilot::Rookie.name();
        Self {
            seats: (0..seats).map(seat).collect(),
            settings: Settings {
                duration: 420.0,
                bots: 1,
                skill,
                light: Light::Day,
                fog: false,
                teams: true,
            },
            designs,
            scenario: options.scenario.clone(),
            seed: options.seed,
        }
    }

    /// The seat that sets up the mission.
    pub(super) fn leader(&self) -> Option<usize> {
        self.seats.iter().position(Seat::is_present)
    }

    pub(super) fn is_ready(&self) -> bool {
        self.leader().is_some() && self.seats.iter().all(|seat| seat.ready || !seat.is_present())
    }

    pub(super) fn join(&mut self, client: Client, seat: usize, choice: PilotChoice) -> Result<(), Fault> {
        let call_sign = choice.call_sign.as_deref().map(str::trim);
        let fits = |text: &str| {
            (1..=LONGEST_CALL_SIGN).contains(&text.chars().count()) && !text.contains(char::is_control)
        };
        if !call_sign.is_none_or(fits) {
            let text = format!("a call sign must be 1 to {LONGEST_CALL_SIGN} characters on one line");
            return Err(Code::BadMessage.because(text));
        }
        let keys: Vec<&str> = self.designs.iter().map(|(key, _)| key.as_str()).collect();
        let design = choice.design.map(|key| UnknownName::position(&key, &keys)).transpose();
        let design = design.map_err(|unknown| Code::BadMessage.because(format!("the design {unknown}")))?;
        let seat = &mut self.seats[seat];
        call_sign.into_iter().for_each(|call_sign| call_sign.clone_into(&mut seat.call_sign));
        seat.design = design.unwrap_or(seat.design);
        seat.experience = choice.experience.unwrap_or(seat.experience);
        seat.joined.insert(client);
        Ok(())
    }

    pub(super) fn set(&mut self, choice: SettingsChoice) -> Result<(), Fault> {
        if self.scenario.is_some() {
            return Err(Code::NotNow.because("the server's scenario sets the mission"));
        }
        let skills = &Pilot::NAMES[1..];
        let skill = choice.skill.map(|skill| UnknownName::position(&skill, skills)).transpose();
        let skill = skill.map_err(|unknown| Code::BadMessage.because(format!("the skill {unknown}")))?;
        let old = self.settings;
        let new = Settings {
            duration: choice.duration.unwrap_or(old.duration),
            bots: choice.bots.unwrap_or(old.bots),
            skill: skill.map_or(old.skill, |found| skills[found]),
            light: choice.light.unwrap_or(old.light),
            fog: choice.fog.unwrap_or(old.fog),
            teams: choice.teams.unwrap_or(old.teams),
        };
        if !(1.0..=MAX_SECONDS).contains(&new.duration) {
            return Err(Code::BadMessage.because(format!("`duration` must be 1 to {MAX_SECONDS} seconds")));
        }
        if new.bots > MOST_BOTS {
            return Err(Code::BadMessage.because(format!("`bots` must be 0 to {MOST_BOTS}")));
        }
        self.settings = new;
        Ok(())
    }

    /// The arena for those who are present, and each seat's mech in it.
    pub(super) fn muster(&self) -> Result<(Arena, Vec<Option<u32>>), Fault> {
        let (mut scenario, crew) =
            self.scenario.clone().map_or_else(|| self.skirmish(), |given| self.man(given));
        scenario.seed = self.seed.unwrap_or(scenario.seed);
        Ok((Arena::new(&scenario).map_err(|error| Code::NotNow.because(error))?, crew))
    }

    fn man(&self, mut scenario: Scenario) -> (Scenario, Vec<Option<u32>>) {
        let mechs = self.seats.iter().map(|seat| seat.mech.filter(|_| seat.is_present()));
        mechs.clone().flatten().for_each(|id| scenario.mechs[id].pilot = Pilot::None);
        (scenario, mechs.map(|mech| mech.map(|id| id as u32)).collect())
    }

    fn skirmish(&self) -> (Scenario, Vec<Option<u32>>) {
        let Settings { duration, bots, skill, light, fog, teams } = self.settings;
        let mut scenario = Scenario::new(duration);
        // Any seed will do, so a system with no randomness gets the same ground each time.
        scenario.seed = getrandom::u32().unwrap_or_default().into();
        (scenario.ground.light, scenario.ground.fog, scenario.respawn) = (light, fog, Some(RESPAWN_SECONDS));
        let mut enter = |name: &str, design: usize, experience, pilot, team: &str| {
            let name = unique(name, " ", |name| scenario.mechs.iter().any(|other| other.name == name));
            let mut entrant = Entrant::new(&name, &self.designs[design].1);
            // With no bots to face, pilots on one team would have nobody to fight.
            entrant.team = (teams && bots > 0).then(|| team.to_owned());
            (entrant.experience, entrant.pilot) = (experience, pilot);
            scenario.mechs.push(entrant);
            scenario.mechs.len() as u32 - 1
        };
        let seated = |seat: &Seat| {
            seat.is_present()
                .then(|| enter(&seat.call_sign, seat.design, seat.experience, Pilot::None, "Pilots"))
        };
        let crew = self.seats.iter().map(seated).collect();
        for bot in 0..bots {
            let (name, pilot) = (format!("Raider {}", bot + 1), skill.parse().unwrap_or(Pilot::Bot));
            enter(&name, bot % self.designs.len(), Experience::Expert, pilot, "Raiders");
        }
        (scenario, crew)
    }

    /// The `room` message.
    pub(super) fn describe(&self, phase: &str, flying: impl Fn(usize) -> bool) -> Json {
        let seats = self.seats.iter().enumerate().map(|(at, seat)| {
            let given = self.scenario.as_ref().zip(seat.mech).map(|(scenario, id)| &scenario.mechs[id]);
            let (key, design) = &self.designs[seat.design];
            json!({
                "seat": at + 1,
                "screens": seat.screens,
                "joined": seat.is_present(),
                "ready": seat.ready,
                "flying": flying(at),
                "call_sign": given.map_or(&seat.call_sign, |entrant| &entrant.name),
                "design": given.is_none().then_some(key),
                "design_name": given.map_or(design, |entrant| &entrant.design).name(),
                "experience": given.map_or(seat.experience, |entrant| entrant.experience),
            })
        });
        json!({
            "type": "room",
            "phase": phase,
            "leader": self.leader().map(|seat| seat + 1),
            "seats": seats.collect::<Json>(),
            "settings": self.scenario.is_none().then_some(self.settings),
            "designs": self.designs.iter().map(|(key, design)| offer(key, design)).collect::<Json>(),
        })
    }
}

fn offer(key: &str, design: &Design) -> Json {
    let number = |key| design.blueprint().mech.number(key);
    let twists = |torso| design.table(torso).number(Key::TwistRate) > Some(0.0);
    json!({
        "key": key,
        "name": design.name(),
        "mass": number(Key::Mass),
        "top_speed": number(Key::TopSpeed),
        "twists": design.parts(Kind::Torso).any(twists),
        "weapons": design.parts(Family::WEAPON).map(|weapon| json!(design.kind(weapon))).collect::<Json>(),
    })
}

fn unique(name: &str, gap: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names =
        (1..).map(|number| if number == 1 { name.to_owned() } else { format!("{name}{gap}{number}") });
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
