//! Reads an action, such as `{ arrive = "raider-*", difficulty = "hard" }`.

use myomer::design::Range;
use myomer_formats::document::{Field, Section};

use super::names::{MissionReader, one_or_more};
use crate::mission::{Action, Change, Effect, End, Role};
use crate::orders;

/// The key that makes each kind of action but a command, then the others that it may have.
pub(in crate::scenario) const ACTION_KEYS: &[&[&str]] = &[
    &["say", "difficulty"],
    &["arrive", "difficulty"],
    &["pad", "open", "difficulty"],
    &["send", "place", "throttle", "difficulty"],
    &["pilot", "to", "difficulty"],
    &["end", "why", "difficulty"],
    &["do"],
];
pub(in crate::scenario) const THROTTLE: Range = Range::above_zero(1.0);
pub(in crate::scenario) const MOST_ACTIONS: usize = 64;

impl MissionReader<'_, '_> {
    pub(super) fn actions(&mut self, field: Option<Field<'_>>) -> Vec<Action> {
        let items = field.map(one_or_more).unwrap_or_default();
        if let Some(excess) = items.get(MOST_ACTIONS) {
            self.file.error(excess.span, format!("a list may have at most {MOST_ACTIONS} actions"));
            return Vec::new();
        }
        items.into_iter().filter_map(|item| self.action(item)).collect()
    }

    fn action(&mut self, field: Field<'_>) -> Option<Action> {
        let section = self.file.section(field).filter(|_| !self.file.is_full())?;
        let levels = section.get("difficulty").map(one_or_more);
        let only_at = levels.map(|levels| levels.into_iter().filter_map(|it| self.file.word(it)).collect());
        let effect = match section.get("do") {
            Some(_) => Effect::Change(self.commands(section)?),
            None => self.effect(section)?,
        };
        Some(Action { effect, only_at })
    }

    fn effect(&mut self, section: Section<'_>) -> Option<Effect> {
        let field = self.kind(section, ACTION_KEYS, "an action")?;
        Some(match field.key {
            "say" => Effect::Say(self.text(field)?),
            "arrive" => Effect::Change(Change::Arrive(self.reserves(field)?)),
            "pad" => {
                let is_open = section.get("open").map_or(Some(true), |open| self.file.flag(open));
                Effect::Pad { place: self.place(field)?, is_open: is_open? }
            }
            "send" => {
                let place = self.file.require(section, "place").and_then(|place| self.place(place));
                let throttle = section.get("throttle").map_or(Some(1.0), |it| self.file.number(it, THROTTLE));
                Effect::Send { roles: self.roles(field)?, place: place?, throttle: throttle? }
            }
            "pilot" => {
                let (pilot, to) = (self.file.word(field), self.file.require(section, "to")?);
                let roles = self.roles(to)?;
                if roles.iter().any(|role| self.seats.contains(role)) {
                    self.file.error(to.span, "a seat cannot be handed to a bot");
                }
                Effect::Change(Change::Pilot(roles, pilot?))
            }
            _ => {
                let why = section.get("why").and_then(|why| self.text(why));
                let end = End::ALL[self.file.one_of(field, &End::NAMES)?];
                if matches!(end, End::Passed | End::Failed) != self.has_objectives {
                    let rule =
                        "`end` is `passed` or `failed` with objectives, and `survivor` or `points` without";
                    self.file.error(field.span, rule);
                }
                Effect::End(end, why)
            }
        })
    }

    fn reserves(&mut self, field: Field<'_>) -> Option<Vec<Role>> {
        let mut roles = self.roles(field)?;
        roles.retain(|role| self.is_reserve[*role]);
        if roles.is_empty() {
            self.file.error(field.span, "only a mech with `reserve = true` can arrive");
        }
        Some(roles)
    }

    fn commands(&mut self, section: Section<'_>) -> Option<Change> {
        let roles = self.roles_or_seats(section, "to")?;
        let json = self.file.json_object(section, &["to", "difficulty"])?;
        let parsed = roles.into_iter().map(|role| {
            let mech = &self.mechs[role];
            let id =
                self.starters.iter().position(|name| *name == mech.name).map_or(u32::MAX, |id| id as u32);
            orders::parse(&json, id, &mech.design, &self.starters).map(|command| (role, command))
        });
        let refuse = |error: crate::OrderError| {
            let span = section.get(&error.field).map_or(section.span, |field| field.span);
            self.file.error(span, error.message).help(error.help);
        };
        parsed.collect::<Result<_, _>>().map(Change::Commands).map_err(refuse).ok()
    }
}
