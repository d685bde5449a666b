//! What pilots are shown, and how their decisions get in.

use std::borrow::Cow;

use myomer::{Authority, Command};

use super::Arena;
use crate::{Bot, Contact, Controller, DECISION_TICKS, Entrant, Observation, OrderError, Pilot, orders};

/// Room for one decision, kept so that making one allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    contacts: Vec<Contact>,
    commands: Vec<Command>,
}

/// Keeps a bot from the duties that its entrant forbids.
pub(super) fn restricted(bot: Option<Bot>, entrant: &Entrant) -> Option<Bot> {
    let mut bot = bot?;
    entrant.forbidden.iter().for_each(|duty| bot.forbid(*duty));
    Some(bot)
}

impl Arena {
    /// What the pilot of `id` may know now.
    pub fn observe(&self, id: u32) -> Observation<'_> {
        let (mech, terrain) = (&self.mechs()[id as usize], self.world.terrain());
        let goal = self.fixed.goal(&self.play, &self.world, id);
        Observation { mech, contacts: Cow::Owned(self.contacts(id)), terrain, goal }
    }

    /// Shows a controller what the pilot of `id` may know, and gives its commands in the next tick.
    ///
    /// If one of them makes no sense for the mech, or is not a pilot's to give, none is given.
    pub fn consult(
        &mut self,
        id: u32,
        controller: &mut (impl Controller + ?Sized),
    ) -> Result<(), OrderError> {
        let (design, mut commands) = (self.design_of(id)?, Vec::new());
        controller.decide(&self.observe(id), &mut commands);
        for command in &commands {
            if command.verb().authority() != Authority::Pilot {
                let message = format!("a pilot may not give `{}`", command.verb());
                return Err(OrderError { field: "do".into(), message, help: None });
            }
            orders::check(command, id, design, self.mechs().len())?;
        }
        self.play.waiting.extend(commands.into_iter().map(|command| (id, command)));
        Ok(())
    }

    /// Hands a mech to a bot, or with [`Pilot::None`] takes it from one. Its controls stay as they are.
    pub fn set_pilot(&mut self, id: u32, pilot: Pilot) {
        let (entrant, seed) = (&self.scenario().mechs[id as usize], self.scenario().seed);
        self.play.bots[id as usize] = restricted(Bot::new(pilot, &entrant.design, seed, id), entrant);
    }

    /// The bot that flies a mech, if one does.
    pub fn bot_mut(&mut self, id: u32) -> Option<&mut Bot> {
        self.play.bots[id as usize].as_mut()
    }

    #[inline]
    pub(super) fn let_bots_decide(&mut self) {
        // Pairs take turns, which spreads the work and gives neither of two duellists the first move.
        let first_pair = (DECISION_TICKS - self.world.tick() % DECISION_TICKS) % DECISION_TICKS;
        if 2 * first_pair < self.play.bots.len() as u64 {
            self.let_pairs_decide(first_pair);
        }
    }

    #[inline(never)]
    fn let_pairs_decide(&mut self, first_pair: u64) {
        let (world, Scratch { contacts, commands }) = (&self.world, &mut self.scratch);
        let pairs = (first_pair as usize..self.play.bots.len().div_ceil(2)).step_by(DECISION_TICKS as usize);
        for at in pairs.flat_map(|pair| [2 * pair, 2 * pair + 1]) {
            let goal = self.fixed.goal(&self.play, world, at as u32);
            let Some(Some(bot)) = self.play.bots.get_mut(at) else { continue };
            let (id, mech) = (at as u32, &world.mechs()[at]);
            // A bot attends to no other contacts than these, and looking for the rest is what a crowd would cost.
            contacts.clear();
            if mech.is_alive() {
                if let Some(target) = mech.target() {
                    contacts.extend(world.contact(id, target));
                }
                if bot.will_look_around() {
                    contacts.extend(world.nearest_enemy(id));
                }
            }
            bot.decide(&Observation::new(mech, contacts, world.terrain()).with_goal(goal), commands);
            commands.iter().for_each(|command| self.commands.push((id, *command)));
            commands.clear();
        }
    }
}
