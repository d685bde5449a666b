//! Our bots in a host's own world: the host's ground, and what the host lets a bot know.

use myomer::design::Range;
use myomer::{Command, Design, Mech};
use myomer_arena::{
    Bot, Building, Contact, Controller, DECISION_TICKS, Goal, Ground, MAX_MECHS, Observation, Obstacle,
    Pilot, Pool, Profile, Relief, Terrain,
};
use serde::{Deserialize, Serialize};

use crate::{Error, tables};

const METRES: Range = Range::within(-1e6, 1e6);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Features {
    obstacles: Vec<Obstacle>,
    buildings: Vec<Building>,
    pools: Vec<Pool>,
    water_level: Option<f64>,
}

fn within(name: &str, range: Range, values: &[f64]) -> Result<(), Error> {
    let objection = values.iter().find_map(|value| range.objection(*value));
    objection.map_or(Ok(()), |objection| Err(Error::Bad(format!("`{name}` {objection}"))))
}

/// A square of ground from its heights, of which level ground has none, and a JSON table of what is on it.
pub fn terrain(size: f64, heights: &[f64], features: &str) -> Result<Terrain, Error> {
    let Features { obstacles, buildings, pools, water_level } = tables::options(features)?;
    let mut ground = Ground::default();
    (ground.obstacles, ground.buildings, ground.pools, ground.water_level) =
        (obstacles, buildings, pools, water_level);
    ground.relief =
        Some(Relief::new(size, if heights.is_empty() { &[0.0; 4] } else { heights }).map_err(Error::bad)?);
    ground.size = Some(size);
    ground.objection().map_or_else(|| Ok(Terrain::new(&ground)), |objection| Err(Error::Bad(objection)))
}

/// The command that stands a mech on the ground where it is.
pub fn footing(terrain: &Terrain, mech: &Mech) -> Command {
    let at = mech.pose().placement;
    Command::SetGround(terrain.surface([at.x, at.y]))
}

/// Where the line between two points first meets the terrain.
pub fn cast(terrain: &Terrain, from: [f64; 3], to: [f64; 3]) -> Result<Option<[f64; 3]>, Error> {
    within("from", METRES, &from).and(within("to", METRES, &to)).map(|()| terrain.cast(from, to))
}

/// Another mech, as a host tells a bot of it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Sighting {
    /// The host's number for it.
    pub id: u32,
    /// Metres east, north and up, of its feet.
    pub position: [f64; 3],
    /// Metres a second east and north.
    pub velocity: [f64; 2],
    /// It is on the bot's side.
    pub friend: bool,
    /// The host's fog or night hides it, so that it is only a blip. The terrain hides it by itself.
    pub hidden: bool,
}

/// A bot with what it has been told since it was last asked.
#[derive(Clone, Debug)]
pub struct HostedBot {
    bot: Bot,
    design: Design,
    sightings: Vec<(Sighting, Option<Profile>)>,
    /// The profile of each design that it has seen, by the design's hash.
    profiles: Vec<(u64, Profile)>,
    goal: Option<Goal>,
    decided_at: Option<u64>,
    contacts: Vec<Contact>,
    commands: Vec<Command>,
}

impl HostedBot {
    /// A pilot, by its name in a scenario, for this mech, whose seed and id fix its dice.
    pub fn new(pilot: &str, mech: &Mech) -> Result<Self, Error> {
        let pilot: Pilot =
            pilot.parse().map_err(|unknown| Error::UnknownName(format!("the pilot {unknown}")))?;
        let (design, setup) = (mech.design().clone(), mech.setup());
        let bot = Bot::new(pilot, &design, setup.seed, setup.id)
            .ok_or_else(|| Error::bad("the pilot `none` is no bot"))?;
        let (sightings, profiles, contacts, commands) = Default::default();
        Ok(Self { bot, design, sightings, profiles, goal: None, decided_at: None, contacts, commands })
    }

    /// Tells it of a mech, for its next decision. Without a design, it takes that for a match of its own.
    pub fn see(&mut self, sighting: Sighting, design: Option<&Design>) -> Result<(), Error> {
        within("position", METRES, &sighting.position).and(within("velocity", METRES, &sighting.velocity))?;
        self.sightings.retain(|(other, _)| other.id != sighting.id);
        if self.sightings.len() >= MAX_MECHS {
            return Err(Error::Bad(format!("a bot can be told of {MAX_MECHS} mechs at most")));
        }
        let profile = design.map(|design| self.profile_of(design));
        self.sightings.push((sighting, profile));
        Ok(())
    }

    /// The same for a mech that is simulated here. A dead one is passed over.
    pub fn see_mech(&mut self, mech: &Mech, friend: bool) -> Result<(), Error> {
        let pose = mech.pose();
        let position = [pose.placement.x, pose.placement.y, pose.height];
        let sighting =
            Sighting { id: mech.setup().id, position, velocity: pose.velocity, friend, hidden: false };
        if mech.is_alive() { self.see(sighting, Some(mech.design())) } else { Ok(()) }
    }

    fn profile_of(&mut self, design: &Design) -> Profile {
        let known = self.profiles.iter().position(|(hash, _)| *hash == design.hash());
        let at = known.unwrap_or_else(|| {
            self.profiles.push((design.hash(), Profile::of(design)));
            self.profiles.len() - 1
        });
        self.profiles[at].1
    }

    /// Sends it to within `radius` of a place, at no more than this throttle.
    pub fn go_to(&mut self, position: [f64; 2], radius: f64, throttle: f64) -> Result<(), Error> {
        within("position", METRES, &position)?;
        within("radius", Range::above_zero(METRES.max), &[radius])?;
        within("throttle", Range::within(0.0, 1.0), &[throttle])?;
        self.goal = Some(Goal { position, radius, throttle });
        Ok(())
    }

    /// Leaves it to find the enemy by itself again.
    pub fn roam(&mut self) {
        self.goal = None;
    }

    /// The commands that it gives now. It then forgets what it was told to see.
    pub fn decide(&mut self, mech: &Mech, terrain: &Terrain) -> Result<&[Command], Error> {
        if mech.design().hash() != self.design.hash() {
            let (own, other) = (self.design.name(), mech.design().name());
            return Err(Error::Bad(format!(
                "the bot was made for a mech of another design: {own}, not {other}"
            )));
        }
        self.commands.clear();
        // Between decisions, the rays for its contacts would be cast for nothing.
        if self.decided_at.is_none_or(|tick| mech.tick().abs_diff(tick) >= DECISION_TICKS) {
            self.decided_at = Some(mech.tick());
            let others = self.sightings.iter().filter(|(sighting, _)| sighting.id != mech.setup().id);
            self.contacts.clear();
            self.contacts.extend(others.map(
                |&(Sighting { id, position, velocity, friend, hidden }, profile)| {
                    let mut contact = Contact::at(mech, id, position, profile.filter(|_| !hidden), terrain);
                    (contact.velocity, contact.enemy, contact.sighted) =
                        (velocity, !friend, contact.sighted && !hidden);
                    contact
                },
            ));
            self.bot.decide(
                &Observation::new(mech, &self.contacts, terrain).with_goal(self.goal),
                &mut self.commands,
            );
        }
        self.sightings.clear();
        Ok(&self.commands)
    }

    /// Gives the mech those commands.
    pub fn fly(&mut self, mech: &mut Mech, terrain: &Terrain) -> Result<(), Error> {
        self.decide(mech, terrain)?.iter().try_for_each(|command| mech.command(*command)).map_err(Error::bad)
    }
}
