//! One WebSocket, from its `hello` to its end. It never waits for its client, so it holds on to no frame.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::WebSocket;
use myomer_room::frame::Frame;
use myomer_room::protocol::{Code, Fault, Role};
use myomer_room::{Answer, ClientKind, Connection, Heard, read_hello};
use tokio::sync::broadcast::error::RecvError;
use tokio::time::timeout;

use super::Shared;
use super::queues::{End, Queues, too_slow};
use crate::shell::Guest;

/// What more it costs to subscribe, and to change the lobby, which everyone is told of.
const SUBSCRIBING: f64 = 100.0;
const LOBBYING: f64 = 20.0;

pub(super) async fn serve(stream: WebSocket, shared: &Shared) {
    let mut queues = Queues::new(stream);
    let end = match timeout(shared.patience / 2, greet(&mut queues, shared)).await {
        Ok(Ok((role, patience))) => attend(&mut queues, shared, role, patience).await.err().flatten(),
        Ok(Err(end)) => end,
        Err(_) => Some(Code::TooSlow.because("no `hello` came")),
    };
    timeout(Duration::from_secs(1), queues.hang_up(end)).await.ok();
}

/// Gives the client's role, and how long it may stay silent.
async fn greet(queues: &mut Queues, shared: &Shared) -> Result<(Role, Duration), End> {
    let text = loop {
        if let Some(text) = queues.hear().await? {
            break text;
        }
    };
    let hello = read_hello(&text)?;
    let asked = hello.patience.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let role = shared.door.admit(hello.token.as_deref(), hello.seat)?;
    Ok((role, asked.unwrap_or(shared.patience).min(shared.patience)))
}

async fn attend(queues: &mut Queues, shared: &Shared, role: Role, patience: Duration) -> Result<(), End> {
    let connection = Connection::new(role, shared.advisor.clone());
    queues.say(connection.welcome())?;
    let mut session =
        Session { queues, guest: shared.hub.arrive(role, ClientKind::Screen).await?, connection, patience };
    let end = session.run(shared.patience).await;
    session.guest.depart().await;
    end
}

struct Session<'a> {
    queues: &'a mut Queues,
    guest: Guest,
    connection: Connection,
    patience: Duration,
}

impl Session<'_> {
    async fn run(&mut self, longest_block: Duration) -> Result<(), End> {
        let mut pulse = tokio::time::interval(self.patience / 5);
        pulse.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        // `room` comes before any answer.
        let first = self.guest.frames.recv().await;
        self.tell(first)?;
        loop {
            // In this order, so that a client is not found silent while its messages wait to be read.
            tokio::select! {
                biased;
                text = self.queues.hear() => if let Some(text) = text? {
                    self.take(&text).await?;
                    // However much one client has sent, the others get their turn.
                    tokio::task::yield_now().await;
                },
                // An answer goes before the update that shows its effect.
                answer = self.guest.answers.recv() => self.answer(answer.ok_or_else(Fault::closing)?)?,
                _ = pulse.tick() => self.queues.ping(),
                frame = self.guest.frames.recv() => {
                    while let Ok(answer) = self.guest.answers.try_recv() {
                        self.answer(answer)?;
                    }
                    if self.queues.silent_for() > self.patience {
                        return Err(Some(Code::TooSlow.because("this client has gone silent")));
                    } else if self.queues.blocked_for() > Some(longest_block) {
                        return Err(Some(too_slow()));
                    }
                    self.tell(frame)?;
                },
            }
        }
    }

    fn tell(&mut self, frame: Result<Arc<Frame>, RecvError>) -> Result<(), End> {
        let frame = match frame {
            Ok(frame) => frame,
            // The server was short of time. The next frame has everything but the lost ones' events.
            Err(RecvError::Lagged(_)) => return Ok(()),
            Err(RecvError::Closed) => return Err(Some(Fault::closing())),
        };
        let is_behind = self.queues.blocked_for().is_some() || self.guest.frames.is_behind();
        self.connection.tell(&frame, is_behind).into_iter().try_for_each(|message| self.queues.say(message))
    }

    fn answer(&mut self, answer: Answer) -> Result<(), End> {
        match answer {
            Answer::Say(text) => self.queues.say(text),
            Answer::Dismiss(fault) => Err(Some(fault)),
        }
    }

    async fn take(&mut self, text: &str) -> Result<(), End> {
        match self.connection.hear(text) {
            Heard::Ask(id, ask) => {
                self.queues.spend(if ask.is_private() { 0.0 } else { LOBBYING })?;
                Ok(self.guest.ask(id, ask).await?)
            }
            Heard::Subscribed(answer) => {
                self.queues.spend(SUBSCRIBING)?;
                answer.map_or(Ok(()), |text| self.queues.say(text))
            }
            Heard::Refused(text) => self.queues.say(text),
        }
    }
}
