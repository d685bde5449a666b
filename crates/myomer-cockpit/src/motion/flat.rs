//! A seat's attributes and cues as flat JSON.

use myomer::{Reading, seconds};
use myomer_room::feed::Watch;
use myomer_room::frame::Play;
use myomer_room::protocol::Patterns;
use serde_json::json;

use crate::PROTOCOL_VERSION;
use crate::cues::{CUES, Cues};

/// Fits an Ethernet frame. More values go in further datagrams.
const LARGEST_DATAGRAM: usize = 1400;
/// What a rig moves by. In a pause the mech keeps its speed, and a rig that was told so would keep leaning.
const MOVING: [&str; 8] =
    ["speed", "climb", "sideways", "acceleration", "sway_pitch", "sway_roll", "sway_yaw", "sway_heave"];

pub(super) struct Flat {
    seat: usize,
    patterns: Patterns,
    cues: Option<Cues>,
    /// With the number of the mission and the mech that it is for.
    watch: Option<((u64, u32), Watch)>,
    /// The keys last sent that move a rig, which go on as 0 when the mission is over.
    moving: Vec<String>,
}

impl Flat {
    pub(super) fn new(seat: usize, patterns: Patterns, has_cues: bool) -> Self {
        Self { seat, patterns, cues: has_cues.then(Cues::default), watch: None, moving: Vec::new() }
    }

    /// Takes in every beat, so that no event is missed at a low rate.
    pub(super) fn see(&mut self, flying: Option<(&Play, u32)>) {
        let Some(cues) = &mut self.cues else { return };
        match flying {
            Some((play, id)) if play.stepped => cues.feel(&play.arena, id),
            _ => cues.rest(),
        }
    }

    pub(super) fn datagrams(&mut self, flying: Option<(&Play, u32)>) -> Vec<Vec<u8>> {
        let head = json!({
            "protocol": PROTOCOL_VERSION,
            "seat": self.seat + 1,
            "running": flying.is_some_and(|(play, _)| play.stepped),
            "time": flying.map_or(0.0, |(play, _)| seconds(play.arena.tick())),
        });
        let head = head.to_string().trim_end_matches('}').to_owned();
        let mut pieces = match flying {
            Some((play, id)) => self.attributes(play, id),
            None => self.moving.iter().map(|key| field(key, Reading::Number(0.0))).collect(),
        };
        // As one piece, so that a counter and what describes it come in one datagram.
        pieces.extend(self.cues.as_ref().map(|cues| {
            CUES.iter().map(|cue| field(&format!("cue/{}", cue.name), cue.reading(cues))).collect::<String>()
        }));
        let (mut datagrams, mut open) = (Vec::new(), head.clone());
        for piece in pieces {
            if open.len() + piece.len() >= LARGEST_DATAGRAM {
                datagrams.push(std::mem::replace(&mut open, head.clone()));
            }
            open.push_str(&piece);
        }
        datagrams.into_iter().chain([open]).map(|open| (open + "}").into_bytes()).collect()
    }

    fn attributes(&mut self, play: &Play, id: u32) -> Vec<String> {
        self.watch.take_if(|(made_for, _)| *made_for != (play.number, id));
        let entrant = &play.arena.scenario().mechs[id as usize];
        let own = [(id, entrant.name.as_str(), &entrant.design)];
        let (_, watch) =
            self.watch.get_or_insert_with(|| ((play.number, id), Watch::new(&self.patterns, own, true)));
        let values = watch.read(&play.arena, true).0;
        let is_moving = |key: &str| key.rsplit_once("mech/").is_some_and(|(_, name)| MOVING.contains(&name));
        self.moving =
            values.iter().filter(|(key, _)| is_moving(key)).map(|(key, _)| (*key).to_owned()).collect();
        let shown =
            |key, reading| if !play.stepped && is_moving(key) { Reading::Number(0.0) } else { reading };
        values.into_iter().map(|(key, reading)| field(key, shown(key, reading))).collect()
    }
}

fn field(key: &str, reading: Reading) -> String {
    format!(",{}:{}", json!(key), json!(reading))
}
