//! The network's side: HTTP and sockets. All of it runs on one thread, apart from the tick.

mod door;
mod download;
mod hangar;
mod pages;
mod queues;
mod socket;

use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

pub(crate) use door::Door;
pub(crate) use hangar::HangarHost;
use myomer_room::feed::Advisor;

use crate::shell::{Hub, start_advisor};

/// Each of plain HTTP connections and sockets, so that both fit in the usual 1,024 file descriptors.
const MOST_CONNECTIONS: usize = 400;
/// Long enough to download a recording over a poor link.
const LONGEST_EXCHANGE: Duration = Duration::from_secs(600);

/// What every route and socket shares.
pub(crate) struct Shared {
    pub(crate) door: Door,
    pub(crate) hub: Hub,
    hangar: Option<HangarHost>,
    advisor: Advisor,
    patience: Duration,
    sockets: Arc<Semaphore>,
}

impl Shared {
    pub(crate) fn new(door: Door, hub: Hub, hangar: Option<HangarHost>, patience: Duration) -> Self {
        Self {
            door,
            hub,
            hangar,
            advisor: start_advisor(),
            patience,
            sockets: Arc::new(Semaphore::new(MOST_CONNECTIONS)),
        }
    }

    /// Waits a moment for the sockets to say goodbye.
    pub(crate) async fn drain(&self) {
        let all = self.sockets.acquire_many(MOST_CONNECTIONS as u32);
        tokio::time::timeout(Duration::from_millis(500), all).await.ok();
    }
}

/// Accepts connections for ever.
pub(crate) async fn listen(listener: TcpListener, shared: Arc<Shared>) {
    let (routes, places) = (pages::routes(shared.clone()), Arc::new(Semaphore::new(MOST_CONNECTIONS)));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of descriptors, most likely, until someone leaves.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        stream.set_nodelay(true).ok();
        let exchange = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(shared.patience)
            .max_buf_size(crate::MAX_MESSAGE_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes.clone()))
            .with_upgrades();
        tokio::spawn(async move {
            tokio::time::timeout(LONGEST_EXCHANGE, exchange).await.ok();
            drop(place);
        });
    }
}
