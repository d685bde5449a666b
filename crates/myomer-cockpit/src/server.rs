//! Starts and stops the room and the network.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::JoinHandle;

use myomer_arena::Arena;
use myomer_room::{Room, Setup};
use tokio::sync::watch;

use crate::motion::UdpFeed;
use crate::net::{Door, HangarHost, Shared, listen};
use crate::shell::{self, Archive};
use crate::{Error, MAX_MECHS, MAX_SEATS, Options, Tokens};

type Clock = JoinHandle<Result<(), Error>>;

/// A running server. Dropping it stops it.
pub struct Server {
    address: SocketAddr,
    panel_addresses: Vec<SocketAddr>,
    shared: Arc<Shared>,
    stop: watch::Sender<bool>,
    threads: Option<(Clock, JoinHandle<()>)>,
}

impl Server {
    /// Checks the options, starts to listen, and serves on threads of its own.
    pub fn start(options: Options) -> Result<Self, Error> {
        let seats = count_seats(&options)?;
        let mut tokens = options.tokens.clone().map_or_else(|| Tokens::random(seats), Ok)?;
        tokens.truncate(seats);
        let seats = tokens.seats().len();
        let feeds =
            options.udp.iter().map(|output| UdpFeed::new(output, seats)).collect::<Result<Vec<_>, _>>()?;
        let archive = Archive::new(options.record.clone(), options.log)?;
        // Any seed will do, so a system with no randomness gets the same grounds at each start.
        let first_seed = getrandom::u64().unwrap_or_default();
        let (scenario, designs) = (options.scenario.clone(), options.designs.clone());
        let room = Room::new(Setup { seats, scenario, designs, fixed_seed: options.seed, first_seed });
        let (hub, keep_time) = shell::open(room, archive);
        let hangar = HangarHost::open(&options, seats, hub.clone())?;

        let cannot_listen =
            |error: io::Error| Error(format!("cannot listen on {}: {error}", options.address));
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(cannot_listen)?;
        let entered = runtime.enter();
        let listener = TcpListener::bind(options.address)
            .and_then(|listener| listener.set_nonblocking(true).map(|()| listener))
            .and_then(tokio::net::TcpListener::from_std)
            .map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;

        let is_loopback = address.ip().is_loopback();
        // A host name on loopback means a proxy, and so a network.
        let seats_need_tokens = !is_loopback || options.tokens.is_some() || !options.host_names.is_empty();
        let door = Door { tokens, seats_need_tokens, is_loopback, host_names: options.host_names };
        let shared = Arc::new(Shared::new(door, hub, hangar, options.patience));
        let panel_addresses = crate::boards::start(&options.panels, address.ip(), &shared, options.log)?;
        let (stop, stopped) = watch::channel(false);
        if options.stop_on_signal {
            stop_on_signals(&stop).map_err(|error| Error(format!("cannot watch for Ctrl-C: {error}")))?;
        }
        feeds.into_iter().for_each(|feed| drop(tokio::spawn(feed.run(shared.hub.frames()))));
        tokio::spawn(listen(listener, shared.clone()));
        drop(entered);

        let (mut ending, sockets) = (stopped.clone(), shared.clone());
        let clock = std::thread::spawn(move || keep_time(stopped));
        let network = std::thread::spawn(move || {
            runtime.block_on(async {
                ending.wait_for(|stop| *stop).await.ok();
                sockets.drain().await;
            });
        });
        Ok(Self { address, panel_addresses, shared, stop, threads: Some((clock, network)) })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where it listens for panels: one for each TCP or UDP port of [`Options::panels`], in that order.
    pub fn panel_addresses(&self) -> &[SocketAddr] {
        &self.panel_addresses
    }

    /// The tokens in force: one for each seat that there is.
    pub fn tokens(&self) -> &Tokens {
        &self.shared.door.tokens
    }

    /// Whether a seat needs its token. The instructor always does.
    pub fn seats_need_tokens(&self) -> bool {
        self.shared.door.seats_need_tokens
    }

    /// Waits for a signal, with [`Options::stop_on_signal`]. It fails if a recording could not be written.
    pub fn wait(mut self) -> Result<(), Error> {
        self.join()
    }

    /// Ends the mission, finishes its recording and closes every socket.
    pub fn stop(self) -> Result<(), Error> {
        self.stop.send_replace(true);
        self.wait()
    }

    fn join(&mut self) -> Result<(), Error> {
        let Some((clock, network)) = self.threads.take() else { return Ok(()) };
        let outcome = clock.join().unwrap_or_else(|_| Err(Error("the simulation crashed".into())));
        self.stop.send_replace(true);
        network.join().map_err(|_| Error("the network thread crashed".into())).and(outcome)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.send_replace(true);
        self.join().ok();
    }
}

fn count_seats(options: &Options) -> Result<usize, Error> {
    let asked = Some(options.seats).filter(|seats| (1..=MAX_SEATS).contains(seats));
    let asked = asked.ok_or_else(|| Error(format!("a server has 1 to {MAX_SEATS} seats")));
    match &options.scenario {
        None => asked,
        Some(scenario) if scenario.mechs.len() > MAX_MECHS => Err(Error(format!(
            "the scenario has {} mechs, and the limit for serving is {MAX_MECHS}",
            scenario.mechs.len()
        ))),
        Some(scenario) => {
            Arena::new(scenario).map_err(|error| Error(error.to_string()))?;
            if scenario.mission.has_objectives() { asked } else { Ok(scenario.mechs.len().min(MAX_SEATS)) }
        }
    }
}

/// The handlers are in place when this returns, so that no signal after the start is missed.
fn stop_on_signals(stop: &watch::Sender<bool>) -> io::Result<()> {
    // Each signal of Windows has a type of its own.
    macro_rules! stop_on {
        ($($signal:expr),+) => {$(
            let (mut signal, stopper) = ($signal?, stop.clone());
            tokio::spawn(async move {
                signal.recv().await;
                stopper.send_replace(true);
            });
        )+};
    }
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        stop_on!(
            signal(SignalKind::interrupt()),
            signal(SignalKind::terminate()),
            signal(SignalKind::hangup())
        );
    }
    // When the console is closed, Windows gives the program a few seconds, in which it finishes the recording.
    #[cfg(windows)]
    {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
        stop_on!(ctrl_c(), ctrl_break(), ctrl_close(), ctrl_shutdown());
    }
    Ok(())
}
