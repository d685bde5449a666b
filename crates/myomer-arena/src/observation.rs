//! What a pilot may know, and the trait of whatever decides from it.

use std::borrow::Cow;

use glam::{DVec2, DVec3};
use myomer::{Command, Mech};

use crate::geometry::{bearing_of, elevation_of};
use crate::{Hull, Profile, Terrain};

/// Ticks between a bot's decisions: ten a second.
pub const DECISION_TICKS: u64 = 6;

/// Another mech, as far as a pilot knows of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// Its id.
    pub mech: u32,
    /// Whether it is of another team.
    pub enemy: bool,
    /// Whether the pilot can see it. If not, it is a blip on the radar.
    pub sighted: bool,
    /// Metres east and north.
    pub position: [f64; 2],
    /// Metres away.
    pub distance: f64,
    /// Degrees clockwise from north, from -180 to 180.
    pub bearing: f64,
    /// Degrees above the horizon, torso to torso.
    pub elevation: f64,
    /// Metres a second east and north.
    pub velocity: [f64; 2],
    /// Metres up, of its feet.
    pub height: f64,
    /// Whether a TAG's or a Narc's mark is on it, which missiles seek.
    pub marked: bool,
    /// What its design can do. A blip has none.
    pub profile: Option<Profile>,
}

impl Contact {
    /// For a host with its own world: an enemy that `observer` sees standing at `position`, on a level with it.
    ///
    /// Set the fields that differ. Without a [`profile`](Self::profile), a bot takes it for a match of its own mech.
    pub fn new(observer: &Mech, mech: u32, position: [f64; 2]) -> Self {
        let here = observer.pose().placement;
        let line = DVec2::from(position) - DVec2::new(here.x, here.y);
        Self {
            mech,
            enemy: true,
            sighted: true,
            position,
            distance: line.length(),
            bearing: bearing_of(line),
            elevation: 0.0,
            velocity: [0.0; 2],
            height: observer.pose().height,
            marked: false,
            profile: None,
        }
    }

    /// The same for a world with hills: an enemy whose feet are so many metres east, north and up.
    ///
    /// It is [`sighted`](Self::sighted) unless the terrain hides it. `profile` is that of its design.
    pub fn at(
        observer: &Mech,
        mech: u32,
        [x, y, z]: [f64; 3],
        profile: Option<Profile>,
        terrain: &Terrain,
    ) -> Self {
        let (own, pose) = (Hull::of(observer.design()), observer.pose());
        let eye = DVec3::new(pose.placement.x, pose.placement.y, pose.height + own.torso_height);
        let line = DVec3::new(x, y, z + profile.map_or(own, |profile| profile.hull).torso_height) - eye;
        let sighted = !terrain.blocks(eye, line);
        let profile = profile.filter(|_| sighted);
        Self {
            sighted,
            elevation: elevation_of(line),
            height: z,
            profile,
            ..Self::new(observer, mech, [x, y])
        }
    }
}

/// A place that a pilot has been sent to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// Metres east and north.
    pub position: [f64; 2],
    /// Metres from there within which the pilot has arrived.
    pub radius: f64,
    /// The most throttle to use on the way, from 0 to 1.
    pub throttle: f64,
}

/// All that a pilot may know at one tick. [`Arena::observe`](crate::Arena::observe) gives one.
#[derive(Clone, Debug)]
pub struct Observation<'a> {
    pub(crate) mech: &'a Mech,
    pub(crate) contacts: Cow<'a, [Contact]>,
    pub(crate) terrain: &'a Terrain,
    pub(crate) goal: Option<Goal>,
}

impl<'a> Observation<'a> {
    /// For a host with its own world, which decides who is seen.
    pub fn new(mech: &'a Mech, contacts: &'a [Contact], terrain: &'a Terrain) -> Self {
        Self { mech, contacts: Cow::Borrowed(contacts), terrain, goal: None }
    }

    /// The same, with a place to go to. Our bot walks there whatever its enemies do, and fires on the way. Once it is
    /// there, it fights as usual or, with no enemy, stands still.
    pub fn with_goal(self, goal: Option<Goal>) -> Self {
        Self { goal, ..self }
    }

    /// Where the pilot has been sent, if anywhere.
    pub fn goal(&self) -> Option<Goal> {
        self.goal
    }

    /// The pilot's own mech, for its gauges, pose, senses and warnings.
    pub fn mech(&self) -> &'a Mech {
        self.mech
    }

    /// The living mechs that the pilot sees or has on radar. The arena lists them nearest first.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// The contact that the mech is locked on to.
    pub fn target(&self) -> Option<&Contact> {
        let locked = self.mech.target()?;
        self.contacts.iter().find(|contact| contact.mech == locked)
    }

    /// The map and the weather.
    pub fn terrain(&self) -> &'a Terrain {
        self.terrain
    }
}

/// Whatever flies a mech: our [`Bot`](crate::Bot), a type of yours, or a closure.
pub trait Controller {
    /// Adds the commands to give now. Controls stay where they were put, so most calls add few or none.
    fn decide(&mut self, observation: &Observation<'_>, commands: &mut Vec<Command>);
}

impl<F: FnMut(&Observation<'_>, &mut Vec<Command>)> Controller for F {
    fn decide(&mut self, observation: &Observation<'_>, commands: &mut Vec<Command>) {
        self(observation, commands);
    }
}
