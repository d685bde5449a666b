//! Checks a command against a design before it is queued, so that the tick can trust it.

use super::{Command, CommandError, Weapons};
use crate::design::keys::{GROUPS, VALVE_POSITIONS};
use crate::design::shape::with_article;
use crate::design::{Family, Kind, Range, Shape};
use crate::ids::Id;
use crate::{Design, Impact, Part, UnknownName};

pub(crate) const AXIS: Range = Range::within(-1.0, 1.0);

impl Command {
    /// Whether the command makes sense for a design: its parts are of the right kind and its values in range.
    pub fn check(&self, design: &Design) -> Result<(), CommandError> {
        if let (Some(part), Some(family)) = (self.part(), self.verb().applies_to()) {
            self.check_part(design, "on", part, family)?;
        }
        match *self {
            Self::Throttle(value) | Self::Turn(value) | Self::Twist(value) | Self::Elevate(value) => {
                within("value", AXIS, value)
            }
            Self::Trigger(Weapons::Group(group), _) => within("group", GROUPS, group.into()),
            Self::SetGroup(_, group) => within("value", GROUPS, group.into()),
            Self::SetValve(_, valve) if !VALVE_POSITIONS.contains(&valve.into()) => {
                Err(bad_valve(valve.into()))
            }
            Self::SetGear(on, gear) => within("value", gear_numbers(design, on), gear.into()),
            Self::SelectGenerator(_, generator) => {
                self.check_part(design, "generator", generator, Kind::Generator.into())
            }
            Self::Hit(.., amount) | Self::AddHeat(_, amount) => within("amount", Range::NOT_NEGATIVE, amount),
            Self::Impact(impact) => self.check_impact(design, &impact),
            Self::Place(placement) => match placement.objection() {
                Some((field, objection)) => Err(CommandError::new(field, format!("`{field}` {objection}"))),
                None => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn check_impact(&self, design: &Design, impact: &Impact) -> Result<(), CommandError> {
        if let Some(objection) = Range::NOT_NEGATIVE.objection(impact.shot.damage) {
            return Err(CommandError::new("shot", format!("the shot's `damage` {objection}")));
        }
        impact.point.iter().try_for_each(|metres| within("point", Range::ANY, *metres))?;
        impact.direction.iter().try_for_each(|length| within("direction", Range::ANY, *length))?;
        impact.zone.map_or(Ok(()), |zone| self.check_part(design, "zone", zone, Family::ZONE))
    }

    fn check_part(
        &self,
        design: &Design,
        field: &str,
        part: Part,
        family: Family,
    ) -> Result<(), CommandError> {
        let index = &design.roster().index;
        if index.is(part, family) {
            return Ok(());
        }
        let Some(table) = index.tables.get(part.index()) else {
            return Err(CommandError::new(field, format!("`{field}` is a part of another design")));
        };
        let (wanted, found) = (with_article(family.name()), with_article(table.owner().name()));
        let message =
            format!("`{}` needs {wanted} for `{field}`, and `{}` is {found}", self.verb(), table.name());
        let fitting = index.members(family).map(|part| index.name(part).to_owned());
        Err(CommandError {
            help: UnknownName::among(table.name(), fitting).help(),
            ..CommandError::new(field, message)
        })
    }
}

pub(super) fn gear_numbers(design: &Design, weapon: Part) -> Range {
    let roster = design.roster();
    Range::whole(0, roster.weapons[roster.index.weapon(weapon)].gears().len() as u32 - 1)
}

pub(super) fn bad_valve(valve: f64) -> CommandError {
    CommandError::new("value", format!("`value` must be {}, not {valve}", Shape::OneOf(VALVE_POSITIONS)))
}

#[inline]
pub(super) fn within(field: &str, range: Range, value: f64) -> Result<(), CommandError> {
    range
        .objection(value)
        .map_or(Ok(()), |objection| Err(CommandError::new(field, format!("`{field}` {objection}"))))
}
