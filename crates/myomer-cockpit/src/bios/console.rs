//! One board at one seat: what its switches ask of the mech, and what its gauges show.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use myomer::{Command, Design, Mech, Switch};
use myomer_room::Ask;
use myomer_room::frame::{Frame, Play, Viewpoint};
use myomer_room::protocol::{Request, Role};
use serde_json::json;

use super::field::{Argument, Manner, Slot, Source};
use super::gauges::Gauges;
use super::map::{SLOTS, WORDS};
use crate::cues::{Cues, was_reset};

/// For this many ticks a step goes on from the last position that was asked for, which may not show yet.
const ECHO_TICKS: u64 = 12;

/// By address: a control, and its position.
type Positions<Rest = ()> = BTreeMap<u16, (&'static Slot, u16, Rest)>;

/// Where one seat's real switches stand, and which board each is on. It outlasts boards and missions.
#[derive(Clone, Default)]
pub(crate) struct Switches(Arc<Mutex<Positions<Arc<str>>>>);

impl Switches {
    fn lock(&self) -> MutexGuard<'_, Positions<Arc<str>>> {
        self.0.lock().expect("nothing panics while it is held")
    }
}

struct Flight {
    play: Play,
    viewpoint: Viewpoint,
    id: u32,
    gauges: Gauges,
    /// With the tick at which each was asked for.
    asked: Positions<u64>,
}

impl Flight {
    fn mech(&self) -> &Mech {
        &self.play.arena.mechs()[self.id as usize]
    }
}

pub(crate) struct Console {
    seat: usize,
    /// Tells this board from the seat's others, and stays the same when it is plugged in again.
    board: Arc<str>,
    switches: Switches,
    /// Its buttons, sticks and throttle, which are forgotten when it goes.
    grip: Positions,
    /// Whether it has asked for anything since it last let go.
    may_hold: bool,
    /// Where it put the throttle last.
    throttle: Option<f64>,
    flight: Option<Flight>,
    cues: Cues,
    asks: Vec<Ask>,
}

impl Console {
    pub(crate) fn new(seat: usize, board: Arc<str>, switches: Switches) -> Self {
        let (grip, cues) = Default::default();
        Self {
            seat,
            board,
            switches,
            grip,
            may_hold: false,
            throttle: None,
            flight: None,
            cues,
            asks: Vec::new(),
        }
    }

    /// What is to be asked of the room.
    pub(crate) fn asks(&mut self) -> Vec<Ask> {
        std::mem::take(&mut self.asks)
    }

    /// Takes in one beat.
    pub(crate) fn see(&mut self, frame: &Frame) {
        let viewpoint = frame.viewpoint(Role::Seat(self.seat));
        let Some((play, id)) = frame.play.as_ref().zip(viewpoint.mech()) else {
            self.flight = None;
            return self.cues.rest();
        };
        self.flight.take_if(|old| (old.play.number, old.viewpoint) != (play.number, viewpoint));
        let is_new_mech = self.flight.is_none() || play.stepped && was_reset(&play.arena, id);
        let flight = self.flight.get_or_insert_with(|| {
            let gauges = Gauges::new(play.arena.mechs()[id as usize].design());
            Flight { play: play.clone(), viewpoint, id, gauges, asked: Positions::new() }
        });
        flight.play = play.clone();
        if play.stepped {
            self.cues.feel(&play.arena, id);
        } else {
            self.cues.rest();
        }
        if is_new_mech {
            self.apply_again();
        }
    }

    /// A new mech has its switches at their start, wherever the real ones are. Buttons are not pressed again.
    pub(crate) fn apply_again(&mut self) {
        let switches = self.switches.lock();
        let own =
            switches.values().filter(|(.., board)| *board == self.board).map(|(slot, at, _)| (*slot, *at));
        let levers = self.grip.values().filter(|(slot, ..)| manner(slot) != Some(Manner::Button));
        let standing: Vec<_> = own.chain(levers.map(|(slot, at, ())| (*slot, *at))).collect();
        drop(switches);
        self.flight.iter_mut().for_each(|flight| flight.asked.clear());
        standing.into_iter().for_each(|(slot, position)| self.command(slot, position, false));
    }

    pub(crate) fn work(&mut self, slot: &'static Slot, argument: Argument) {
        let Some(control) = slot.field.control else { return };
        if matches!(slot.field.source, Source::Cure) {
            if control.position(argument, 0) == 1 {
                self.cure();
            }
            return;
        }
        let mut position = control.position(argument, self.position(slot));
        // A gear that this weapon lacks is passed over, or a button that steps through them would stick.
        if argument == Argument::Toggle
            && self.checked(slot, position).is_none()
            && control.manner == Manner::Switch
        {
            position = 0;
        }
        match (control.manner, argument) {
            (Manner::Switch, Argument::Set(_)) => {
                self.switches.lock().insert(slot.address, (slot, position, self.board.clone()));
            }
            // An encoder or a push button has no position to go back to.
            (Manner::Switch, _) => drop(self.switches.lock().remove(&slot.address)),
            (Manner::Button | Manner::Stick | Manner::Throttle, _) => {
                self.grip.retain(|_, (other, ..)| {
                    control.manner != Manner::Throttle || manner(other) != manner(slot)
                });
                self.grip.insert(slot.address, (slot, position, ()));
            }
        }
        self.command(slot, position, true);
    }

