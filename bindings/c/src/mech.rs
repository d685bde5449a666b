//! Spawning a mech, and running it.

use std::collections::VecDeque;
use std::mem::MaybeUninit;

use myomer::{Event, Experience, Mech, Placement, Setup};

use crate::design::MyomerDesign;
use crate::memory::{Growable, create, given, put, read_struct, write_struct};
use crate::status::{MyomerStatus, Outcome, guard};

/// One simulated mech.
pub struct MyomerMech {
    pub(crate) core: Mech,
    pub(crate) design: MyomerDesign,
    /// Events that were drained for a buffer that then proved too short.
    pub(crate) undelivered: VecDeque<Event>,
}

impl MyomerMech {
    pub(crate) fn new(core: Mech, design: &MyomerDesign) -> Self {
        Self { core, design: design.clone(), undelivered: VecDeque::new() }
    }
}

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
const ALL_RULES: u32 = 15;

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
}

unsafe impl Growable for MyomerSetup {}

impl MyomerSetup {
    fn to_core(&self) -> Outcome<Setup> {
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
        setup.ambient = self.ambient;
        setup.placement = Placement { x: self.x, y: self.y, heading: self.heading, speed: self.speed };
        Ok(setup)
    }
}

/// Fills in the defaults: an expert at the origin, facing north, in air of 300 K.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_setup_default(out: *mut MyomerSetup) -> MyomerStatus {
    let Setup { id, seed, experience, ambient, placement: Placement { x, y, heading, speed }, .. } =
        Setup::default();
    let setup = MyomerSetup {
        size: 0,
        id,
        seed,
        experience: experience as u32,
        rules: 0,
        ambient,
        x,
        y,
        heading,
        speed,
    };
    guard(|| unsafe { write_struct(out, || Ok(setup)) })
}

/// Spawns a mech, cold and whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_mech_create(
    design: Option<&MyomerDesign>,
    setup: *const MyomerSetup,
    out: Option<&mut MaybeUninit<*mut MyomerMech>>,
) -> MyomerStatus {
    guard(|| {
        create(out, || {
            let (design, setup) =
                (given(design, "design")?, unsafe { read_struct(setup, "setup") }?.to_core()?);
            let mech =
                Mech::new(&design.core, setup).map_err(|error| MyomerStatus::BadArgument.because(error))?;
            Ok(MyomerMech::new(mech, design))
        })
    })
}

/// Frees a mech.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_free(mech: Option<Box<MyomerMech>>) {
    drop(mech);
}

/// Runs so many ticks of 1/60 s. It allocates nothing.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_step(mech: Option<&mut MyomerMech>, ticks: u32) -> MyomerStatus {
    guard(|| given(mech, "mech").map(|mech| (0..ticks).for_each(|_| mech.core.step())))
}

/// Runs the ticks that a frame is worth, 15 at most. The optional `ticks` is set to how many, and the optional
/// `fraction` to the part of a tick left over, for interpolating the picture.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_advance(
    mech: Option<&mut MyomerMech>,
    frame_seconds: f64,
    ticks: Option<&mut MaybeUninit<u32>>,
    fraction: Option<&mut MaybeUninit<f64>>,
) -> MyomerStatus {
    guard(|| {
        let frame = given(mech, "mech")?.core.advance(frame_seconds);
        if let Some(ticks) = ticks {
            ticks.write(frame.ticks);
        }
        if let Some(fraction) = fraction {
            fraction.write(frame.fraction);
        }
        Ok(())
    })
}

/// The number of ticks that it has run.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_tick(
    mech: Option<&MyomerMech>,
    out: Option<&mut MaybeUninit<u64>>,
) -> MyomerStatus {
    guard(|| put(out, || Ok(given(mech, "mech")?.core.tick())))
}
