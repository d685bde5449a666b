//! Commands: any of them as JSON, and typed calls for those that a game sends every frame.

use std::ffi::c_char;

use myomer::{Command, DamageType, Impact, Placement, Shot, Weapons};

use crate::MYOMER_NONE;
use crate::mech::MyomerMech;
use crate::memory::{Growable, given, read_struct, text};
use crate::status::{Failure, MyomerStatus, Outcome, guard};

const LONGEST_COMMAND: usize = 64 << 10;

fn bad_command(reason: impl ToString) -> Failure {
    MyomerStatus::BadCommand.because(reason)
}

fn send(
    mech: Option<&mut MyomerMech>,
    command: impl FnOnce(&MyomerMech) -> Outcome<Command>,
) -> MyomerStatus {
    guard(|| {
        let mech = given(mech, "mech")?;
        let command = command(mech)?;
        mech.core.command(command).map_err(bad_command)
    })
}

/// How a hit does its harm.
#[repr(u32)]
pub enum MyomerDamageType {
    /// Running into something.
    Collision = 0,
    /// Shells and slugs.
    Ballistic = 1,
    /// Missiles and exploding ammunition.
    Explosive = 2,
    /// Laser beams.
    Laser = 3,
    /// Particle beams.
    Energy = 4,
}

/// One pull of a trigger. It stands alone, so it can land after its shooter has gone.
#[repr(C)]
#[derive(Default)]
pub struct MyomerShot {
    /// The damage of all its projectiles together.
    pub damage: f64,
    /// A MyomerDamageType.
    pub damage_type: u32,
    /// The id of the mech that fired.
    pub shooter: u32,
    /// How many projectiles share the damage.
    pub count: u32,
    /// The weapon's slot in the shooter's roster; 0 if no weapon fired it.
    pub weapon: u16,
    /// The explosion resource to show where it lands; 0 for none.
    pub explosion: u16,
    /// Room to grow. Pass it on as it came, or leave it 0.
    pub reserved: [u32; 4],
}

impl From<Shot> for MyomerShot {
    fn from(Shot { shooter, weapon, damage_type, damage, explosion, count, .. }: Shot) -> Self {
        Self { damage, damage_type: damage_type as u32, shooter, count, weapon, explosion, reserved: [0; 4] }
    }
}

impl MyomerShot {
    fn to_core(&self) -> Outcome<Shot> {
        let Some(damage_type) = DamageType::ALL.get(self.damage_type as usize) else {
            return Err(bad_command(format!("the shot's `damage_type` cannot be {}", self.damage_type)));
        };
        if self.reserved != [0; 4] {
            return Err(bad_command("the shot's `reserved` is not 0: it may be from a newer release"));
        }
        let mut shot = Shot::new(self.shooter, *damage_type, self.damage);
        (shot.weapon, shot.explosion, shot.count) = (self.weapon, self.explosion, self.count);
        Ok(shot)
    }
}

/// A shot that has reached a mech.
#[repr(C)]
pub struct MyomerImpact {
    /// Set it to the struct's sizeof.
    pub size: u32,
    /// The part handle of the zone that it hit. With MYOMER_NONE, area and direction decide.
    pub zone: u32,
    /// The shot, from the shooter's `fired` event.
    pub shot: MyomerShot,
    /// Where it hit. It is only passed on to the explosions.
    pub point: [f64; 3],
    /// The way that it was travelling, of any length. All zeros is no direction.
    pub direction: [f64; 3],
}

unsafe impl Growable for MyomerImpact {}

/// Queues any command for the next tick, as JSON of 64 KiB at most: {"do": "eject", "on": "SRM1"}.
/// One that the mech turns down succeeds here, and gives a `refused` event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_mech_command(
    mech: Option<&mut MyomerMech>,
    json: *const c_char,
) -> MyomerStatus {
    unsafe { myomer_mech_command_at(mech, 0, json) }
}

/// The same, for the step that starts at `tick`, or the next if that has passed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_mech_command_at(
    mech: Option<&mut MyomerMech>,
    tick: u64,
    json: *const c_char,
) -> MyomerStatus {
    guard(|| {
        let (mech, json) = (&mut given(mech, "mech")?.core, unsafe { text(json, "json") }?);
        if json.len() > LONGEST_COMMAND {
            return Err(bad_command(format!(
                "the command has {} bytes, and the limit is 64 KiB",
                json.len()
            )));
        }
        let json = json
            .trim_start_matches('\u{feff}')
            .parse()
            .map_err(|error| bad_command(format!("the command is not JSON: {error}")))?;
        let command = Command::from_json(mech.design(), &json).map_err(bad_command)?;
        mech.command_at(tick, command).map_err(bad_command)
    })
}

/// Sets the four axes, each from -1 (reverse, left, left, down) to 1. They stay until changed.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_steer(
    mech: Option<&mut MyomerMech>,
    throttle: f64,
    turn: f64,
    twist: f64,
    elevate: f64,
) -> MyomerStatus {
    guard(|| {
        let mech = &mut given(mech, "mech")?.core;
        let axes = [
            Command::Throttle(throttle),
            Command::Turn(turn),
            Command::Twist(twist),
            Command::Elevate(elevate),
        ];
        for axis in axes {
            axis.check(mech.design()).map_err(|error| bad_command(format!("{}: {error}", axis.verb())))?;
        }
        axes.into_iter().try_for_each(|axis| mech.command(axis)).map_err(bad_command)
    })
}

/// Holds or releases one weapon's trigger.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_trigger(
    mech: Option<&mut MyomerMech>,
    weapon: u32,
    held: bool,
) -> MyomerStatus {
    send(mech, |mech| Ok(Command::Trigger(Weapons::One(mech.design.part(weapon)?), held)))
}

/// Holds or releases the triggers of a group from 1 to 99, or with 0 of every weapon.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_trigger_group(
    mech: Option<&mut MyomerMech>,
    group: u32,
    held: bool,
) -> MyomerStatus {
    send(mech, |_| match u8::try_from(group) {
        Ok(0) => Ok(Command::Trigger(Weapons::All, held)),
        Ok(group) => Ok(Command::Trigger(Weapons::Group(group), held)),
        Err(_) => Err(bad_command(format!("there is no group {group}"))),
    })
}

/// Holds or releases the flush.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_mech_flush(mech: Option<&mut MyomerMech>, held: bool) -> MyomerStatus {
    send(mech, |_| Ok(Command::Flush(held)))
}

/// Puts the mech where the host's physics has it, at the start of the next tick.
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

/// Lands a shot on this mech in the next tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn myomer_mech_impact(
    mech: Option<&mut MyomerMech>,
    impact: *const MyomerImpact,
) -> MyomerStatus {
    send(mech, |mech| {
        let MyomerImpact { zone, shot, point, direction, .. } = unsafe { read_struct(impact, "impact") }?;
        let mut impact = Impact::new(shot.to_core()?, point, direction);
        impact.zone = (zone != MYOMER_NONE).then(|| mech.design.part(zone)).transpose()?;
        Ok(Command::Impact(impact))
    })
}
