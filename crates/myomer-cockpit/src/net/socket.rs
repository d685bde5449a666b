//! One WebSocket, from its `hello` to its end. Whatever it does slowly holds up this task alone.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message as Wire, WebSocket, close_code};
use myomer::Authority;
use serde_json::{Value as Json, json};
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::Hub;
use crate::PROTOCOL_VERSION;
use crate::feed::Feed;
use crate::protocol::{self, Code, Fault, Message, Request, Role};
use crate::room::{Answer, Ask, Call, Client, Play, no_mission};

/// What a client may spend in a second, and save up. A message costs 1, and 1 more for each 256 bytes.
const ALLOWANCE: f64 = 1000.0;
/// What more it costs to subscribe, and to change the lobby, which everyone is told of.
const SUBSCRIBING: f64 = 100.0;
const LOBBYING: f64 = 20.0;

/// Why a socket ends: none where the client has gone by itself.
type End = Option<Fault>;

pub(super) async fn serve(stream: WebSocket, hub: &Hub) {
    let mut line = Line { stream, patience: hub.patience, heard: Instant::now(), credit: ALLOWANCE };
    let end = match timeout(hub.patience / 2, greet(&mut line, hub)).await {
        Ok(Ok(role)) => {
            let client = hub.next_client.fetch_add(1, Ordering::Relaxed);
            let end = Session { line: &mut line, hub, client, role, feed: Feed::new(role) }.run().await;
            hub.calls.send(Call::Depart(client)).await.ok();
            end.err().flatten()
        }
        Ok(Err(end)) => end,
        Err(_) => Some(Code::TooSlow.because("no `hello` came")),
    };
    timeout(Duration::from_secs(1), line.hang_up(end)).await.ok();
}

async fn greet(line: &mut Line, hub: &Hub) -> Result<Role, End> {
    let text = loop {
        if let Some(text) = line.hear().await? {
            break text;
        }
    };
    let Message::Hello(hello) = protocol::parse(&text).1? else {
        let example = format!(r#"{{"type": "hello", "protocol": {PROTOCOL_VERSION}}}"#);
        return Err(Some(Code::Protocol.because(format!("the first message must be {example}"))));
    };
    let role = hub.door.admit(hello.token.as_deref(), hello.seat)?;
    let seat = if let Role::Seat(seat) = role { Some(seat + 1) } else { None };
    let welcome = json!({
        "type": "welcome",
        "protocol": PROTOCOL_VERSION,
        "version": env!("CARGO_PKG_VERSION"),
        "role": if seat.is_some() { "pilot" } else { "instructor" },
        "seat": seat,
    });
    line.say(welcome.to_string()).await.map(|()| role)
}

struct Line {
    stream: WebSocket,
    patience: Duration,
    heard: Instant,
    credit: f64,
}

impl Line {
    /// The next frame's text; none for a ping or a pong.
    async fn hear(&mut self) -> Result<Option<String>, End> {
        let frame = match self.stream.recv().await.ok_or(None)? {
            Ok(frame) => frame,
            // The library's error type is not exported, but its words for this one are stable and tested here.
            Err(error) if error.to_string().contains("too long") => return Err(Some(protocol::too_large())),
            Err(error) => return Err(Some(Code::BadMessage.because(error))),
        };
        let waited = std::mem::replace(&mut self.heard, Instant::now()).elapsed();
        self.credit = (self.credit + waited.as_secs_f64() * ALLOWANCE).min(ALLOWANCE);
        let text = match frame {
            Wire::Text(text) => Some(text.as_str().to_owned()),
            Wire::Binary(_) => return Err(Some(Code::BadMessage.because("messages must be text frames"))),
            Wire::Close(_) => return Err(None),
            Wire::Ping(_) | Wire::Pong(_) => None,
        };
        self.spend(1.0 + text.as_ref().map_or(0, |text| text.len() / 256) as f64).map(|()| text)
    }

    fn spend(&mut self, cost: f64) -> Result<(), End> {
        self.credit -= cost;
        let flood = || Code::TooFast.because(format!("the limit is {ALLOWANCE} small messages a second"));
        if self.credit < 0.0 { Err(Some(flood())) } else { Ok(()) }
    }

    async fn say(&mut self, text: String) -> Result<(), End> {
        self.send(Wire::Text(text.into())).await
    }

    async fn send(&mut self, frame: Wire) -> Result<(), End> {
        timeout(self.patience, self.stream.send(frame)).await.map_err(|_| too_slow())?.map_err(|_| None)
    }

    async fn hang_up(&mut self, end: End) -> Result<(), End> {
        if let Some(fault) = end {
            let code = match fault.code {
                Code::Closing => close_code::AWAY,
                Code::TooLarge => close_code::SIZE,
                _ => close_code::POLICY,
            };
            self.say(fault.to_message(None)).await?;
            self.send(Wire::Close(Some(CloseFrame { code, reason: "".into() }))).await?;
        }
        // To close with input unread would reset the connection, and the client might never see why.
        while let Some(Ok(_)) = self.stream.recv().await {
            tokio::task::yield_now().await;
        }
        Ok(())
    }
}

fn too_slow() -> Fault {
    Code::TooSlow.because("this client does not keep up with its messages")
}

fn closing() -> Fault {
    Code::Closing.because("the server is stopping")
}

struct Session<'a> {
    line: &'a mut Line,
    hub: &'a Hub,
    client: Client,
    role: Role,
    feed: Feed,
}

