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
//! `room` is the one thread that keeps time: it takes requests, steps the arena and publishes a copy of
//! it, and waits for nobody. `net` holds the connections. `feed` turns those copies into what one client
//! asked for and may see. `protocol` reads messages, and the pages are under `web/`.

#![forbid(unsafe_code)]

mod feed;
mod net;
mod options;
mod protocol;
mod room;
mod server;
mod tokens;

pub use options::{Error, MAX_MECHS, MAX_SEATS, Options, UdpOutput};
#[doc(hidden)]
pub use protocol::parse_message;
pub use protocol::{MAX_MESSAGE_BYTES, PROTOCOL_VERSION};
pub use server::Server;
pub use tokens::Tokens;