    fn cure(&mut self) {
        let (Some(flight), Some(warning)) = (&self.flight, self.cues.first_cure()) else { return };
        let shown = warning.to_json(flight.mech().design());
        let then = Some(shown["then"].clone()).filter(|then| !then.is_null());
        self.asks.push(Ask::Request(Request::Cure { command: shown["cure"].clone(), then }));
    }

    /// Lets go of its buttons and sticks.
    pub(crate) fn release(&mut self) {
        self.grip.retain(|_, (slot, ..)| manner(slot) == Some(Manner::Throttle));
        if std::mem::take(&mut self.may_hold) {
            self.asks.push(Ask::Request(Request::Release {}));
        }
    }

    /// The same, and it shuts the throttle unless someone else has moved that since.
    pub(crate) fn let_go(&mut self) {
        self.release();
        let levers = std::mem::take(&mut self.grip);
        let (Some(flight), Some(throttle)) = (&self.flight, self.throttle.take()) else { return };
        let is_on_its_way = levers.values().any(|(slot, ..)| self.just_asked(slot).is_some());
        if is_on_its_way || crate::cues::own(flight.mech(), "throttle") == throttle {
            self.asks.push(Ask::Command { json: json!({ "do": "throttle", "value": 0 }), mech: None });
        }
    }

    /// A value for each of the map's words. Outside a mission all is 0 but the switches.
    pub(crate) fn words(&self) -> Vec<u16> {
        let Some(flight) = &self.flight else {
            let mut words = vec![0; WORDS.len()];
            self.switches.lock().values().for_each(|(slot, position, _)| words[slot.index] = *position);
            return words;
        };
        let mut words = flight.gauges.words(flight.mech(), &self.cues, flight.play.stepped);
        for slot in SLOTS.iter().filter(|slot| matches!(slot.field.source, Source::Echo)) {
            words[slot.index] = self.position(slot);
        }
        words
    }

    fn just_asked(&self, slot: &Slot) -> Option<u16> {
        let flight = self.flight.as_ref()?;
        let (_, position, tick) = flight.asked.get(&slot.address)?;
        (flight.play.arena.tick() < tick + ECHO_TICKS).then_some(*position)
    }

    /// Where a control stands, for a step to go on from.
    fn position(&self, slot: &Slot) -> u16 {
        let gripped = self.grip.get(&slot.address).map(|(_, position, ())| *position);
        let shown = || self.flight.as_ref().and_then(|flight| flight.gauges.word(slot, flight.mech()));
        let remembered = || self.switches.lock().get(&slot.address).map(|(_, position, _)| *position);
        match manner(slot) {
            Some(Manner::Switch) => self.just_asked(slot).or_else(shown).or_else(remembered).unwrap_or(0),
            Some(Manner::Throttle) => gripped.or_else(shown).unwrap_or(0),
            Some(Manner::Stick) => gripped.unwrap_or(u16::MAX / 2 + 1),
            Some(Manner::Button) | None => gripped.unwrap_or(0),
        }
    }

    /// The command for a position, if the seat flies a mech that has such a thing.
    fn checked(&self, slot: &Slot, position: u16) -> Option<(serde_json::Value, Command)> {
        let flight = self.flight.as_ref().filter(|flight| matches!(flight.viewpoint, Viewpoint::Pilot(_)))?;
        let json = (slot.field.control?.command)(slot, flight.mech().design(), position)?;
        flight.play.arena.parse_command(flight.id, &json).ok().map(|command| (json, command))
    }

    fn command(&mut self, slot: &'static Slot, position: u16, is_by_hand: bool) {
        let (Some((json, command)), Some(flight)) = (self.checked(slot, position), &mut self.flight) else {
            return;
        };
        let design = flight.mech().design().clone();
        // A novice is told of a locked switch when it is moved, and not again at every start.
        let is_locked = command.verb().is_locked_for(flight.mech().setup().experience);
        if !is_by_hand && (is_locked || is_momentary(&design, command)) {
            return;
        }
        if let Command::Throttle(value) = command {
            self.throttle = Some(value);
        }
        flight.asked.insert(slot.address, (slot, position, flight.play.arena.tick()));
        self.may_hold = true;
        self.asks.push(Ask::Command { json, mech: None });
    }
}

/// Whether it works a device that is held or fires once, which a switch that was left on must not set off.
fn is_momentary(design: &Design, command: Command) -> bool {
    matches!(command, Command::Switch(part, _) if design.device(part).is_some_and(|it| it.switch != Switch::Toggle))
}

fn manner(slot: &Slot) -> Option<Manner> {
    slot.field.control.map(|control| control.manner)
}
