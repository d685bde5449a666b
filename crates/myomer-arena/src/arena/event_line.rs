//! An event as JSON, with the names that the arena knows.

use myomer::{Shot, seconds};
use serde_json::{Map, Value as Json, json};

use super::Arena;
use crate::{ArenaEvent, Happening, plain_text};

impl ArenaEvent {
    /// The event as a line of `--events`: `time`, `mech`, `event`, then its own fields.
    ///
    /// Where it has a shooter, `by` gives that mech's name.
    pub fn to_json(&self, arena: &Arena) -> Json {
        let name = |id: u32| arena.scenario().mechs.get(id as usize).map(|entrant| entrant.name.as_str());
        let design = arena.mechs()[self.mech as usize].design();
        let own = match self.what {
            Happening::Inside(event) => event.to_json(design),
            Happening::Beam { weapon, from, to } => {
                json!({ "subsystem": design.part_name(weapon), "from": from, "to": to })
            }
            Happening::Blow { weapon, other } => {
                json!({ "subsystem": design.part_name(weapon), "with": other.and_then(name) })
            }
            Happening::Marked { seconds, .. } => json!({ "seconds": seconds }),
            Happening::TerrainHit { point } => {
                json!({ "resource": Shot::TERRAIN_EXPLOSION, "point": point })
            }
            Happening::Collision { other, speed } => {
                json!({ "with": other.and_then(name), "speed": speed })
            }
            Happening::Objective { number, result } => {
                json!({ "name": arena.scenario().mission.objectives[number].name, "result": result })
            }
            Happening::Message { number } => {
                json!({ "text": arena.director().and_then(|director| director.message(number)).map(plain_text) })
            }
        };
        let mut line = Map::from_iter([("time".into(), Json::Null), ("mech".into(), name(self.mech).into())]);
        line.insert("event".into(), self.what.name().into());
        if let Json::Object(own) = own {
            line.extend(own);
        }
        // A mech that joined late counts its own ticks from then.
        line["time"] = seconds(self.tick).into();
        line.extend(self.what.shooter().and_then(name).map(|by| ("by".to_owned(), by.into())));
        Json::Object(line)
    }
}
