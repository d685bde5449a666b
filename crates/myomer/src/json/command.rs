//! The form of a command that scripts, sockets, bindings and recordings share: `{"do": "eject", "on": "SRM1"}`.

use std::str::FromStr;

use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use crate::authored::Range;
use crate::authored::keys::GROUPS;
use crate::command::check::{gear_numbers, valve_position, within};
use crate::factory::Design;
use crate::{
    Command, CommandError, Flight, Impact, Part, Placement, Shot, Surface, UnknownName, Verb, Weapons,
};

const PLACEMENT: [&str; 4] = ["x", "y", "heading", "speed"];
const FLIGHT: [&str; 4] = ["height", "ground", "climb", "sideways"];

impl Command {
    /// Reads and checks a command. Words may be in any letter case; names must be exact.
    pub fn from_json(design: &Design, json: &Json) -> Result<Self, CommandError> {
        let Json::Object(map) = json else {
            return Err(CommandError::new(
                "do",
                r#"a command must be a table, such as {"do": "flush", "held": true}"#,
            ));
        };
        let fields = Fields { design, map };
        let verb: Verb = fields.word("do")?;
        if let Some(stray) = map.keys().find(|key| *key != "do" && !verb.fields().contains(&key.as_str())) {
            let error = CommandError::new(stray, format!("`{verb}` has no field `{}`", clipped(stray)));
            return Err(CommandError { help: UnknownName::new(stray, verb.fields()).help(), ..error });
        }
        let command = fields.command(verb)?;
        command.check(design).map(|()| command)
    }

    /// Writes a command of this design in the form that [`from_json`](Self::from_json) reads.
    pub fn to_json(&self, design: &Design) -> Json {
        let mut json = json!({ "do": self.verb() });
        let mut put = |field: &str, value: Json| json[field] = value;
        if let Some(part) = self.part() {
            put("on", design.part_name(part).into());
        }
        match *self {
            Self::Trigger(Weapons::Group(group), held) => {
                put("group", group.into());
                put("held", held.into());
            }
            Self::Trigger(_, held) | Self::Flush(held) | Self::Jump(held) => put("held", held.into()),
            Self::Throttle(value)
            | Self::Turn(value)
            | Self::Twist(value)
            | Self::Elevate(value)
            | Self::SetAmbient(value)
            | Self::SetGravity(value)
            | Self::Immerse(value) => put("value", value.into()),
            Self::SetGround(Surface { height, slope }) => {
                put("height", height.into());
                put("slope", json!(slope));
            }
            Self::SetValve(_, value) | Self::SetGear(_, value) | Self::SetGroup(_, value) => {
                put("value", value.into())
            }
            Self::SetCooling(_, value)
            | Self::SetGenerator(_, value)
            | Self::Switch(_, value)
            | Self::Searchlight(value)
            | Self::ThermalSight(value) => {
                put("value", value.into());
            }
            Self::SelectGenerator(_, generator) => put("generator", design.part_name(generator).into()),
            Self::PowerMode(_, mode) => put("mode", mode.name().into()),
            Self::Target(Some(mech)) => put("mech", mech.into()),
            Self::Impact(Impact { shot, zone, point, direction }) => {
                put("shot", json!(shot));
                zone.into_iter().for_each(|zone| put("zone", design.part_name(zone).into()));
                put("point", json!(point));
                put("direction", json!(direction));
            }
            Self::Place(Placement { x, y, heading, speed })
            | Self::PlaceAt(Placement { x, y, heading, speed }, _) => {
                PLACEMENT
                    .into_iter()
                    .zip([x, y, heading, speed])
                    .for_each(|(field, value)| put(field, value.into()));
                if let Self::PlaceAt(_, Flight { height, ground, climb, sideways }) = *self {
                    FLIGHT
                        .into_iter()
                        .zip([height, ground, climb, sideways])
                        .for_each(|(field, value)| put(field, value.into()));
                }
            }
            Self::Hit(_, damage_type, amount) => {
                put("type", damage_type.name().into());
                put("amount", amount.into());
            }
            Self::AddHeat(_, amount)
            | Self::Repair(_, amount)
            | Self::Rearm(_, amount)
            | Self::Refill(_, amount)
            | Self::RemoveHeat(_, Some(amount)) => put("amount", amount.into()),
            Self::MoveValve(_)
            | Self::ToggleCooling(_)
            | Self::CycleGear(_)
            | Self::ToggleGenerator(_)
            | Self::Eject(_)
            | Self::Target(None)
            | Self::Fail(_)
            | Self::Short(_)
            | Self::RemoveHeat(_, None)
            | Self::Reset => {}
        }
        json
    }
}

