//! What happened in the arena in a tick.

use myomer::{Event, Part, Shot, seconds};
use serde_json::{Map, Value as Json, json};

use crate::Arena;

/// Something that happened to a mech, or that it did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ArenaEvent {
    /// The arena's tick count once the step in which it happened was over.
    pub tick: u64,
    /// The mech's id.
    pub mech: u32,
    /// What happened.
    pub what: Happening,
}

/// The kinds of [`ArenaEvent`]. Points are in metres east, north and up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Happening {
    /// An event from inside the mech.
    Inside(Event),
    /// The mech's beam lit up this line.
    #[non_exhaustive]
    Beam {
        /// The weapon.
        weapon: Part,
        /// Its muzzle.
        from: [f64; 3],
        /// Where it ended.
        to: [f64; 3],
    },
    /// The mech's shot hit the ground or an obstacle.
    #[non_exhaustive]
    TerrainHit {
        /// Where.
        point: [f64; 3],
    },
    /// The mech ran into something hard enough to be hurt.
    #[non_exhaustive]
    Collision {
        /// The other mech, or `None` for an obstacle.
        other: Option<u32>,
        /// The closing speed, in metres a second.
        speed: f64,
    },
}

impl ArenaEvent {
    /// The event as a line of `--events`: `time`, `mech`, `event`, then its own fields.
    ///
    /// Where it has a shooter, `by` gives that mech's name.
    pub fn to_json(&self, arena: &Arena) -> Json {
        let name = |id: u64| arena.scenario().mechs.get(id as usize).map(|entrant| entrant.name.as_str());
        let design = arena.mechs()[self.mech as usize].design();
        let own = match self.what {
            Happening::Inside(event) => event.to_json(design),
            Happening::Beam { weapon, from, to } => {
                json!({ "event": "beam", "subsystem": design.part_name(weapon), "from": from, "to": to })
            }
            Happening::TerrainHit { point } => {
                json!({ "event": "terrain-hit", "resource": Shot::TERRAIN_EXPLOSION, "point": point })
            }
            Happening::Collision { other, speed } => {
                json!({ "event": "collision", "with": other.and_then(|id| name(id.into())), "speed": speed })
            }
        };
        let shooter =
            own["shooter"].as_u64().or(own["shot"]["shooter"].as_u64().filter(|_| own["event"] == "hit"));
        let mut line = Map::from_iter([
            ("time".into(), seconds(self.tick).into()),
            ("mech".into(), name(self.mech.into()).into()),
        ]);
        if let Json::Object(own) = own {
            line.extend(own);
        }
        line.extend(shooter.and_then(name).map(|by| ("by".to_owned(), by.into())));
        Json::Object(line)
    }
}
