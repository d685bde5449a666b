//! A row of floats from -1 to 1, as a pilot's commands. In a row of zeros, nothing is pressed or switched on.

use myomer::design::Key;
use myomer::{Attribute, Command, Design, Family, Kind, Mech, Part, Reading, Switch, UnknownName, Weapons};

/// The kinds of control, any of which an agent may be given.
const KINDS: [&str; 11] =
    ["move", "aim", "fire", "eject", "hold", "switch", "valve", "flush", "isolate", "gear", "generator"];

pub(crate) enum Control {
    Axis(fn(f64) -> Command),
    /// Off, then on. It is on above 0.
    Switch([Command; 2]),
    /// Above 0 the options share the way to 1 evenly. At 0 or below, the setting is left as it is.
    Choice(Vec<Command>),
    /// Above 0, it clears the weapon whenever that jams.
    Eject {
        weapon: Part,
        state: Attribute,
        ejecting: Attribute,
    },
    /// Above 0, the bot that flies may not fire this weapon.
    Hold(Part),
}

/// What a control comes to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    Give(Command),
    Hold(Part, bool),
}

impl Control {
    pub(crate) fn order(&self, value: f32, mech: &Mech) -> Option<Order> {
        let is_on = value > 0.0;
        let command = match *self {
            Self::Axis(command) => Some(command(value.clamp(-1.0, 1.0).into())),
            Self::Switch(commands) => Some(commands[usize::from(is_on)]),
            Self::Choice(ref options) => {
                is_on.then(|| options[((value * options.len() as f32) as usize).min(options.len() - 1)])
            }
            Self::Eject { weapon, state, ejecting } => {
                let is_stuck = || mech.read(state) == Reading::Word("jammed") && mech.number(ejecting) == 0.0;
                (is_on && is_stuck()).then_some(Command::Eject(weapon))
            }
            Self::Hold(weapon) => return Some(Order::Hold(weapon, is_on)),
        };
        command.map(Order::Give)
    }
}

/// A design's controls of one kind, with their names.
pub(crate) fn of_kind(design: &Design, kind: &str) -> Result<Vec<(String, Control)>, UnknownName> {
    let kind = KINDS[UnknownName::position(kind, &KINDS)?];
    let axis = |name, command: fn(f64) -> Command| (format!("mech/{name}"), Control::Axis(command));
    let each = |family: Family, control: &dyn Fn(Part) -> Option<Control>| {
        let named = |part| Some((format!("{}/{kind}", design.part_name(part)), control(part)?));
        design.parts(family).filter_map(named).collect()
    };
    let switch = |command: &dyn Fn(bool) -> Command| Some(Control::Switch([false, true].map(command)));
    let choice = |options: Vec<Command>| (options.len() > 1).then_some(Control::Choice(options));
    Ok(match kind {
        "move" => vec![axis("throttle", Command::Throttle), axis("turn", Command::Turn)],
        "aim" => vec![axis("twist", Command::Twist), axis("elevate", Command::Elevate)],
        "fire" => {
            each(Family::WEAPON, &|weapon| switch(&|held| Command::Trigger(Weapons::One(weapon), held)))
        }
        "eject" => each(Family::WEAPON, &|weapon| {
            let [state, ejecting] = ["state", "ejecting"].map(|name| design.attribute_of(weapon, name));
            Some(Control::Eject { weapon, state: state?, ejecting: ejecting? })
        }),
        "hold" => each(Family::WEAPON, &|weapon| Some(Control::Hold(weapon))),
        "switch" => each(Kind::Device.into(), &|part| {
            design.device(part).filter(|device| device.switch != Switch::Always)?;
            switch(&|on| Command::Switch(part, on))
        }),
        "valve" => each(Kind::Condenser.into(), &|part| {
            choice(myomer::VALVE_POSITIONS.iter().map(|valve| Command::SetValve(part, *valve)).collect())
        }),
        "flush" => vec![("mech/flush".into(), Control::Switch([false, true].map(Command::Flush)))],
        "isolate" => each(Family::BODY, &|body| switch(&|is_cut_off| Command::SetCooling(body, !is_cut_off))),
        "gear" => each(Family::CHARGED, &|part| {
            let gears = design.table(part).numbers(Key::Gears)?.len() as u8;
            choice((0..gears).map(|gear| Command::SetGear(part, gear)).collect())
        }),
        "generator" => each(Family::CONSUMER, &|part| {
            choice(
                design.parts(Kind::Generator).map(|source| Command::SelectGenerator(part, source)).collect(),
            )
        }),
        _ => unreachable!("each of the kinds has an arm"),
    })
}
