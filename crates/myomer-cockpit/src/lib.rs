//! Myomer's cockpit: a server that puts pilots in mechs, in any browser or on any hardware.
//!
//! ```
//! use myomer_cockpit::{Options, Server};
//!
//! let mut options = Options::default();
//! options.address.set_port(0);
//! let server = Server::start(options)?;
//! println!("http://{}/", server.address());
//! server.stop()?;
//! # Ok::<(), myomer_cockpit::Error>(())
//! ```
//!
//! # Layout
//!
//! This crate is the shell around `myomer-room`, which has the rules. `shell` runs the room on the thread that keeps
//! time, and records. `net` holds the connections, and the pages are under `web/`.
//!
//! For hardware, `cues` is what a pilot would feel, and `motion` sends that to rigs and shakers. `bios` is the
//! protocol of Arduino panels as plain logic, and `boards` holds their ports.

#![forbid(unsafe_code)]

mod bios;
mod boards;
mod cues;
mod error;
mod motion;
mod net;
mod options;
mod server;
mod shell;
mod tokens;

#[doc(hidden)]
pub use bios::parse_panel_bytes;
pub use boards::bridge;
pub use error::Error;
#[doc(hidden)]
pub use myomer_room::parse_message;
#[doc(inline)]
pub use myomer_room::protocol::{MAX_MECHS, MAX_MESSAGE_BYTES, MAX_SEATS, PROTOCOL_VERSION};
pub use options::{Options, PanelPort, UdpFormat, UdpOutput};
pub use server::Server;
pub use tokens::Tokens;
