//! An analysis in sentences.

use super::Analysis;
use crate::Strength;
use crate::text::{figure, list, percent};

/// From this chance in the first minute on, the headline speaks of jams.
const LIKELY_JAM: f64 = 0.5;

impl Analysis {
    /// Where the rest of its potential damage goes, in a sentence; none if none is lost.
    pub fn shortfall(&self) -> Option<String> {
        let mut losses: Vec<_> = self.figures.losses.each().filter(|(_, loss)| *loss >= 0.005).collect();
        losses.sort_by(|one, other| other.1.total_cmp(&one.1));
        let told: Vec<_> =
            losses.iter().map(|(cause, loss)| format!("{} to {cause}", figure(*loss))).collect();
        let potential = figure(self.figures.potential_dps);
        (!told.is_empty()).then(|| format!("Of a possible {potential} a second, it loses {}.", list(&told)))
    }

    /// Its rating, what it sustains, what gives out first and whether it is likely to jam, in a few sentences.
    pub fn finding(&self) -> String {
        self.finding_with(&str::to_owned)
    }

    /// [`finding`](Self::finding), with each part called as `title` says.
    pub fn finding_with(&self, title: &dyn Fn(&str) -> String) -> String {
        let Self { name, figures, .. } = self;
        let heat = match figures.first_to_overheat.as_ref().zip(figures.time_to_overheat) {
            Some((part, time)) => format!("{} overheats first, after {} s", title(part), figure(time)),
            None => format!("nothing overheats in {} s", self.options.duration),
        };
        if self.weapons.is_empty() {
            return format!("{name} has no weapon, and {heat}.");
        }
        let (output, jam) = (self.output(), self.likely_jam(title).unwrap_or_default());
        // A result that was stored before there were ratings.
        if self.strength == Strength::default() {
            return format!("{name} {output}, and {heat}.{jam}");
        }
        let Strength { rating, fight_dps, toughness, .. } = self.strength;
        let [rating, dealt, taken] = [rating, fight_dps, toughness].map(figure);
        format!(
            "{name} rates {rating}: in a fight it deals {dealt} damage a second that counts, and takes {taken} to \
             kill. On the test stand it {output}, and {heat}.{jam}"
        )
    }

    /// The sustained damage would say nothing of a mech that has spent its ammunition before the window.
    fn output(&self) -> String {
        let dry =
            self.weapons.iter().map(|weapon| weapon.ammo_seconds.filter(|at| *at <= self.options.settle));
        match dry.collect::<Option<Vec<f64>>>().and_then(|times| times.into_iter().reduce(f64::max)) {
            Some(last) => {
                let fired: f64 = self.weapons.iter().map(|it| it.shots as f64 * it.shot_damage).sum();
                let rate = figure(fired / last.max(1.0));
                format!("fires {rate} damage a second until its ammunition ends at {} s", figure(last))
            }
            None => format!("sustains {} damage a second", figure(self.figures.sustained_dps)),
        }
    }

    fn likely_jam(&self, title: &dyn Fn(&str) -> String) -> Option<String> {
        let risk = Some(self.figures.jam_risk).filter(|risk| *risk >= LIKELY_JAM)?;
        let chances = self.weapons.iter().filter_map(|weapon| Some((weapon.jam_chance?, &weapon.name)));
        let (_, worst) = chances.max_by(|one, other| one.0.total_cmp(&other.0))?;
        let (risk, worst) = (percent(risk), title(worst));
        Some(format!(
            " A jam is likely: the chance is {risk} in the first minute, and {worst} is most at risk."
        ))
    }
}
