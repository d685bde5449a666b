//! The mech tech: one ranked list of what is wrong or soon will be, with the cures that a forecast bears out.

mod cures;
mod effect;
mod power;
mod structure;
mod survey;
mod thermal;
mod trial;
mod wording;

use super::plant::Plant;
use super::{Problem, Warning};
use crate::{Command, Kind, Mech};
use survey::Survey;
use trial::Trial;

impl Mech {
    /// What is wrong or soon will be, most urgent first. Nothing, once the design's mech tech has been destroyed.
    ///
    /// Each cure has been tried on a 40 s [`forecast`](Self::forecast) under the present controls, and helps there.
    /// That takes a fifth of a millisecond for a sound mech at rest, and a few milliseconds for a hurt one in a fight.
    /// So call it once or twice a second, on a clone if the tick must not wait. Bots want an [`Engineer`](crate::Engineer).
    pub fn warnings(&self) -> Vec<Warning> {
        if !self.state.damage.has_service(self.roster().index.of_kind(Kind::MechTech)) {
            return Vec::new();
        }
        let mut plant = Plant::of(self);
        for weapon in plant.consumers.iter_mut().filter_map(|consumer| consumer.weapon.as_mut()) {
            weapon.wanted = weapon.held;
        }
        plant.weigh(None);
        let outlook = if self.is_alive() { Trial::run(self, &plant, &[]) } else { Trial::default() };
        // Cures are compared with the jams cleared, but a countdown has to come true if nothing is pressed.
        let jammed = self.is_alive().then(|| Trial::with_jams(self, &plant)).flatten();
        let untouched = jammed.as_ref().unwrap_or(&outlook);
        let mut cures = Vec::new();
        if self.is_alive() {
            // The rules see the temperatures that are coming, and so act before the engineer would.
            let mut coming = plant.clone();
            coming.weigh(Some(&outlook.temperatures));
            cures = cures::find(self, &plant, &coming, &outlook, untouched);
        }
        let mut survey = Survey::new(self, &plant, untouched, cures);
        survey.structure();
        if self.is_alive() {
            survey.heat_and_coolant();
            survey.power_and_weapons();
        }
        survey.ranked()
    }

    /// The cures of [`warnings`](Self::warnings), in the same order and at the same cost.
    pub fn cures(&self) -> Vec<(Problem, Command)> {
        self.warnings().into_iter().filter_map(|warning| Some((warning.problem, warning.cure?))).collect()
    }
}