impl Session<'_> {
    async fn run(mut self) -> Result<(), End> {
        let mut frames = self.hub.frames.upgrade().ok_or_else(closing)?.subscribe();
        let (answerer, mut answers) = mpsc::channel(2 * ALLOWANCE as usize);
        self.call(Call::Arrive(self.client, self.role, answerer)).await?;
        let mut pulse = tokio::time::interval(self.hub.patience / 5);
        pulse.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        // Commands are checked against the mission, so none is read before the first frame.
        self.tell(frames.recv().await).await?;
        loop {
            tokio::select! {
                text = self.line.hear() => if let Some(text) = text? {
                    self.take(&text).await?;
                    // However much one client has sent, the others get their turn.
                    tokio::task::yield_now().await;
                },
                frame = frames.recv() => {
                    // An answer goes before the update that shows its effect.
                    while let Ok(answer) = answers.try_recv() {
                        self.answer(answer).await?;
                    }
                    self.tell(frame).await?;
                },
                answer = answers.recv() => self.answer(answer.ok_or_else(closing)?).await?,
                _ = pulse.tick() => {
                    if self.line.heard.elapsed() > self.hub.patience {
                        return Err(Some(Code::TooSlow.because("this client has gone silent")));
                    }
                    self.line.send(Wire::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn tell(&mut self, frame: Result<Arc<crate::room::Frame>, RecvError>) -> Result<(), End> {
        let frame = frame.map_err(|error| if error == RecvError::Closed { closing() } else { too_slow() })?;
        for message in self.feed.messages(frame) {
            self.line.say(message).await?;
        }
        Ok(())
    }

    async fn answer(&mut self, answer: Answer) -> Result<(), End> {
        match answer {
            Answer::Say(text) => self.line.say(text).await,
            Answer::Dismiss(fault) => Err(Some(fault)),
        }
    }

    async fn call(&mut self, call: Call) -> Result<(), End> {
        self.hub.calls.send(call).await.map_err(|_| Some(closing()))
    }

    async fn take(&mut self, text: &str) -> Result<(), End> {
        let (id, message) = protocol::parse(text);
        let ask = match message {
            Ok(Message::Command(json, mech)) => {
                self.feed.play().ok_or_else(no_mission).and_then(|play| order(play, self.role, &json, mech))
            }
            Ok(Message::Request(request)) => {
                let is_private = matches!(request, Request::Ping {} | Request::Release {});
                self.line.spend(if is_private { 0.0 } else { LOBBYING })?;
                Ok(Ask::Request(request))
            }
            Ok(Message::Subscribe(subscription)) => {
                self.line.spend(SUBSCRIBING)?;
                self.feed.subscribe(subscription);
                let Some(id) = id else { return Ok(()) };
                return self.line.say(json!({ "type": "done", "id": id }).to_string()).await;
            }
            Ok(Message::Hello(_)) => Err(Code::BadMessage.because("`hello` comes once, first")),
            Err(fault) => Err(fault),
        };
        match ask {
            Ok(ask) => self.call(Call::Ask(self.client, id, ask)).await,
            Err(fault) => self.line.say(fault.to_message(id.as_ref())).await,
        }
    }
}

/// Checks a command, and that this role may give it to that mech.
fn order(play: &Play, role: Role, json: &Json, named: Option<Json>) -> Result<Ask, Fault> {
    let (mech, authority) = match (role, named) {
        (Role::Seat(_), Some(_)) => return Err(Code::Forbidden.because("a seat commands its own mech alone")),
        (Role::Seat(seat), None) => (
            play.crew[seat].ok_or_else(|| Code::NotNow.because("this seat is not in the mission"))?,
            Authority::Pilot,
        ),
        (Role::Instructor, named) => {
            let mut mechs = play.arena.scenario().mechs.iter().zip(0_u32..);
            let found = named.and_then(|named| mechs.find(|(mech, id)| named == *id || named == mech.name));
            let (_, id) =
                found.ok_or_else(|| Code::BadCommand.because("`for` must give a mech's name or id"))?;
            (id, Authority::Instructor)
        }
    };
    let verb = json["do"].as_str().and_then(|verb| verb.parse::<myomer::Verb>().ok());
    if let Some(verb) = verb.filter(|verb| verb.authority() > authority) {
        return Err(Code::Forbidden.because(format!("`{verb}` is for the {}", verb.authority())));
    }
    let command = play.arena.parse_command(mech, json).map_err(|error| Code::BadCommand.because(error))?;
    Ok(Ask::Command { mission: play.number, mech, command })
}
