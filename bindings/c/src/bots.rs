//! Our bot pilots, for a host's non-player characters.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use myomer_json::bots::{HostedBot, Sighting};

use crate::design::MyomerDesign;
use crate::mech::MyomerMech;
use crate::memory::{Growable, create, given, read_struct, text};
use crate::status::{Failure, MyomerStatus, guard};
use crate::terrain::MyomerTerrain;

/// Flies one mech: it finds its way, aims, fires and minds the heat.
#[derive(Clone)]
pub struct MyomerBot {
    core: HostedBot,
}

/// A mech that a bot knows of.
#[repr(C)]
pub struct MyomerContact {
    /// Set it to the struct's sizeof.
    pub size: u32,
    /// The host's number for it.
    pub id: u32,
    /// Metres east, north and up, of its feet.
    pub position: [f64; 3],
    /// Metres a second east and north.
    pub velocity: [f64; 2],
    /// Not 0 if it is on the bot's side.
    pub is_friend: u32,
    /// Not 0 if the host's fog or night hides it, so that it is only a blip. The terrain hides it by itself.
    pub is_hidden: u32,
}

unsafe impl Growable for MyomerContact {}

fn bad_argument(error: myomer_json::Error) -> Failure {
    MyomerStatus::BadArgument.unless_unknown(error)
}

/// Makes a "rookie", "bot", "ace" or "trigger-happy" for a mech, whose seed and id fix its dice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_bot_create(
    pilot: *const c_char,
    mech: Option<&MyomerMech>,
    out: Option<&mut MaybeUninit<*mut MyomerBot>>,
) -> MyomerStatus {
    guard(|| {
        create(out, || {
            let core = HostedBot::new(unsafe { text(pilot, "pilot") }?, &given(mech, "mech")?.core);
            Ok(MyomerBot { core: core.map_err(bad_argument)? })
        })
    })
}

/// Makes a copy with the same memory, to keep beside a snapshot for rollback.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_bot_copy(
    bot: Option<&MyomerBot>,
    out: Option<&mut MaybeUninit<*mut MyomerBot>>,
) -> MyomerStatus {
    guard(|| create(out, || given(bot, "bot").cloned()))
}

/// Frees a bot.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_bot_free(bot: Option<Box<MyomerBot>>) {
    drop(bot);
}

/// Tells it of another mech, for the next myomer_bot_fly(). A dead one is passed over.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_bot_see(
    bot: Option<&mut MyomerBot>,
    other: Option<&MyomerMech>,
    is_friend: bool,
) -> MyomerStatus {
    guard(|| given(bot, "bot")?.core.see_mech(&given(other, "other")?.core, is_friend).map_err(bad_argument))
}

/// The same for a mech that is not simulated here, or is only a blip. Without the optional `design`, the bot takes it
/// for a match of its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_bot_see_contact(
    bot: Option<&mut MyomerBot>,
    contact: *const MyomerContact,
    design: Option<&MyomerDesign>,
) -> MyomerStatus {
    guard(|| {
        let MyomerContact { id, position, velocity, is_friend, is_hidden, .. } =
            unsafe { read_struct(contact, "contact") }?;
        let sighting = Sighting { id, position, velocity, friend: is_friend != 0, hidden: is_hidden != 0 };
        given(bot, "bot")?.core.see(sighting, design.map(|design| &design.core)).map_err(bad_argument)
    })
}

/// Sends it to within `radius` of a place, at no more than a `throttle` from 0 to 1. It fires on the way. There it
/// fights as usual or, with no enemy, stands still.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_bot_go_to(
    bot: Option<&mut MyomerBot>,
    x: f64,
    y: f64,
    radius: f64,
    throttle: f64,
) -> MyomerStatus {
    guard(|| given(bot, "bot")?.core.go_to([x, y], radius, throttle).map_err(bad_argument))
}

/// Leaves it to find the enemy by itself again.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_bot_roam(bot: Option<&mut MyomerBot>) -> MyomerStatus {
    guard(|| given(bot, "bot").map(|bot| bot.core.roam()))
}

/// Gives the mech the bot's commands, and forgets what the bot was told to see. Call it before each step: the bot
/// decides ten times a second, and returns at once in between.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_bot_fly(
    bot: Option<&mut MyomerBot>,
    mech: Option<&mut MyomerMech>,
    terrain: Option<&MyomerTerrain>,
) -> MyomerStatus {
    guard(|| {
        let (mech, terrain) = (given(mech, "mech")?, given(terrain, "terrain")?);
        given(bot, "bot")?.core.fly(&mut mech.core, &terrain.core).map_err(bad_argument)
    })
}
