//! The stored form of a snapshot: JSON, by named field, so that it outlives any layout of the state.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::fields::each_field;
use super::stored::Stored;
use super::{Digest, SnapshotError};
use crate::design::keys::VALVE_POSITIONS;
use crate::{Command, Design, MODEL_VERSION, Mech, Part, Setup};

const FORMAT: u32 = 1;
const KIND: &str = "myomer-snapshot";
const MAX_BYTES: usize = 4 << 20;
/// The one field that is visited many times for an owner, and so stored as a list.
const SAMPLES: &str = "samples";

#[derive(Deserialize)]
struct Preamble {
    kind: String,
    format: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    kind: String,
    format: u32,
    model: u32,
    design: String,
    design_hash: Digest,
    setup: Setup,
    /// By owner (`mech` or a part's name), then by field.
    state: BTreeMap<String, BTreeMap<String, Json>>,
    commands: Vec<(u64, Json)>,
}

fn owner_name(design: &Design, owner: Option<Part>) -> &str {
    owner.map_or("mech", |part| design.part_name(part))
}

impl Mech {
    /// The mech's state, setup and waiting commands as versioned JSON, which every later release loads.
    pub fn save(&self) -> String {
        let design = self.design();
        let mut state: BTreeMap<String, BTreeMap<String, Json>> = BTreeMap::new();
        let mut put = |owner: Option<Part>, name: &str, value: Json| {
            let fields = state.entry(owner_name(design, owner).to_owned()).or_default();
            match fields.entry(name.to_owned()).or_insert(Json::Array(Vec::new())) {
                Json::Array(list) if name == SAMPLES => list.push(value),
                field => *field = value,
            }
        };
        macro_rules! write_field {
            ($owner:expr, $name:literal, $place:expr, $range:expr) => {
                put($owner, $name, Stored::to_json(&$place))
            };
        }
        each_field!(self.state, self.roster(), write_field);
        let saved = Saved {
            kind: KIND.into(),
            format: FORMAT,
            model: MODEL_VERSION,
            design: design.name().into(),
            design_hash: Digest(design.hash()),
            setup: *self.setup(),
            state,
            commands: self
                .state
                .schedule
                .waiting()
                .map(|(tick, command)| (*tick, command.to_json(design)))
                .collect(),
        };
        serde_json::json!(saved).to_string()
    }

    /// The mech that [`save`](Self::save) wrote. It needs the same design, and at most 4 MiB.
    pub fn load(design: &Design, saved: impl AsRef<[u8]>) -> Result<Self, SnapshotError> {
        let mut saved = parse(saved.as_ref())?;
        if saved.design_hash != Digest(design.hash()) {
            return Err(SnapshotError::other_design(&saved.design, saved.design_hash, design));
        }
        let mut mech = Self::new(design, saved.setup).map_err(|error| damaged(format!("setup: {error}")))?;
        let mut take = |owner: Option<Part>, name: &str| {
            let fields = saved.state.get_mut(owner_name(design, owner))?;
            match fields.remove(name)? {
                Json::Array(mut list) if name == SAMPLES && !list.is_empty() => {
                    let first = list.remove(0);
                    fields.extend((!list.is_empty()).then(|| (name.to_owned(), Json::Array(list))));
                    Some(first)
                }
                value => Some(value),
            }
        };
        macro_rules! read_field {
            ($owner:expr, $name:literal, $place:expr, $range:expr) => {{
                let fault = |what| damaged(format!("`{}/{}` is {what}", owner_name(design, $owner), $name));
                let value = take($owner, $name).ok_or_else(|| fault("missing"))?;
                $place = Stored::from_json(&value, $range)
                    .ok_or_else(|| fault("of the wrong type or out of range"))?;
            }};
        }
        each_field!(mech.state, design.roster(), read_field);
        if let Some((owner, name)) =
            saved.state.iter().find_map(|(owner, left)| Some((owner, left.keys().next()?)))
        {
            return Err(damaged(format!("`{owner}/{name}` is more than this design's state holds")));
        }
        for (id, body) in design.roster().bodies.entries() {
            if !VALVE_POSITIONS.contains(&mech.state.coolant.fittings[id].valve.into()) {
                return Err(damaged(format!("`{}/valve` is not 0, 1, 5 or 50", design.part_name(body.part))));
            }
        }
        mech.state.derive(design.roster());
        saved.commands.sort_by_key(|(tick, _)| *tick);
        for (tick, command) in &saved.commands {
            Command::from_json(design, command)
                .and_then(|command| mech.command_at(*tick, command))
                .map_err(|error| damaged(format!("the command for tick {tick}: {error}")))?;
        }
        Ok(mech)
    }
}

fn parse(bytes: &[u8]) -> Result<Saved, SnapshotError> {
    if bytes.len() > MAX_BYTES {
        return Err(SnapshotError(format!("the snapshot has {} bytes, and the limit is 4 MiB", bytes.len())));
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice::<Preamble>(bytes) {
        Ok(Preamble { kind, .. }) if kind != KIND => {
            Err(SnapshotError("this is not a Myomer snapshot".into()))
        }
        Ok(Preamble { format, .. }) if format > FORMAT.into() => Err(SnapshotError(format!(
            "the snapshot is of format {format}, newer than this release's {FORMAT}: upgrade Myomer to load it"
        ))),
        Ok(Preamble { format: 0, .. }) => Err(damaged("there is no format 0".into())),
        Ok(_) => serde_json::from_slice(bytes).map_err(|error| damaged(error.to_string())),
        Err(error) => Err(SnapshotError(format!("this is not a Myomer snapshot, or it is damaged: {error}"))),
    }
}

fn damaged(detail: String) -> SnapshotError {
    SnapshotError(format!("the snapshot is damaged: {detail}"))
}
