//! Warnings about heat and coolant.

use super::cures::doomed_bins;
use super::survey::Survey;
use crate::advice::plant::{Body, Device};
use crate::advice::{Problem, Severity};
use crate::coolant::Coolant;
use crate::ids::BodyId;
use crate::weapons::COOK_OFF_TICKS;
use crate::{DeviceState, Family, HeatLevel, Kind, Switch, seconds};

const LOW_TANK: f64 = 0.2;
/// Below this fill a body sheds heat so slowly that the warning says why.
const LOW_FILL: f64 = 0.5;
/// Coolant a second. A slower leak is only a notice.
const TRICKLE: f64 = 0.1;
/// Seconds within which a shutdown is a caution, and an explosion a danger.
const SOON: f64 = 15.0;
const EXPLODES_SOON: f64 = 25.0;

impl Survey<'_> {
    pub(super) fn heat_and_coolant(&mut self) {
        let plant = self.plant;
        if !plant.has_heat() {
            return;
        }
        self.bins();
        self.tank();
        for (id, body) in plant.bodies.entries() {
            self.leak(id, body);
            self.temperature(body);
            if body.damage < 1.0 || body.kind == Kind::Condenser {
                self.flow(id, body);
            }
        }
    }

    fn bins(&mut self) {
        let doomed = doomed_bins(self.plant, self.outlook);
        for (at, bin) in
            self.plant.bins.iter().enumerate().filter(|(at, bin)| bin.ticks_cooked > 0 || doomed.contains(at))
        {
            let (name, watched) = (self.name(bin.part), self.name(self.plant.part(bin.body)));
            let left = seconds(COOK_OFF_TICKS.saturating_sub(bin.ticks_cooked).into());
            let foreseen = self.outlook.explosions[at].map(|explosion| explosion.after);
            let due = foreseen.map(|after| if bin.ticks_cooked > 0 { after.max(left) } else { after });
            let cause = match due {
                Some(due) if bin.ticks_cooked > 0 => {
                    format!("{name} cooks off in {:.0} s: {watched} is too hot", due.ceil())
                }
                Some(due) => format!("{name} cooks off in {:.0} s: {watched} is getting too hot", due.ceil()),
                None => format!("{name} is cooking: {watched} is too hot"),
            };
            let otherwise = if due.is_some() { "Hold fire." } else { "As things stand, it cools in time." };
            let is_near = due.is_none_or(|due| due < EXPLODES_SOON)
                || self.cure_for(Problem::CookOff, bin.part).is_some();
            let severity = if is_near { Severity::Danger } else { Severity::Caution };
            self.warn(severity, Problem::CookOff, bin.part, &cause, otherwise).due = due;
        }
    }

    fn tank(&mut self) {
        let Some(tank) = self.plant.tank.map(|tank| &self.plant.bodies[tank]) else { return };
        if tank.fill <= 0.0 {
            let cause = "The tank is empty: no flush, and no top-up after a leak";
            self.warn(Severity::Notice, Problem::LowCoolant, tank.part, cause, "");
        } else if tank.fill < LOW_TANK {
            let cause = format!("The tank is down to {:.0}%", 100.0 * tank.fill);
            self.warn(Severity::Notice, Problem::LowCoolant, tank.part, &cause, "");
        }
    }

    fn leak(&mut self, id: BodyId, body: &Body) {
        let (state, link) = (&self.mech.state, self.mech.roster().bodies[id].link);
        // The bank and the tank draw from nobody that a switch could save.
        let draws = link.is_some() && !matches!(body.kind, Kind::Reservoir | Kind::HeatBank);
        let is_losing = if draws { state.coolant.flow(id) > 0.0 } else { body.fill > 0.0 };
        if !body.leaking || !is_losing {
            return;
        }
        let rate = Coolant::leak_rate(body.damage, state.heat.heat_load(id));
        let cause = format!(
            "{} leaks {rate:.3} coolant a second: it is {:.0}% damaged",
            self.name(body.part),
            100.0 * body.damage
        );
        let otherwise =
            if draws { "For now, isolating it would gain nothing." } else { "It cannot be isolated." };
        let severity = if body.damage < TRICKLE { Severity::Notice } else { Severity::Caution };
        self.warn(severity, Problem::Leak, body.part, &cause, otherwise);
    }

    fn temperature(&mut self, body: &Body) {
        let has_cure = self.cure_for(Problem::Hot, body.part).is_some();
        let due = self
            .when(body.part, Problem::Overheated)
            .filter(|_| body.works && body.level != HeatLevel::Failure);
        let weakens = self.when(body.part, Problem::Hot).filter(|_| body.works && body.limit < body.failure);
        let (problem, condition) = match body.level {
            _ if body.damage >= 1.0 && !has_cure => return,
            HeatLevel::Failure => (Problem::Overheated, "has overheated"),
            // A hot loop works as well as a cool one, and the machines on it have lines of their own.
            HeatLevel::Degraded if body.kind == Kind::Condenser && !has_cure => return,
            HeatLevel::Degraded => (Problem::Hot, "is hot"),
            HeatLevel::Normal if due.is_some() || weakens.is_some() || has_cure => {
                (Problem::Overheating, "is heating up")
            }
            HeatLevel::Normal => return,
        };
        let mut cause = format!("{} {condition}: {:.0} K", self.name(body.part), body.temperature);
        if body.fill < LOW_FILL {
            cause += &format!(", with only {:.0}% of its coolant", 100.0 * body.fill);
        }
        match (due, weakens.filter(|_| body.level == HeatLevel::Normal)) {
            (Some(_), _) => cause += ", and will shut down",
            (None, Some(after)) => cause += &format!(", and drops to half in {:.0} s", after.ceil()),
            (None, None) => {}
        }
        let is_at_risk = body.level != HeatLevel::Normal
            && self.running_device(body).is_some_and(|it| it.may_wreck_itself);
        if is_at_risk {
            cause += ". It may wreck itself";
        }
        let is_pressing = is_at_risk || problem == Problem::Overheated || due.is_some_and(|due| due < SOON);
        let severity = if is_pressing { Severity::Caution } else { Severity::Notice };
        self.warn(severity, problem, body.part, &cause, self.rest_for(body)).due = due;
    }

    fn running_device(&self, body: &Body) -> Option<&Device> {
        let consumer =
            self.plant.consumers.iter().find(|consumer| self.plant.part(consumer.body) == body.part)?;
        consumer.device.as_ref().filter(|device| device.state == DeviceState::Running)
    }

    /// What the pilot could stop doing to let a body cool.
    fn rest_for(&self, body: &Body) -> &'static str {
        let is_firing = self.plant.working_weapons().any(|(_, weapon)| weapon.held);
        if body.kind == Kind::Myomers && self.mech.state.motion.throttle() != 0.0 {
            "Ease the throttle."
        } else if self.running_device(body).is_some_and(|it| it.makes_heat && it.switch != Switch::Always) {
            "Rest it to cool it."
        } else if !is_firing {
            "Let it cool."
        } else if body.kind == Kind::Generator {
            "Rest the weapons that it charges."
        } else if body.kind.is(Family::WEAPON) {
            "Hold fire to cool it."
        } else {
            "Rest the weapons to cool it."
        }
    }

    fn flow(&mut self, id: BodyId, body: &Body) {
        let (name, own) = (self.name(body.part), self.plant.as_loop(id));
        if self.mech.state.coolant.flow(id) <= 0.0 {
            let why = if body.cooling { "its valve is shut" } else { "its cooling is off" };
            let otherwise = if body.leaking { "For now, that is worth it to stop its leak." } else { "" };
            self.warn(
                Severity::Notice,
                Problem::NoFlow,
                body.part,
                &format!("{name} sheds no heat: {why}"),
                otherwise,
            );
        } else if let Some(own) = own.filter(|_| self.cure_for(Problem::Setting, body.part).is_some()) {
            let cause = format!("{name} no longer needs its valve at {}", own.valve);
            self.warn(Severity::Notice, Problem::Setting, body.part, &cause, "");
        }
    }
}
