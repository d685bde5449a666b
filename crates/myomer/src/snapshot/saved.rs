//! The stored form of a snapshot: JSON, by named field, so that it outlives any layout of the state.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::carry::{Carried, carry_over};
use super::form::{Form, Owners};
use super::{Digest, SnapshotError, fields};
use crate::authored::VALVE_POSITIONS;
use crate::{Command, Design, HEAT_UNIT, MODEL_VERSION, Mech, Setup};

const FORMAT: u32 = 3;
const KIND: &str = "myomer-snapshot";
const MAX_BYTES: usize = 4 << 20;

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
    /// Each part's name and kind, in roster order. Format 1 lacks it.
    #[serde(default)]
    parts: Vec<(String, String)>,
    setup: Setup,
    state: Owners,
    commands: Vec<(u64, Json)>,
}

impl Mech {
    /// The mech's state, setup and waiting commands as versioned JSON, which every later release loads.
    pub fn save(&self) -> String {
        let design = self.design();
        let mut form = Form::new(design, Owners::new(), false);
        fields::show(&self.state, self.roster(), &mut form);
        let saved = Saved {
            kind: KIND.into(),
            format: FORMAT,
            model: MODEL_VERSION,
            design: design.name().into(),
            design_hash: Digest(design.hash()),
            parts: self
                .roster()
                .index
                .tables
                .iter()
                .map(|table| (table.name().into(), table.owner().name().into()))
                .collect(),
            setup: *self.setup(),
            state: form.owners,
            commands: self
                .state
                .schedule
                .waiting()
                .map(|(tick, command)| (*tick, command.to_json(design)))
                .collect(),
        };
        serde_json::to_string(&saved).expect("every key is text")
    }

    /// The mech that [`save`](Self::save) wrote, from at most 4 MiB.
    ///
    /// The design must have the same name. If it has changed since, this does what [`load_onto`](Self::load_onto) does.
    pub fn load(design: &Design, saved: impl AsRef<[u8]>) -> Result<Self, SnapshotError> {
        let saved = parse(saved.as_ref())?;
        if saved.design != design.name() {
            return Err(SnapshotError::other_design(&saved.design, saved.design_hash, design));
        }
        saved.open(design).map(|(mech, _)| mech)
    }

    /// Loads a saved mech on to any design, part by part by name, and reports what was kept, new and dropped.
    ///
    /// A kept part has its damage, temperature, settings and stocks, cut to what it now holds. A new one is as at spawn.
    pub fn load_onto(design: &Design, saved: impl AsRef<[u8]>) -> Result<(Self, Carried), SnapshotError> {
        parse(saved.as_ref())?.open(design)
    }
}

impl Saved {
    fn open(mut self, design: &Design) -> Result<(Mech, Carried), SnapshotError> {
        let changed = self.design_hash != Digest(design.hash());
        let mut mech = Mech::new(design, self.setup)
            .map_err(|error| SnapshotError::damaged(format!("setup: {error}")))?;
        let mut carried =
            if changed { carry_over(design, &self.parts, &mut self.state) } else { Carried::all_of(design) };
        let mut form = Form::new(design, self.state, changed);
        fields::load(&mut mech.state, design.roster(), &mut form);
        if let Some(fault) = form.first_fault {
            return Err(fault);
        }
        if changed {
            let ledger = mech.ledger();
            mech.state.heat.write_off(ledger.heat_imbalance() * HEAT_UNIT);
            mech.state.coolant.write_off(ledger.coolant_imbalance());
        } else if let Some((owner, name)) =
            form.owners.iter().find_map(|(owner, left)| Some((owner, left.keys().next()?)))
        {
            return Err(SnapshotError::damaged(format!(
                "`{owner}/{name}` is more than this design's state holds"
            )));
        }
        for (id, body) in design.roster().bodies.entries() {
            if !VALVE_POSITIONS.contains(&mech.state.coolant.valve(id)) {
                return Err(SnapshotError::damaged(format!(
                    "`{}/valve` is not 0, 1, 5 or 50",
                    design.part_name(body.part)
                )));
            }
        }
        self.commands.sort_by_key(|(tick, _)| *tick);
        for (tick, command) in &self.commands {
            match Command::from_json(design, command).and_then(|command| mech.command_at(*tick, command)) {
                Ok(()) => {}
                Err(_) if changed => carried.commands_dropped += 1,
                Err(error) => {
                    return Err(SnapshotError::damaged(format!("the command for tick {tick}: {error}")));
                }
            }
        }
        Ok((mech, carried))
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
        Ok(Preamble { format: 0, .. }) => Err(SnapshotError::damaged("there is no format 0".into())),
        Ok(_) => serde_json::from_slice(bytes).map_err(|error| SnapshotError::damaged(error.to_string())),
        Err(error) => Err(SnapshotError(format!("this is not a Myomer snapshot, or it is damaged: {error}"))),
    }
}
