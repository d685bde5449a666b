//! Where a tick's commands come from: scripts, callers and bots, in that order.

use myomer::{Command, Design};
use serde_json::Value as Json;

use super::Arena;
use crate::orders::{OrderError, bad_mech, check, parse};

impl Arena {
    /// Reads a command for the mech `id` from its JSON form. A `target` may give a mech's name or its id.
    pub fn parse_command(&self, id: u32, json: &Json) -> Result<Command, OrderError> {
        let names: Vec<&str> = self.scenario().mechs.iter().map(|entrant| entrant.name.as_str()).collect();
        parse(json, id, self.design_of(id)?, &names)
    }

    /// Gives the mech `id` a command, for the next tick. The caller decides who may: see [`myomer::Verb::authority`].
    pub fn command(&mut self, id: u32, command: Command) -> Result<(), OrderError> {
        check(&command, id, self.design_of(id)?, self.mechs().len())?;
        self.play.waiting.push((id, command));
        Ok(())
    }

    pub(super) fn design_of(&self, id: u32) -> Result<&Design, OrderError> {
        let mech =
            self.mechs().get(id as usize).ok_or_else(|| bad_mech(format!("there is no mech {id}"), None))?;
        Ok(mech.design())
    }

    pub(super) fn gather_commands(&mut self) {
        let (commands, tick) = (&mut self.commands, self.world.tick());
        commands.clear();
        for ((given, entrant), id) in
            self.play.script_given.iter_mut().zip(&self.fixed.scenario.mechs).zip(0..)
        {
            while let Some((_, command)) = entrant.script.get(*given).filter(|(at, _)| *at <= tick) {
                commands.push((id, *command));
                *given += 1;
            }
        }
        if !self.play.waiting.is_empty() {
            commands.append(&mut self.play.waiting);
        }
        self.let_bots_decide();
    }

    pub(super) fn hand_out_commands(&mut self) {
        for &(id, command) in &self.commands {
            match command {
                Command::Target(None) => self.world.tell(id, Command::Target(self.world.next_in_view(id))),
                _ => self.world.tell(id, command),
            }
        }
        let Some(delay) = self.fixed.respawn_ticks else { return };
        for id in 0..self.mechs().len() as u32 {
            if !self.mechs()[id as usize].is_alive()
                && self.death(id).is_some_and(|death| self.tick() >= death.tick + delay)
            {
                self.world.tell(id, Command::Reset);
            }
        }
    }
}
