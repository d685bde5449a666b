//! What the world does to a mech: it bears, places, heats, cools and mends it.

use myomer::{Command, Flight, Placement, Surface};

use crate::commands::send;
use crate::mech::MyomerMech;
use crate::memory::{Growable, read_struct};
use crate::status::MyomerStatus;

/// Where the host's physics has a mech, and how it moves there.
#[repr(C)]
pub struct MyomerPlace {
    /// Set it to the struct's sizeof.
    pub size: u32,
    /// Metres east.
    pub x: f64,
    /// Metres north.
    pub y: f64,
    /// Metres up, of its feet. Above `ground` it falls.
    pub height: f64,
    /// Metres up, of what is under it.
    pub ground: f64,
    /// Where the legs point.
    pub heading: f64,
    /// Metres a second along the heading.
    pub speed: f64,
    /// Metres a second to the right of the heading.
    pub sideways: f64,
    /// Metres a second upwards.
    pub climb: f64,
}

unsafe impl Growable for MyomerPlace {}

/// Puts the mech where the host's physics has it, at the start of the next tick. Its height stays as it is.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_place(
    mech: Option<&mut MyomerMech>,
    x: f64,
    y: f64,
    heading: f64,
    speed: f64,
) -> MyomerStatus {
    send(mech, |_| Ok(Command::Place(Placement { x, y, heading, speed })))
}

/// The same, with height and sideways speed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_mech_place_at(
    mech: Option<&mut MyomerMech>,
    place: *const MyomerPlace,
) -> MyomerStatus {
    send(mech, |_| {
        let MyomerPlace { x, y, height, ground, heading, speed, sideways, climb, .. } =
            unsafe { read_struct(place, "place") }?;
        let mut flight = Flight::default();
        (flight.height, flight.ground, flight.sideways, flight.climb) = (height, ground, sideways, climb);
        Ok(Command::PlaceAt(Placement { x, y, heading, speed }, flight))
    })
}

/// Gives the height of the ground where the mech is, and the metres that it rises in a metre east and in a metre north.
/// The mech follows that plane until it is given another. Call it before each step.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_set_ground(
    mech: Option<&mut MyomerMech>,
    height: f64,
    slope_east: f64,
    slope_north: f64,
) -> MyomerStatus {
    send(mech, |_| Ok(Command::SetGround(Surface { height, slope: [slope_east, slope_north] })))
}

/// Sets gravity, from 0.1 to 100 metres a second squared, in place of 9.81.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_set_gravity(mech: Option<&mut MyomerMech>, gravity: f64) -> MyomerStatus {
    send(mech, |_| Ok(Command::SetGravity(gravity)))
}

/// Takes `amount`, from 0 to 1, off the damage of a part, or with MYOMER_NONE of every part.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_repair(mech: Option<&mut MyomerMech>, part: u32, amount: f64) -> MyomerStatus {
    send(mech, |mech| Ok(Command::Repair(mech.design.optional_part(part)?, amount)))
}

/// Adds `amount` of a full load, from 0 to 1, to a bin, a weapon's bins or a device, or with MYOMER_NONE to all.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_rearm(mech: Option<&mut MyomerMech>, part: u32, amount: f64) -> MyomerStatus {
    send(mech, |mech| Ok(Command::Rearm(mech.design.optional_part(part)?, amount)))
}

/// Adds `amount` of its capacity, from 0 to 1, to the coolant of a body, or with MYOMER_NONE of every body.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_refill(mech: Option<&mut MyomerMech>, part: u32, amount: f64) -> MyomerStatus {
    send(mech, |mech| Ok(Command::Refill(mech.design.optional_part(part)?, amount)))
}

/// Adds heat to a body, in the unit of `shot_heat`.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_add_heat(mech: Option<&mut MyomerMech>, part: u32, heat: f64) -> MyomerStatus {
    send(mech, |mech| Ok(Command::AddHeat(mech.design.part(part)?, heat)))
}

/// Takes heat from a body, or with MYOMER_NONE from the whole mech. INFINITY takes all that it has gained.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_remove_heat(
    mech: Option<&mut MyomerMech>,
    part: u32,
    heat: f64,
) -> MyomerStatus {
    let heat = (heat != f64::INFINITY).then_some(heat);
    send(mech, |mech| Ok(Command::RemoveHeat(mech.design.optional_part(part)?, heat)))
}

/// Sets the temperature of the air.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_set_ambient(mech: Option<&mut MyomerMech>, kelvin: f64) -> MyomerStatus {
    send(mech, |_| Ok(Command::SetAmbient(kelvin)))
}

/// Sets the share of the mech's height that is under water, from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_immerse(mech: Option<&mut MyomerMech>, share: f64) -> MyomerStatus {
    send(mech, |_| Ok(Command::Immerse(share)))
}
