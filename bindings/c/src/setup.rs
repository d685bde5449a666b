//! What a mech is spawned with.

use std::mem::offset_of;

use myomer::{Experience, Placement, Setup, Surface};

use crate::memory::{Growable, write_struct};
use crate::status::{MyomerStatus, Outcome, guard};

/// How much of the simulation a pilot has to deal with.
#[repr(u32)]
pub enum MyomerExperience {
    /// No heat, jams or criticals, and the engineering buttons are locked.
    Novice = 0,
    /// No heat or jams.
    Standard = 1,
    /// Everything, and consumers find another generator by themselves.
    Veteran = 2,
    /// Everything, by hand.
    Expert = 3,
}

/// A rule: no weapon jams.
pub const MYOMER_RULE_NO_JAMS: u32 = 1;
/// A rule: no ammo bin explodes.
pub const MYOMER_RULE_NO_COOK_OFF: u32 = 2;
/// A rule that brings back a fault of 1995: the searchlight never lights.
pub const MYOMER_RULE_DEAD_SEARCHLIGHT: u32 = 4;
/// A rule that brings back a fault of 1995: a charge left above a newly selected gear never loads again.
pub const MYOMER_RULE_OVERCHARGE_DEADLOCK: u32 = 8;
/// A rule that brings back a fault of 1995: all of a shooter's hits in a tick go to whoever was hit first.
/// It works through myomer_land_impacts().
pub const MYOMER_RULE_FIRST_VICTIM_TAKES_ALL: u32 = 16;
const ALL_RULES: u32 = 31;

/// What a mech is spawned with. Start from myomer_setup_default().
#[repr(C)]
pub struct MyomerSetup {
    /// Set it to the struct's sizeof.
    pub size: u32,
    /// The host's number for this mech. Its shots carry it, and it varies the random streams.
    pub id: u32,
    /// The seed of all randomness.
    pub seed: u64,
    /// A MyomerExperience.
    pub experience: u32,
    /// Any of MYOMER_RULE_*, or-ed together.
    pub rules: u32,
    /// The temperature of the air, in kelvin.
    pub ambient: f64,
    /// Where it spawns, and where a reset returns it.
    pub x: f64,
    /// The same, north.
    pub y: f64,
    /// Its heading there.
    pub heading: f64,
    /// Its metres a second there.
    pub speed: f64,
    /// The height of the ground there, on which it stands.
    pub height: f64,
    /// Metres that the ground rises in a metre east.
    pub slope_east: f64,
    /// Metres that the ground rises in a metre north.
    pub slope_north: f64,
}

unsafe impl Growable for MyomerSetup {
    const FIRST_SIZE: usize = offset_of!(Self, height);
}

impl MyomerSetup {
    pub(crate) fn to_core(&self) -> Outcome<Setup> {
        let refuse =
            |field, value| MyomerStatus::BadArgument.because(format!("`setup->{field}` cannot be {value}"));
        let mut setup = Setup::new(self.id, self.seed);
        setup.experience = *Experience::ALL
            .get(self.experience as usize)
            .ok_or_else(|| refuse("experience", self.experience))?;
        if self.rules & !ALL_RULES != 0 {
            return Err(refuse("rules", self.rules));
        }
        let has = |rule| self.rules & rule != 0;
        setup.rules.jams = !has(MYOMER_RULE_NO_JAMS);
        setup.rules.cook_off = !has(MYOMER_RULE_NO_COOK_OFF);
        setup.rules.dead_searchlight = has(MYOMER_RULE_DEAD_SEARCHLIGHT);
        setup.rules.overcharge_deadlock = has(MYOMER_RULE_OVERCHARGE_DEADLOCK);
        setup.rules.first_victim_takes_all = has(MYOMER_RULE_FIRST_VICTIM_TAKES_ALL);
        setup.ambient = self.ambient;
        setup.placement = Placement { x: self.x, y: self.y, heading: self.heading, speed: self.speed };
        setup.surface = Surface { height: self.height, slope: [self.slope_east, self.slope_north] };
        Ok(setup)
    }
}

impl From<Setup> for MyomerSetup {
    fn from(Setup { id, seed, experience, ambient, rules, placement, surface, .. }: Setup) -> Self {
        let switches = [
            (!rules.jams, MYOMER_RULE_NO_JAMS),
            (!rules.cook_off, MYOMER_RULE_NO_COOK_OFF),
            (rules.dead_searchlight, MYOMER_RULE_DEAD_SEARCHLIGHT),
            (rules.overcharge_deadlock, MYOMER_RULE_OVERCHARGE_DEADLOCK),
            (rules.first_victim_takes_all, MYOMER_RULE_FIRST_VICTIM_TAKES_ALL),
        ];
        let rules = switches.into_iter().filter_map(|(is_on, rule)| is_on.then_some(rule)).sum();
        let Placement { x, y, heading, speed } = placement;
        let Surface { height, slope: [slope_east, slope_north] } = surface;
        Self {
            size: 0,
            id,
            seed,
            experience: experience as u32,
            rules,
            ambient,
            x,
            y,
            heading,
            speed,
            height,
            slope_east,
            slope_north,
        }
    }
}

/// Fills in the defaults: an expert at the origin, facing north, in air of 300 K.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_setup_default(out: *mut MyomerSetup) -> MyomerStatus {
    guard(|| unsafe { write_struct(out, || Ok(Setup::default().into())) })
}
