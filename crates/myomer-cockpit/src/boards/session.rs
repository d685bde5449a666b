//! One board, from its arrival to its end. Whatever it does slowly holds up this task alone.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use myomer_room::protocol::Role;
use myomer_room::{Answer, ClientKind};
use tokio::sync::broadcast::error::RecvError;
use tokio::time::timeout;

use super::wire::{CHUNK, Wire};
use crate::PanelPort;
use crate::bios::{Console, Fault, Line, Lines, Stream, Switches};
use crate::net::Shared;
use crate::shell::Guest;

/// A board that takes no frame for this many in a row, a second's worth, is not there to let go by itself.
const STALLED_FRAMES: u32 = 30;
/// Faults that come closer together than this have one cause, and get one message.
const QUIET: Duration = Duration::from_secs(5);
const TOKEN_PATIENCE: Duration = Duration::from_secs(5);
const NEEDS_TOKEN: &str =
    "this server needs a seat's token: send `TOKEN`, a space, the token and a newline first";

/// What all boards share.
pub(super) struct Boards {
    shared: Arc<Shared>,
    /// By seat.
    switches: Vec<Switches>,
    log: fn(&str),
    /// When a board was last said to be refused, so that one that keeps trying does not fill the log.
    refused: Mutex<Option<(Instant, String)>>,
}

pub(super) enum End {
    Lost(std::io::Error),
    Refused(String),
    /// The server is stopping, or the board never had a seat.
    Unremarkable,
}

impl Boards {
    pub(super) fn new(shared: Arc<Shared>, log: fn(&str)) -> Self {
        let switches = shared.door.tokens.seats().iter().map(|_| Switches::default()).collect();
        Self { shared, switches, log, refused: Mutex::default() }
    }

    pub(super) fn note(&self, board: &str, text: impl std::fmt::Display) {
        (self.log)(&format!("panel on {board}: {text}"));
    }

    pub(super) fn note_refusal(&self, board: &str, why: &str) {
        let (mut last, text) =
            (self.refused.lock().expect("nothing panics while it is held"), format!("{board}{why}"));
        if last.as_ref().is_none_or(|(when, said)| when.elapsed() > QUIET && *said != text) {
            *last = Some((Instant::now(), text));
            self.note(board, format!("refused: {why}"));
        }
    }

    /// The seat of a board that gives no token: the one that its port was given, if it is on this computer.
    pub(super) fn seat_without_token(&self, from: IpAddr, given: Option<usize>) -> Result<usize, String> {
        let given = given.filter(|_| from.to_canonical().is_loopback());
        given.or((!self.shared.door.seats_need_tokens).then_some(0)).ok_or_else(|| NEEDS_TOKEN.to_owned())
    }

    pub(super) fn seat_of(&self, token: &str) -> Result<usize, String> {
        match self.shared.door.tokens.role_of(token) {
            Some(Role::Seat(seat)) => Ok(seat),
            Some(Role::Instructor) | None => Err("this token is not one of this server's seats'".to_owned()),
        }
    }
}

pub(super) struct Session<'a, W> {
    boards: &'a Boards,
    wire: &'a mut W,
    /// Its port or its host, as messages name it.
    board: Arc<str>,
    baud: u32,
    /// For the message that it has connected, where it is on a serial port.
    rate: String,
    lines: Lines,
    heard: VecDeque<Result<Line, Fault>>,
    last_fault: Option<(Instant, Fault)>,
    has_stalled: bool,
}

impl<'a, W: Wire> Session<'a, W> {
    pub(super) fn new(boards: &'a Boards, wire: &'a mut W, board: &str, baud: Option<u32>) -> Self {
        let rate = baud.map_or(String::new(), |baud| format!(" at {baud} baud"));
        let (baud, lines, heard) = (baud.unwrap_or(PanelPort::BAUD), Lines::default(), VecDeque::new());
        Self {
            boards,
            wire,
            board: board.into(),
            baud,
            rate,
            lines,
            heard,
            last_fault: None,
            has_stalled: false,
        }
    }

    /// With no seat, the board is told nothing and obeyed in nothing until it has given a token.
    pub(super) async fn run(mut self, seat: Option<usize>) -> End {
        let late = |_| Err(End::Refused(NEEDS_TOKEN.to_owned()));
        let mut next = match seat {
            Some(seat) => Ok(seat),
            None => timeout(TOKEN_PATIENCE, self.token()).await.unwrap_or_else(late),
        };
        loop {
            match next {
                Ok(seat) => next = self.sit(seat).await,
                Err(end) => return end,
            }
        }
    }

