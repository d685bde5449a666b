//! What the rows of `verbs` check a command with. It is checked before it is queued, so that the tick can trust it.

use super::CommandError;
use crate::authored::keys::VALVE_NUMBERS;
use crate::authored::shape::with_article;
use crate::authored::{Directory, Family, Key, Range, Shape};
use crate::ids::Id;
use crate::{Impact, Part, UnknownName};

pub(super) const AXIS: Range = Range::within(-1.0, 1.0);
pub(crate) const GRAVITIES: Range = Range::within(0.1, 100.0);

type Verdict = Result<(), CommandError>;

pub(super) struct Check<'a> {
    pub(super) index: &'a Directory,
    /// The name of the command.
    pub(super) verb: &'static str,
}

impl Check<'_> {
    pub(super) fn impact(&self, impact: &Impact) -> Verdict {
        for (field, amount) in [("damage", impact.shot.damage), ("heat", impact.shot.heat)] {
            if let Some(objection) = Range::NOT_NEGATIVE.objection(amount) {
                return Err(CommandError::new("shot", format!("the shot's `{field}` {objection}")));
            }
        }
        for (metres, length) in impact.point.into_iter().zip(impact.direction) {
            within("point", Range::ANY, metres)?;
            within("direction", Range::ANY, length)?;
        }
        impact.zone.map_or(Ok(()), |zone| self.part("zone", zone, Family::ZONE))
    }

    #[inline]
    pub(super) fn part(&self, field: &str, part: Part, family: Family) -> Verdict {
        if self.index.is(part, family) { Ok(()) } else { Err(self.wrong_part(field, part, family)) }
    }

    #[cold]
    fn wrong_part(&self, field: &str, part: Part, family: Family) -> CommandError {
        let index = self.index;
        let Some(table) = index.tables.get(part.index()) else {
            return CommandError::new(field, format!("`{field}` is a part of another design"));
        };
        let (wanted, found) = (with_article(family.name()), with_article(table.owner().name()));
        let message =
            format!("`{}` needs {wanted} for `{field}`, and `{}` is {found}", self.verb, table.name());
        let fitting = index.members(family).map(|part| index.name(part).to_owned());
        CommandError {
            help: UnknownName::among(table.name(), fitting).help(),
            ..CommandError::new(field, message)
        }
    }
}

pub(crate) fn gear_numbers(index: &Directory, weapon: Part) -> Range {
    Range::whole(0, index.tables[weapon].count(Key::Gears) as u32 - 1)
}

pub(crate) fn valve_position(valve: f64) -> Verdict {
    let objection = || ("value", format!("must be {}, not {valve}", Shape::OneOf(VALVE_NUMBERS)));
    unobjected((!VALVE_NUMBERS.contains(&valve)).then(objection))
}

#[inline(always)]
pub(crate) fn within(field: &str, range: Range, value: impl Into<f64>) -> Verdict {
    unobjected(range.objection(value.into()).map(|objection| (field, objection)))
}

#[inline(always)]
pub(super) fn unobjected(objection: Option<(&str, String)>) -> Verdict {
    match objection {
        None => Ok(()),
        Some((field, objection)) => Err(refusal(field, &objection)),
    }
}

#[cold]
fn refusal(field: &str, objection: &str) -> CommandError {
    CommandError::new(field, format!("`{field}` {objection}"))
}
