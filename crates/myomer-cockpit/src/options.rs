//! What a server is started with.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use myomer::Design;
use myomer_arena::Scenario;

use crate::Tokens;

/// The settings of a [`Server`](crate::Server).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Where to listen: port 1995 of loopback by default. Anywhere but on loopback, seats need tokens.
    pub address: SocketAddr,
    /// The number of seats: 8 by default. A scenario without objectives has one for each mech, up to [`MAX_SEATS`](crate::MAX_SEATS).
    pub seats: usize,
    /// Fixed tokens, which seats then need on loopback too. There are no more seats than tokens.
    pub tokens: Option<Tokens>,
    /// Host names that may stand for the server, besides `localhost` and its numeric addresses.
    pub host_names: Vec<String>,
    /// The mission to play, in place of one that the lobby sets up.
    pub scenario: Option<Scenario>,
    /// Designs that the lobby offers beside the stock.
    pub designs: Vec<Design>,
    /// The folder in which the hangar keeps work, made when it is first needed. With none, there is no hangar.
    pub hangar: Option<PathBuf>,
    /// Folders, zips and files whose designs the hangar lists for every seat. It only reads them.
    pub library: Vec<PathBuf>,
    /// The seed of every mission. With none, a scenario keeps its own and the lobby draws a new one each time.
    pub seed: Option<u64>,
    /// The file for the first recording, or a folder. Later ones are numbered, and none replaces a file.
    pub record: Option<PathBuf>,
    /// Where to send datagrams.
    pub udp: Vec<UdpOutput>,
    /// Where to speak DCS-BIOS to panels.
    pub panels: Vec<PanelPort>,
    /// How long a client may stay silent, or leave its messages unread, before it is dropped: 10 s by default.
    pub patience: Duration,
    /// Whether Ctrl-C, SIGTERM, SIGHUP and the closing of a Windows console stop the server.
    pub stop_on_signal: bool,
    /// Receives a line when a recording has been saved or has failed, and when a panel comes, goes or has a fault.
    pub log: fn(&str),
}

impl Default for Options {
    fn default() -> Self {
        Self {
            address: (Ipv4Addr::LOCALHOST, 1995).into(),
            seats: 8,
            tokens: None,
            host_names: Vec::new(),
            scenario: None,
            designs: Vec::new(),
            hangar: None,
            library: Vec::new(),
            seed: None,
            record: None,
            udp: Vec::new(),
            panels: Vec::new(),
            patience: Duration::from_secs(10),
            stop_on_signal: false,
            log: |_| {},
        }
    }
}

/// One seat's telemetry, sent to one address.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct UdpOutput {
    /// The seat, from 1.
    pub seat: usize,
    /// Where to send.
    pub address: SocketAddr,
    /// Updates a second, from 0.1 to 60.
    pub rate: f64,
    /// Patterns such as `*/temperature`.
    pub attributes: Vec<String>,
    /// Whether to add what a shaker needs, under `cue/`: hits, shots, footfalls, landings and alarms.
    pub cues: bool,
    /// How it is written.
    pub format: UdpFormat,
}

/// How a [`UdpOutput`] is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UdpFormat {
    /// The attributes and the cues, as flat JSON.
    Json,
    /// The cockpit's motion alone, as the packet of Live for Speed's OutSim.
    OutSim {
        /// Unless it is 0, this is added to the packet's 64 bytes, for a program that asks for an "OutSim ID".
        id: i32,
    },
}

impl UdpOutput {
    /// What a rig or a shaker needs, as JSON at 60 Hz: the mech's own attributes, the torso, shots, the flush and the cues.
    pub fn new(seat: usize, address: SocketAddr) -> Self {
        let attributes = ["mech/*", "*/twist", "*/elevation", "*/shots", "*/flushing"];
        let attributes = attributes.map(str::to_owned).into();
        Self { seat, address, rate: 60.0, attributes, cues: true, format: UdpFormat::Json }
    }
}

/// A way in for panels that speak DCS-BIOS. Seats count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PanelPort {
    /// A serial port, which need not be there yet.
    Serial {
        /// Such as `COM3` or `/dev/ttyACM0`.
        path: String,
        /// From 9,600 to 4,000,000; usually [`PanelPort::BAUD`].
        baud: u32,
        /// The seat that its board works.
        seat: usize,
    },
    /// A TCP port on the server's address, for commands and frames.
    Tcp {
        /// 0 takes any that is free.
        port: u16,
        /// The seat that this computer's own programs get without a token, even where seats need one.
        seat: Option<usize>,
    },
    /// A UDP port on the server's address, for commands. A board that gives a token gets frames back.
    Udp {
        /// 0 takes any that is free.
        port: u16,
        /// As for TCP.
        seat: Option<usize>,
    },
    /// Frames alone, sent by UDP.
    Send {
        /// Where to send them.
        address: SocketAddr,
        /// The seat that they show.
        seat: usize,
    },
}

impl PanelPort {
    /// The rate of the DCS-BIOS Arduino library.
    pub const BAUD: u32 = 250_000;
}

impl fmt::Display for PanelPort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Serial { path, .. } => f.write_str(path),
            Self::Tcp { port, .. } => write!(f, "TCP port {port}"),
            Self::Udp { port, .. } => write!(f, "UDP port {port}"),
            Self::Send { address, .. } => write!(f, "UDP to {address}"),
        }
    }
}