struct Fields<'a> {
    design: &'a Design,
    map: &'a Map<String, Json>,
}

type Read<T> = Result<T, CommandError>;

impl Fields<'_> {
    fn command(&self, verb: Verb) -> Read<Command> {
        let on = || self.part("on");
        let one_or_all = || self.optional("on", |field| self.part(field));
        let amount = || self.optional("amount", |field| self.number(field));
        Ok(match verb {
            Verb::Trigger => Command::Trigger(self.weapons()?, self.flag("held")?),
            Verb::Throttle => Command::Throttle(self.number("value")?),
            Verb::Turn => Command::Turn(self.number("value")?),
            Verb::Twist => Command::Twist(self.number("value")?),
            Verb::Elevate => Command::Elevate(self.number("value")?),
            Verb::MoveValve => Command::MoveValve(on()?),
            Verb::ToggleCooling => Command::ToggleCooling(on()?),
            Verb::CycleGear => Command::CycleGear(on()?),
            Verb::ToggleGenerator => Command::ToggleGenerator(on()?),
            Verb::Eject => Command::Eject(on()?),
            Verb::SetValve => {
                let (on, valve) = (on()?, self.number("value")?);
                valve_position(valve).map(|()| Command::SetValve(on, valve as u8))?
            }
            Verb::SetCooling => Command::SetCooling(on()?, self.flag("value")?),
            Verb::SetGear => {
                let on = on()?;
                Command::SetGear(on, 0).check(self.design)?;
                Command::SetGear(
                    on,
                    self.whole("value", gear_numbers(&self.design.roster().index, on))? as u8,
                )
            }
            Verb::SetGenerator => Command::SetGenerator(on()?, self.flag("value")?),
            Verb::Flush => Command::Flush(self.flag("held")?),
            Verb::SelectGenerator => Command::SelectGenerator(on()?, self.part("generator")?),
            Verb::PowerMode => Command::PowerMode(on()?, self.word("mode")?),
            Verb::Target => {
                Command::Target(self.optional("mech", |field| self.whole(field, Range::whole(0, u32::MAX)))?)
            }
            Verb::SetGroup => Command::SetGroup(on()?, self.whole("value", GROUPS)? as u8),
            Verb::Searchlight => Command::Searchlight(self.flag("value")?),
            Verb::ThermalSight => Command::ThermalSight(self.flag("value")?),
            Verb::Impact => Command::Impact(Impact {
                shot: self.shot()?,
                zone: self.optional("zone", |field| self.part(field))?,
                point: self.optional("point", |field| self.vector(field))?.unwrap_or_default(),
                direction: self.optional("direction", |field| self.vector(field))?.unwrap_or_default(),
            }),
            Verb::Place => self.place()?,
            Verb::Hit => Command::Hit(on()?, self.word("type")?, self.number("amount")?),
            Verb::Fail => Command::Fail(on()?),
            Verb::Short => Command::Short(on()?),
            Verb::AddHeat => Command::AddHeat(on()?, self.number("amount")?),
            Verb::Reset => Command::Reset,
            Verb::Switch => Command::Switch(on()?, self.flag("value")?),
            Verb::Jump => Command::Jump(self.flag("held")?),
            Verb::Repair => Command::Repair(one_or_all()?, amount()?.unwrap_or(1.0)),
            Verb::Rearm => Command::Rearm(one_or_all()?, amount()?.unwrap_or(1.0)),
            Verb::Refill => Command::Refill(one_or_all()?, amount()?.unwrap_or(1.0)),
            Verb::RemoveHeat => Command::RemoveHeat(one_or_all()?, amount()?),
            Verb::SetAmbient => Command::SetAmbient(self.number("value")?),
            Verb::Immerse => Command::Immerse(self.number("value")?),
            Verb::SetGround => Command::SetGround(Surface {
                height: self.number("height")?,
                slope: self.optional("slope", |field| self.pair(field))?.unwrap_or_default(),
            }),
            Verb::SetGravity => Command::SetGravity(self.number("value")?),
        })
    }

    fn place(&self) -> Read<Command> {
        let [x, y, heading, speed] = PLACEMENT.map(|field| self.number(field));
        let placement = Placement { x: x?, y: y?, heading: heading?, speed: speed? };
        let [height, ground, climb, sideways] =
            FLIGHT.map(|field| self.optional(field, |field| self.number(field)));
        let (height, ground, climb, sideways) = (height?, ground?, climb?, sideways?);
        if height.or(ground).or(climb).or(sideways).is_none() {
            return Ok(Command::Place(placement));
        }
        // A mech that is put below 0 stands in a hollow.
        let ground = ground.unwrap_or(height.unwrap_or(0.0).min(0.0));
        let (climb, sideways) = (climb.unwrap_or(0.0), sideways.unwrap_or(0.0));
        Ok(Command::PlaceAt(placement, Flight { height: height.unwrap_or(ground), ground, climb, sideways }))
    }

    fn weapons(&self) -> Read<Weapons> {
        let group = self.optional("group", |field| self.whole(field, GROUPS))?;
        match (self.optional("on", |field| self.part(field))?, group) {
            (None, None) => Ok(Weapons::All),
            (Some(weapon), None) => Ok(Weapons::One(weapon)),
            (None, Some(group)) => Ok(Weapons::Group(group as u8)),
            (Some(_), Some(_)) => {
                Err(CommandError::new("group", "`trigger` takes `on` or `group`, not both"))
            }
        }
    }

    fn read<'a, T>(
        &'a self,
        field: &str,
        expected: &str,
        convert: impl FnOnce(&'a Json) -> Option<T>,
    ) -> Read<T> {
        let Some(value) = self.map.get(field) else {
            let help = Some(format!("give {expected}"));
            return Err(CommandError { help, ..CommandError::new(field, format!("`{field}` is missing")) });
        };
        convert(value).ok_or_else(|| {
            let found = if value.is_null() {
                String::new()
            } else {
                format!(", not {}", clipped(&value.to_string()))
            };
            CommandError::new(field, format!("`{field}` must be {expected}{found}"))
        })
    }

    fn optional<T>(&self, field: &str, read: impl FnOnce(&str) -> Read<T>) -> Read<Option<T>> {
        self.map.contains_key(field).then(|| read(field)).transpose()
    }

    fn flag(&self, field: &str) -> Read<bool> {
        self.read(field, "true or false", Json::as_bool)
    }

    fn number(&self, field: &str) -> Read<f64> {
        self.read(field, "a finite number", Json::as_f64)
    }

    fn whole(&self, field: &str, range: Range) -> Read<u32> {
        let number = self.number(field)?;
        within(field, range, number).map(|()| number as u32)
    }

    fn pair(&self, field: &str) -> Read<[f64; 2]> {
        self.read(field, "a list of two numbers", |json| Deserialize::deserialize(json).ok())
    }

    fn vector(&self, field: &str) -> Read<[f64; 3]> {
        self.read(field, "a list of three numbers", |json| Deserialize::deserialize(json).ok())
    }

    fn shot(&self) -> Read<Shot> {
        Shot::deserialize(self.read("shot", "the shot of a `fired` event", Some)?)
            .map_err(|error| CommandError::new("shot", format!("`shot`: {}", clipped(&error.to_string()))))
    }

    fn word<T: FromStr<Err = UnknownName>>(&self, field: &str) -> Read<T> {
        let word = self.read(field, "a word", Json::as_str)?;
        let noun = if field == "do" { "command" } else { field };
        word.parse().map_err(|unknown: UnknownName| CommandError {
            help: unknown.help(),
            ..CommandError::new(field, format!("unknown {noun} `{}`", clipped(word)))
        })
    }

    fn part(&self, field: &str) -> Read<Part> {
        let name = self.read(field, "a name", Json::as_str)?;
        self.design.part(name).map_err(|unknown| CommandError {
            help: unknown.help(),
            ..CommandError::new(
                field,
                format!("{} has nothing called `{}`", self.design.name(), clipped(name)),
            )
        })
    }
}

fn clipped(text: &str) -> String {
    text.chars().take(160).collect()
}