    /// A stranger who only knocks is not worth a message.
    async fn token(&mut self) -> Result<usize, End> {
        loop {
            match self.heard.pop_front() {
                Some(Ok(Line::Token(token))) => return self.boards.seat_of(&token).map_err(End::Refused),
                Some(_) => return Err(End::Refused(NEEDS_TOKEN.to_owned())),
                None => self
                    .heard
                    .extend(self.lines.take(&self.wire.hear().await.map_err(|_| End::Unremarkable)?)),
            }
        }
    }

    /// Serves one seat, until the board gives the token of another.
    async fn sit(&mut self, seat: usize) -> Result<usize, End> {
        let mut guest = self
            .boards
            .shared
            .hub
            .arrive(Role::Seat(seat), ClientKind::Board)
            .await
            .map_err(|_| End::Unremarkable)?;
        self.boards.note(&self.board, format!("connected to seat {}{}", seat + 1, self.rate));
        let mut console = Console::new(seat, self.board.clone(), self.boards.switches[seat].clone());
        let outcome = self.serve(seat, &mut guest, &mut console).await;
        console.let_go();
        pass_on(&mut console, &guest).await.ok();
        guest.depart().await;
        outcome
    }

    async fn serve(&mut self, seat: usize, guest: &mut Guest, console: &mut Console) -> Result<usize, End> {
        let (mut stream, mut beats, mut stalled) = (Stream::new(self.baud), 0_u64, 0);
        // The bytes that it may yet send in this beat. Nothing is read until the mission is known.
        let mut allowance = 0;
        loop {
            tokio::select! {
                bytes = self.wire.hear(), if allowance > 0 => {
                    let bytes = bytes.map_err(End::Lost)?;
                    allowance -= bytes.len().min(allowance);
                    self.heard.extend(self.lines.take(&bytes));
                }
                frame = guest.frames.recv() => {
                    match frame {
                        Ok(frame) => console.see(&frame),
                        // A respawn may have been among what was lost.
                        Err(RecvError::Lagged(_)) => console.apply_again(),
                        Err(RecvError::Closed) => return Err(End::Unremarkable),
                    }
                    (beats, allowance) = (beats + 1, CHUNK);
                    if beats % 2 == 1 && !guest.frames.is_behind() {
                        stalled = if self.export(&mut stream, console)? { 0 } else { stalled + 1 };
                        if stalled == STALLED_FRAMES {
                            self.stall(console);
                        }
                    }
                }
                answer = guest.answers.recv() => match answer.ok_or(End::Unremarkable)? {
                    // Its commands were checked, so this says only that the mission has moved on.
                    Answer::Say(_) => {}
                    Answer::Dismiss(_) => return Err(End::Refused("its seat has no room for more boards".into())),
                }
            }
            while let Some(line) = self.heard.pop_front() {
                match line {
                    Ok(Line::Order(slot, argument)) => console.work(slot, argument),
                    Ok(Line::Release) => console.release(),
                    Ok(Line::Baud(baud)) if baud == self.baud => {}
                    Ok(Line::Baud(baud)) => (self.baud, stream) = (baud, Stream::new(baud)),
                    Ok(Line::Token(token)) => match self.boards.seat_of(&token).map_err(End::Refused)? {
                        same if same == seat => {}
                        other => return Ok(other),
                    },
                    Err(fault) => self.fault(fault, console),
                }
            }
            pass_on(console, guest).await?;
        }
    }

    /// Sends a frame, if there is room for it.
    fn export(&mut self, stream: &mut Stream, console: &Console) -> Result<bool, End> {
        let is_clear = self.wire.is_clear().map_err(End::Lost)?;
        if is_clear {
            self.wire.send(stream.frame(&console.words())).map_err(End::Lost)?;
        } else {
            stream.skip();
        }
        Ok(is_clear)
    }

    fn stall(&mut self, console: &mut Console) {
        console.let_go();
        if !std::mem::replace(&mut self.has_stalled, true) {
            self.boards.note(&self.board, "it is not reading its frames, so they are left out until it does");
        }
    }

    fn fault(&mut self, fault: Fault, console: &mut Console) {
        match fault {
            // What was garbled may have been a release.
            Fault::Junk | Fault::Argument { is_held: true, .. } => console.let_go(),
            Fault::Unknown(_) | Fault::Argument { .. } => {}
        }
        match &mut self.last_fault {
            Some((when, said)) if when.elapsed() < QUIET || *said == fault => *when = Instant::now(),
            last => {
                self.boards.note(&self.board, &fault);
                *last = Some((Instant::now(), fault));
            }
        }
    }
}

async fn pass_on(console: &mut Console, guest: &Guest) -> Result<(), End> {
    for ask in console.asks() {
        guest.ask(None, ask).await.map_err(|_| End::Unremarkable)?;
    }
    Ok(())
}
