//! What each of a seat's screens is holding, so that one that goes lets go of its own and of nothing else.

use std::collections::{BTreeMap, BTreeSet};

use myomer::{Command, Design, Family, Kind, Mech, Part, Switch, Weapons};

use super::calls::Client;

const AXES: [fn(f64) -> Command; 4] = [Command::Turn, Command::Twist, Command::Elevate, Command::Throttle];
/// The throttle is a lever, which nobody holds. The other axes spring back.
const THROTTLE: usize = 3;

#[derive(Default)]
pub(super) struct Hands {
    grips: BTreeMap<Client, Grip>,
    /// Only the last value of each axis in a tick counts.
    moved: [Option<f64>; 4],
    pressed: Vec<Command>,
}

#[derive(Default)]
struct Grip {
    /// Each weapon, with the trigger that it was pressed by: its group may have changed since.
    weapons: BTreeMap<Part, Weapons>,
    buttons: BTreeSet<Button>,
    steering: [f64; THROTTLE],
}

/// A control other than a trigger that acts for as long as it is held.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Button {
    Flush,
    Jump,
    Device(Part),
}

impl Button {
    /// The button that a command works, and whether it presses it.
    fn of(design: &Design, command: Command) -> Option<(Self, bool)> {
        match command {
            Command::Flush(held) => Some((Self::Flush, held)),
            Command::Jump(held) => Some((Self::Jump, held)),
            Command::Switch(part, held) if design.device(part)?.switch == Switch::Hold => {
                Some((Self::Device(part), held))
            }
            _ => None,
        }
    }

    fn release(self) -> Command {
        match self {
            Self::Flush => Command::Flush(false),
            Self::Jump => Command::Jump(false),
            Self::Device(part) => Command::Switch(part, false),
        }
    }
}

/// Whether a command only lets go of something.
pub(super) fn is_release(design: &Design, command: Command) -> bool {
    matches!(command, Command::Trigger(_, false)) || matches!(Button::of(design, command), Some((_, false)))
}

impl Hands {
    /// For a mech whose last pilot may have left anything held.
    pub(super) fn at_rest(design: &Design) -> Self {
        let mut pressed =
            vec![Command::Trigger(Weapons::All, false), Command::Flush(false), Command::Jump(false)];
        let devices = design.parts(Kind::Device).map(|part| Command::Switch(part, false));
        pressed.extend(devices.filter(|command| is_release(design, *command)));
        Self { pressed, moved: [Some(0.0); 4], ..Self::default() }
    }

    pub(super) fn give(&mut self, client: Client, mech: &Mech, command: Command) {
        match command {
            Command::Turn(value) => self.steer(client, 0, value),
            Command::Twist(value) => self.steer(client, 1, value),
            Command::Elevate(value) => self.steer(client, 2, value),
            Command::Throttle(value) => self.moved[THROTTLE] = Some(value),
            Command::Trigger(trigger, true) => {
                // One by one, so that what is held is exactly what is noted here.
                for weapon in members(mech, trigger).into_iter().filter(|it| !is_spared(mech, trigger, *it)) {
                    self.grip(client).weapons.insert(weapon, trigger);
                    self.pressed.push(Command::Trigger(Weapons::One(weapon), true));
                }
            }
            Command::Trigger(trigger, false) => {
                let members = members(mech, trigger);
                self.let_go(client, |weapon, by| by == trigger || members.contains(&weapon));
            }
            _ => match Button::of(mech.design(), command) {
                Some((button, false)) => self.lift(client, button),
                pressed => {
                    self.grip(client).buttons.extend(pressed.map(|(button, _)| button));
                    self.pressed.push(command);
                }
            },
        }
    }

    /// Gives a command as the mech tech's forecast does: once, and held by no screen. So a flush runs until the tank
    /// is dry, and a device goes off whoever holds it.
    pub(super) fn cure(&mut self, design: &Design, command: Command) {
        if let Some((button, _)) = Button::of(design, command) {
            self.grips.values_mut().for_each(|grip| grip.buttons.retain(|held| *held != button));
        }
        self.pressed.push(command);
    }

    /// Lets go of all that one screen holds.
    pub(super) fn release(&mut self, client: Client) {
        self.let_go(client, |_, _| true);
        for button in self.grip(client).buttons.clone() {
            self.lift(client, button);
        }
        for axis in 0..THROTTLE {
            if self.grip(client).steering[axis] != 0.0 {
                self.steer(client, axis, 0.0);
            }
        }
        self.grips.remove(&client);
    }

    /// Lets go of everything, and stops the mech.
    pub(super) fn abandon(&mut self) {
        self.grips.keys().copied().collect::<Vec<_>>().into_iter().for_each(|client| self.release(client));
        self.moved = [Some(0.0); 4];
    }

    /// After a reset, which clears the mech's controls, presses again the triggers and axes that are still held.
    pub(super) fn press_again(&mut self) {
        for grip in self.grips.values() {
            self.pressed
                .extend(grip.weapons.keys().map(|weapon| Command::Trigger(Weapons::One(*weapon), true)));
            for (moved, value) in self.moved.iter_mut().zip(grip.steering).filter(|(_, value)| *value != 0.0)
            {
                *moved = Some(value);
            }
        }
    }

    /// The button presses that wait for the next tick.
    pub(super) fn waiting(&self) -> usize {
        self.pressed.len()
    }

    pub(super) fn drain(&mut self) -> impl Iterator<Item = Command> {
        let axes = std::mem::take(&mut self.moved).into_iter().zip(AXES);
        self.pressed.drain(..).chain(axes.filter_map(|(value, axis)| value.map(axis)))
    }

    fn grip(&mut self, client: Client) -> &mut Grip {
        self.grips.entry(client).or_default()
    }

    fn steer(&mut self, client: Client, axis: usize, value: f64) {
        self.grip(client).steering[axis] = value;
        let others = self.grips.values().map(|grip| grip.steering[axis]);
        self.moved[axis] = Some([value].into_iter().chain(others).find(|held| *held != 0.0).unwrap_or(0.0));
    }

    fn let_go(&mut self, client: Client, which: impl Fn(Part, Weapons) -> bool) {
        let freed: Vec<_> =
            self.grip(client).weapons.extract_if(.., |weapon, by| which(*weapon, *by)).collect();
        for (weapon, _) in freed {
            if !self.grips.values().any(|grip| grip.weapons.contains_key(&weapon)) {
                self.pressed.push(Command::Trigger(Weapons::One(weapon), false));
            }
        }
    }

    fn lift(&mut self, client: Client, button: Button) {
        let was_held = self.grip(client).buttons.remove(&button);
        if was_held && !self.grips.values().any(|grip| grip.buttons.contains(&button)) {
            self.pressed.push(button.release());
        }
    }
}

/// Firing everything spares the weapons that face the rear.
fn is_spared(mech: &Mech, trigger: Weapons, weapon: Part) -> bool {
    trigger == Weapons::All && mech.design().ballistics(weapon).is_some_and(|ballistics| ballistics.rear)
}

fn members(mech: &Mech, trigger: Weapons) -> Vec<Part> {
    let design = mech.design();
    let group_of = |weapon| design.attribute_of(weapon, "group").map(|group| mech.number(group) as u8);
    let is_member = |weapon: &Part| match trigger {
        Weapons::One(one) => one == *weapon,
        Weapons::Group(group) => group_of(*weapon) == Some(group),
        _ => true,
    };
    design.parts(Family::WEAPON).filter(is_member).collect()
}
