//! The network's side: HTTP, sockets and datagrams. All of it runs on one thread, apart from the tick.

mod door;
mod pages;
mod socket;
mod udp;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, broadcast, mpsc};

pub(crate) use door::Door;
pub(crate) use udp::Beacon;

use crate::room::{Call, Frame, Shelf};

/// Each of plain HTTP connections and sockets, so that both fit in the usual 1,024 file descriptors.
const MOST_CONNECTIONS: usize = 400;
/// Long enough to download a recording over a poor link.
const LONGEST_EXCHANGE: Duration = Duration::from_secs(600);

pub(crate) struct Hub {
    pub(crate) door: Door,
    calls: mpsc::Sender<Call>,
    /// Weak, so that sockets close when the room does.
    frames: broadcast::WeakSender<Arc<Frame>>,
    shelf: Shelf,
    patience: Duration,
    sockets: Arc<Semaphore>,
    next_client: AtomicU64,
}

impl Hub {
    pub(crate) fn new(
        door: Door,
        calls: mpsc::Sender<Call>,
        frames: &broadcast::Sender<Arc<Frame>>,
        shelf: Shelf,
        patience: Duration,
    ) -> Self {
        let (frames, sockets) = (frames.downgrade(), Arc::new(Semaphore::new(MOST_CONNECTIONS)));
        Self { door, calls, frames, shelf, patience, sockets, next_client: AtomicU64::new(0) }
    }

    /// Waits a moment for the sockets to say goodbye.
    pub(crate) async fn drain(&self) {
        let all = self.sockets.acquire_many(MOST_CONNECTIONS as u32);
        tokio::time::timeout(Duration::from_millis(500), all).await.ok();
    }
}

/// Accepts connections for ever.
pub(crate) async fn listen(listener: TcpListener, hub: Arc<Hub>) {
    let (routes, places) = (pages::routes(hub.clone()), Arc::new(Semaphore::new(MOST_CONNECTIONS)));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of descriptors, most likely, until someone leaves.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        stream.set_nodelay(true).ok();
        let exchange = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(hub.patience)
            .max_buf_size(crate::MAX_MESSAGE_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes.clone()))
            .with_upgrades();
        tokio::spawn(async move {
            tokio::time::timeout(LONGEST_EXCHANGE, exchange).await.ok();
            drop(place);
        });
    }
}
