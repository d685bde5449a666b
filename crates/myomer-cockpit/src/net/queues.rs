//! One WebSocket as two queues: what the client may send, and what waits to go to it, bounded in bytes.

use std::collections::VecDeque;
use std::error::Error as _;
use std::future::poll_fn;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message as Wire, WebSocket, close_code};
use futures_util::{SinkExt, StreamExt};

use myomer_room::protocol::{self, Code, Fault};

/// What a client may spend in a second, and save up. A message costs 1, and 1 more for each 256 bytes.
const ALLOWANCE: f64 = 1000.0;
/// What may wait for one client, besides one message of any size.
const MOST_UNSENT_BYTES: usize = 1 << 20;

/// Why a socket ends: none where the client has gone by itself.
pub(super) type End = Option<Fault>;

pub(super) struct Queues {
    stream: WebSocket,
    unsent: VecDeque<Wire>,
    unsent_bytes: usize,
    /// Since when the network has taken nothing more.
    blocked: Option<Instant>,
    heard: Instant,
    credit: f64,
}

impl Queues {
    pub(super) fn new(stream: WebSocket) -> Self {
        let heard = Instant::now();
        Self { stream, unsent: VecDeque::new(), unsent_bytes: 0, blocked: None, heard, credit: ALLOWANCE }
    }

    pub(super) fn silent_for(&self) -> Duration {
        self.heard.elapsed()
    }

    pub(super) fn blocked_for(&self) -> Option<Duration> {
        self.blocked.map(|since| since.elapsed())
    }

    /// Queues a message, which `hear` sends.
    pub(super) fn say(&mut self, text: String) -> Result<(), End> {
        if self.blocked.is_some() && self.unsent_bytes > MOST_UNSENT_BYTES {
            return Err(Some(too_slow()));
        }
        self.unsent_bytes += text.len();
        self.unsent.push_back(Wire::Text(text.into()));
        Ok(())
    }

    pub(super) fn ping(&mut self) {
        self.unsent.extend(self.unsent.is_empty().then(|| Wire::Ping(Default::default())));
    }

    /// Sends what waits until the next frame comes, and gives its text; none for a ping or a pong.
    pub(super) async fn hear(&mut self) -> Result<Option<String>, End> {
        let frame = poll_fn(|context| match self.poll_send(context) {
            Poll::Ready(Err(_)) => Poll::Ready(None),
            Poll::Ready(Ok(())) | Poll::Pending => self.stream.poll_next_unpin(context),
        });
        let frame = frame.await.ok_or(None)?.map_err(|error| Some(unreadable(&error)))?;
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

    fn poll_send(&mut self, context: &mut Context<'_>) -> Poll<Result<(), axum::Error>> {
        if self.unsent.is_empty() && self.blocked.is_none() {
            return Poll::Ready(Ok(()));
        }
        self.blocked.get_or_insert_with(Instant::now);
        while !self.unsent.is_empty() {
            ready!(self.stream.poll_ready_unpin(context))?;
            let frame = self.unsent.pop_front().expect("it is not empty");
            if let Wire::Text(text) = &frame {
                self.unsent_bytes -= text.len();
            }
            self.stream.start_send_unpin(frame)?;
        }
        ready!(self.stream.poll_flush_unpin(context))?;
        self.blocked = None;
        Poll::Ready(Ok(()))
    }

    pub(super) fn spend(&mut self, cost: f64) -> Result<(), End> {
        self.credit -= cost;
        let flood = || Code::TooFast.because(format!("the limit is {ALLOWANCE} small messages a second"));
        if self.credit < 0.0 { Err(Some(flood())) } else { Ok(()) }
    }

    pub(super) async fn hang_up(mut self, end: End) -> Result<(), axum::Error> {
        if let Some(fault) = end {
            let code = match fault.code {
                Code::Closing => close_code::AWAY,
                Code::TooLarge => close_code::SIZE,
                Code::BadMessage
                | Code::BadCommand
                | Code::Forbidden
                | Code::NotNow
                | Code::Protocol
                | Code::Unauthorized
                | Code::Full
                | Code::TooFast
                | Code::TooSlow => close_code::POLICY,
            };
            poll_fn(|context| self.poll_send(context)).await?;
            self.stream.send(Wire::Text(fault.to_message(None).into())).await?;
            self.stream.send(Wire::Close(Some(CloseFrame { code, reason: "".into() }))).await?;
        }
        // To close with input unread would reset the connection, and the client might never see why.
        while let Some(Ok(_)) = self.stream.recv().await {
            tokio::task::yield_now().await;
        }
        Ok(())
    }
}

fn unreadable(error: &axum::Error) -> Fault {
    match error.source().and_then(|cause| cause.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => protocol::too_large(),
        _ => Code::BadMessage.because(error),
    }
}

pub(super) fn too_slow() -> Fault {
    Code::TooSlow.because("this client does not keep up with its messages")
}
