//! Simulates a recording again from its commands, a second at a time.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::Read;

use myomer::{Command, Design};

use super::records::StoredMech;
use super::{RecordedMech, Recording, RecordingError, Second};
use crate::{Arena, Entrant, Scenario};

/// The recorded commands and joins stand in for a mission's too, so its arena has none.
pub(super) struct Replay {
    pub(super) arena: Arena,
    designs: Designs,
}

/// What a replay has just done to its arena.
pub(super) enum Move {
    Joined(Entrant),
    Commanded(u32, Command),
    /// With whether the digest is the recorded one.
    Stepped {
        agrees: bool,
    },
}

pub(super) fn unplayable(reason: impl ToString) -> RecordingError {
    RecordingError::Unplayable(reason.to_string())
}

impl Replay {
    /// No second of the recording may have been read.
    pub(super) fn new(recording: &Recording<impl Read>) -> Result<Self, RecordingError> {
        let (header, mut designs) = (&recording.header, Designs::default());
        let mechs =
            header.mechs.iter().zip(recording.mechs()).map(|(stored, mech)| designs.entrant(stored, mech));
        let scenario = Scenario {
            seed: header.seed,
            ambient: header.ambient,
            rules: header.rules,
            ground: header.ground.clone(),
            respawn: header.respawn,
            mechs: mechs.collect::<Result<_, _>>()?,
            ..Scenario::new(header.duration)
        };
        Ok(Self { arena: Arena::new(&scenario).map_err(unplayable)?, designs })
    }

    /// Plays the second that has just been read, and tells `watch` of each move.
    pub(super) fn play(
        &mut self,
        recording: &Recording<impl Read>,
        second: &Second,
        mut watch: impl FnMut(&Arena, Move) -> Result<(), RecordingError>,
    ) -> Result<(), RecordingError> {
        let Self { arena, designs } = self;
        let joined = &recording.mechs()[recording.mechs().len() - second.joins.len()..];
        let mut joins = second.joins.iter().zip(joined).peekable();
        let mut commands = second.commands.iter().peekable();
        // A mech may also join after the last tick.
        for digest in second.digests.iter().map(Some).chain([None]) {
            while let Some(((_, stored), mech)) = joins.next_if(|((tick, _), _)| *tick <= arena.tick()) {
                let entrant = designs.entrant(stored, mech)?;
                arena.join(&entrant).map_err(unplayable)?;
                watch(arena, Move::Joined(entrant))?;
            }
            let Some(digest) = digest else { break };
            while let Some((tick, id, text)) = commands.next_if(|(tick, ..)| *tick <= arena.tick()) {
                let command = give(arena, *id, text.get())
                    .map_err(|error| unplayable(format!("the command at tick {tick}: {error}")))?;
                watch(arena, Move::Commanded(*id, command))?;
            }
            arena.step();
            watch(
                arena,
                Move::Stepped { agrees: arena.digest().0 as u32 & recording.digest_mask() == *digest },
            )?;
        }
        Ok(())
    }
}

fn give(arena: &mut Arena, id: u32, text: &str) -> Result<Command, Box<dyn std::error::Error>> {
    let command = arena.parse_command(id, &serde_json::from_str(text)?)?;
    arena.command(id, command)?;
    Ok(command)
}

/// The designs that have been parsed, by their numbers in the recording.
#[derive(Default)]
struct Designs(BTreeMap<usize, Design>);

impl Designs {
    fn entrant(&mut self, stored: &StoredMech, mech: &RecordedMech) -> Result<Entrant, RecordingError> {
        let design = match self.0.entry(stored.design) {
            Entry::Occupied(parsed) => parsed.into_mut(),
            Entry::Vacant(unread) => unread.insert(mech.design().map_err(unplayable)?),
        };
        Ok(Entrant {
            experience: stored.experience,
            team: stored.team.clone(),
            position: stored.position,
            heading: stored.heading,
            ..Entrant::new(&stored.name, design)
        })
    }
}
