//! Reads a condition, such as `{ value = "PPC/temperature", above = 1000, for = 5 }`.

use myomer::design::Range;
use myomer::{Attribute, UnknownName, Values, ticks};
use myomer_formats::document::{Field, Section};

use super::names::MissionReader;
use crate::event::EVENT_NAMES;
use crate::mission::{Bounds, Condition, Count, EventFilter, Role};
use crate::scenario::check::SECONDS;

/// The key that makes each kind of condition, then the others that it may have.
pub(in crate::scenario) const CONDITION_KEYS: &[&[&str]] = &[
    &["value", "is", "above", "below", "every", "for"],
    &["event", "mech", "on", "by", "count", "for"],
    &["in", "mech", "every", "for"],
    &["destroyed", "for"],
    &["time", "for"],
    &["last_team", "for"],
    &["all", "for"],
    &["any", "for"],
    &["not", "for"],
];
pub(in crate::scenario) const COUNT: Range = Range::whole(1, 1_000_000);
const MOST_CONDITIONS: usize = 1024;
const NUMBER: Range = Range::within(-1e15, 1e15);

impl MissionReader<'_, '_> {
    /// The field that says which of `kinds` a table is. Keys that do not go with it are refused.
    pub(super) fn kind<'t>(
        &mut self,
        section: Section<'t>,
        kinds: &[&[&str]],
        what: &str,
    ) -> Option<Field<'t>> {
        let Some((field, keys)) = kinds.iter().find_map(|keys| Some((section.get(keys[0])?, keys))) else {
            let known = kinds.concat();
            match section.fields().find(|field| !known.contains(&field.key)) {
                Some(stray) => drop(self.file.refuse_key(stray, &known, what)),
                None => {
                    let leading: Vec<&str> = kinds.iter().map(|keys| keys[0]).collect();
                    self.file.error(section.span, format!("{what} needs one of `{}`", leading.join("`, `")));
                }
            }
            return None;
        };
        self.file.refuse_unknown_keys(section, keys, &format!("{what} with `{}`", field.key));
        Some(field)
    }

    pub(super) fn condition(&mut self, field: Field<'_>) -> Option<Condition> {
        self.conditions += 1;
        if self.conditions == MOST_CONDITIONS + 1 {
            self.file.error(field.span, format!("the mission has more than {MOST_CONDITIONS} conditions"));
        }
        let section = self.file.section(field).filter(|_| self.conditions <= MOST_CONDITIONS)?;
        let field = self.kind(section, CONDITION_KEYS, "a condition")?;
        let every = section.get("every").and_then(|field| self.file.flag(field)).unwrap_or(false);
        let condition = match field.key {
            "value" => {
                let path = self.file.text(field)?;
                let gauges = self.gauges(path, field)?;
                self.value(section, gauges, every)?
            }
            "event" => self.event(section, field)?,
            "in" => {
                let (roles, place) = (self.roles_or_seats(section, "mech"), self.place(field));
                Condition::Inside { roles: roles?, place: self.places[place?].clone(), every }
            }
            "destroyed" => Condition::Destroyed(self.roles(field)?),
            "time" => Condition::Time(ticks(self.file.number(field, SECONDS)?)),
            "last_team" if self.file.flag(field)? => Condition::LastTeam,
            "last_team" => Condition::Not(Box::new(Condition::LastTeam)),
            "all" => Condition::All(self.conditions(field)?),
            "any" => Condition::Any(self.conditions(field)?),
            _ => Condition::Not(Box::new(self.condition(field)?)),
        };
        let Some(held) = section.get("for") else { return Some(condition) };
        let needed = ticks(self.file.number(held, SECONDS)?).max(1);
        Some(Condition::Held(Box::new(condition), self.count(needed)))
    }

    fn conditions(&mut self, field: Field<'_>) -> Option<Vec<Condition>> {
        let items = self.file.items(field)?;
        if items.is_empty() {
            self.file.error(field.span, format!("`{}` needs at least one condition", field.key));
        }
        // Collected twice, so that a fault does not hide those after it.
        items.into_iter().map(|item| self.condition(item)).collect::<Vec<_>>().into_iter().collect()
    }

    fn count(&mut self, needed: u64) -> Count {
        self.counters += 1;
        Count { counter: self.counters - 1, needed }
    }

    fn value(
        &mut self,
        section: Section<'_>,
        gauges: Vec<(Role, Attribute)>,
        every: bool,
    ) -> Option<Condition> {
        let values = gauges[0].1.info().values;
        let is_number = |values| matches!(values, Values::Number(..));
        let is_alike = |other: Values| other == values || is_number(other) && is_number(values);
        if !gauges.iter().all(|(_, attribute)| is_alike(attribute.info().values)) {
            self.file
                .error(section.span, "`value` matches attributes of several kinds; narrow its wildcards");
            return None;
        }
        let bounds = match (["is", "above", "below"].map(|key| section.get(key)), values) {
            ([Some(is), None, None], Values::Flag) => Bounds::Is(u8::from(self.file.flag(is)?).into()),
            ([Some(is), None, None], Values::Word(words)) => Bounds::Is(self.file.one_of(is, words)? as f64),
            ([Some(is), None, None], _) => Bounds::Is(self.file.number(is, NUMBER)?),
            ([None, above, below], Values::Number(..)) if above.or(below).is_some() => Bounds::Between {
                above: above.map_or(Some(f64::NEG_INFINITY), |above| self.file.number(above, NUMBER))?,
                below: below.map_or(Some(f64::INFINITY), |below| self.file.number(below, NUMBER))?,
            },
            (_, Values::Number(..)) => {
                self.file.error(section.span, "`value` needs either `is`, or `above` or `below` or both");
                return None;
            }
            _ => {
                self.file.error(section.span, format!("this `value` needs `is` alone, with one of {values}"));
                return None;
            }
        };
        if matches!(bounds, Bounds::Between { above, below } if above >= below) {
            self.file.error(section.span, "this can never hold: `above` must be less than `below`");
        }
        Some(Condition::Value { gauges, bounds, every })
    }

    fn event(&mut self, section: Section<'_>, field: Field<'_>) -> Option<Condition> {
        let name = self.file.one_of(field, EVENT_NAMES).map(|found| EVENT_NAMES[found]);
        let roles = self.roles_or_seats(section, "mech")?;
        let subjects = match section.get("on") {
            None => roles.into_iter().map(|role| (role, None)).collect(),
            Some(on) => {
                let part = self.file.text(on)?;
                // Every zone and subsystem has this attribute, so its pattern finds the parts.
                let found = self.matching(&roles, &format!("{part}/damage"), on)?;
                if found.is_empty() {
                    let unknown = self.mechs[roles[0]].design.part(part).err();
                    let help = unknown.as_ref().and_then(UnknownName::help);
                    self.file.error(on.span, "no subsystem or zone has this name").help(help);
                }
                found.into_iter().map(|(role, attribute)| (role, attribute.part())).collect()
            }
        };
        let by = section.get("by").and_then(|by| self.roles(by));
        let needed = section.get("count").map_or(Some(1.0), |count| self.file.number(count, COUNT))?;
        Some(Condition::Event(EventFilter { name: name?, subjects, by }, self.count(needed as u64)))
    }
}
