//! The one set of rules. Each looks at the plant and proposes remedies, the best first.

pub(super) mod ammo;
mod devices;
mod gears;
mod generators;
mod leaks;
mod power;
mod valves;

use super::Problem;
use super::plant::Plant;
use crate::{Command, Part};

/// How sure a rule is of a remedy. The engineer applies the first two kinds, and the mech tech tries all three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// It puts something right, or undoes what is no longer needed, so it only has to do no harm.
    Due,
    /// It usually gains.
    Likely,
    /// It sometimes gains, and only a forecast can tell when.
    Possible,
}

impl Standing {
    fn likely_if(is_likely: bool) -> Self {
        if is_likely { Self::Likely } else { Self::Possible }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Remedy {
    pub(super) standing: Standing,
    /// What it is for. `Hot` stands for any trouble with heat.
    pub(super) problem: Problem,
    pub(super) part: Part,
    pub(super) command: Command,
    /// A second command, without which the first would be of no use.
    pub(super) then: Option<Command>,
    /// The value of what it puts back to work. Of one rule's remedies, that with the most at stake goes first.
    pub(super) stake: f64,
}

impl Remedy {
    pub(super) fn new(standing: Standing, problem: Problem, part: Part, command: Command) -> Self {
        Self { standing, problem, part, command, then: None, stake: 0.0 }
    }

    /// Whether `other` is only a fallback, of no interest where this one works.
    pub(super) fn supersedes(&self, other: &Self) -> bool {
        (self.standing, other.standing) == (Standing::Due, Standing::Possible)
            && (self.problem, self.part) == (other.problem, other.part)
    }
}

/// Where a rule puts its remedies.
pub(super) struct Proposals<'a> {
    /// The least sure standing that is of interest. A rule need not look for any other.
    pub(super) down_to: Standing,
    pub(super) take: &'a mut dyn FnMut(Remedy),
}

impl Proposals<'_> {
    fn add(&mut self, remedy: Remedy) {
        if remedy.standing <= self.down_to {
            (self.take)(remedy);
        }
    }

    fn offer(&mut self, standing: Standing, problem: Problem, part: Part, command: Command) {
        self.add(Remedy::new(standing, problem, part, command));
    }

    fn wants_possible(&self) -> bool {
        self.down_to == Standing::Possible
    }
}

pub(super) type Rule = fn(&Plant, &mut Proposals<'_>);

/// The rules for the engineering screens' buttons, the most pressing first. The last is for the gears.
pub(super) const BUTTONS: [Rule; 6] = [
    power::restore,
    leaks::isolate_or_reconnect,
    devices::switch,
    generators::share_load,
    valves::route,
    gears::shift,
];

/// The share of failure heat from which a machine is worth a flush or a coolant pod.
const HOT: f64 = 0.8;

/// Both take a share of the heat that a body holds, so they do most when machines are hot.
fn hot_machine(plant: &Plant) -> Option<Part> {
    let mut machines = plant.bodies.iter().filter(|body| body.works && body.cooling);
    machines.find(|body| body.temperature >= HOT * body.failure).map(|body| body.part)
}

pub(super) fn flush(plant: &Plant) -> Option<Remedy> {
    let is_able = plant.has_heat() && plant.tank_fill() > 0.0 && !plant.flushing;
    let hot = is_able.then(|| hot_machine(plant))??;
    Some(Remedy::new(Standing::Likely, Problem::Hot, hot, Command::Flush(true)))
}

/// An eject for each jam, with the damage a second that the jam holds up.
pub(super) fn ejects(plant: &Plant) -> impl Iterator<Item = (Remedy, f64)> {
    plant.working_weapons().filter(|(_, weapon)| weapon.stuck).map(|(consumer, weapon)| {
        let part = plant.part(consumer.body);
        (Remedy::new(Standing::Due, Problem::Jammed, part, Command::Eject(part)), weapon.damage_rate)
    })
}
