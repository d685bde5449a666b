//! One seat: whether somebody is in it, and what they have chosen.

use std::collections::BTreeSet;

use myomer::{Design, Experience, TICKS_PER_SECOND};

use super::calls::Client;
use crate::protocol::{Offer, Team};

/// How long a seat keeps its place with no screen: enough for a reload on a slow tablet.
pub(super) const GRACE_BEATS: u32 = 10 * TICKS_PER_SECOND;

/// A design, and how the lobby shows it.
#[derive(Clone)]
pub(super) struct Offered {
    pub(super) design: Design,
    pub(super) offer: Offer,
}

/// The side that a seat or a bot fights on.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Side {
    /// As the setting `teams` has it.
    #[default]
    Unchosen,
    Alone,
    On(Team),
}

pub(super) struct Seat {
    pub(super) screens: usize,
    /// The screens that have joined the lobby. A lamp that is left connected keeps nobody waiting.
    joined: BTreeSet<Client>,
    /// Those, and the screens that keep a place without asking for one.
    attending: BTreeSet<Client>,
    /// Beats since each of the two was last not empty.
    unjoined_beats: u32,
    unattended_beats: u32,
    /// Its turn in the order of joining.
    place: Option<u64>,
    pub(super) sitting_out: bool,
    pub(super) ready: bool,
    pub(super) debrief_due: bool,
    pub(super) watching: Option<u32>,
    pub(super) call_sign: String,
    pub(super) design: Offered,
    pub(super) own_design: Option<Offered>,
    pub(super) experience: Experience,
    pub(super) side: Side,
}

impl Seat {
    pub(super) fn new(call_sign: String, design: Offered) -> Self {
        Self {
            screens: 0,
            joined: BTreeSet::new(),
            attending: BTreeSet::new(),
            unjoined_beats: 0,
            unattended_beats: 0,
            place: None,
            sitting_out: false,
            ready: false,
            debrief_due: false,
            watching: None,
            call_sign,
            design,
            own_design: None,
            experience: Experience::Veteran,
            side: Side::Unchosen,
        }
    }

    pub(super) fn has_place(&self) -> bool {
        self.place.is_some()
    }

    /// Whether it has a pilot, who may be sitting out.
    pub(super) fn is_taken(&self) -> bool {
        self.has_place() || self.sitting_out
    }

    pub(super) fn is_attended(&self) -> bool {
        !self.attending.is_empty()
    }

    /// Whether a person is in it, or has only just gone.
    pub(super) fn is_somebodys(&self) -> bool {
        self.unattended_beats < GRACE_BEATS
    }

    /// The lowest leads: the first to join, unless it has no screen that could set the mission.
    pub(super) fn rank(&self) -> Option<(bool, u64)> {
        self.place.map(|turn| (self.unjoined_beats >= GRACE_BEATS, turn))
    }

    pub(super) fn attend(&mut self, client: Client) {
        self.attending.insert(client);
        self.unattended_beats = 0;
    }

    pub(super) fn join(&mut self, client: Client, turn: u64) {
        self.attend(client);
        self.joined.insert(client);
        self.place.get_or_insert(turn);
        (self.unjoined_beats, self.sitting_out) = (0, false);
    }

    pub(super) fn sit_out(&mut self) {
        self.joined.clear();
        (self.place, self.ready, self.sitting_out) = (None, false, true);
    }

    pub(super) fn depart(&mut self, client: Client) {
        self.screens -= 1;
        self.joined.remove(&client);
        self.attending.remove(&client);
    }

    /// Counts one beat, and says whether a grace has run out. The seat keeps its choices for a pilot who returns.
    pub(super) fn age(&mut self) -> bool {
        let runs_out = |beats: &mut u32, screens: &BTreeSet<Client>| {
            *beats = beats.saturating_add(screens.is_empty().into());
            screens.is_empty() && *beats == GRACE_BEATS
        };
        let loses_lead = runs_out(&mut self.unjoined_beats, &self.joined) && self.has_place();
        let lapses = runs_out(&mut self.unattended_beats, &self.attending);
        let was_taken = self.is_taken() || self.debrief_due;
        if lapses {
            (self.place, self.watching) = (None, None);
            (self.ready, self.sitting_out, self.debrief_due) = (false, false, false);
        }
        loses_lead || lapses && was_taken
    }
}
