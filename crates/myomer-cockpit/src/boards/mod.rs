//! Boards that speak DCS-BIOS, on serial ports, TCP and UDP. Like sockets, they are served apart from the tick.

mod bridge;
mod datagrams;
mod serial;
mod session;
mod tcp;
mod wire;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

pub use bridge::bridge;

use crate::net::Shared;
use crate::{Error, PanelPort};
use session::Boards;

/// Starts a task for each port, on the runtime that has been entered. Returns the addresses that it listens on.
pub(crate) fn start(
    ports: &[PanelPort],
    ip: IpAddr,
    shared: &Arc<Shared>,
    log: fn(&str),
) -> Result<Vec<SocketAddr>, Error> {
    let (boards, mut listening) = (Arc::new(Boards::new(shared.clone(), log)), Vec::new());
    let seats = shared.door.tokens.seats().len();
    for (at, port) in ports.iter().enumerate() {
        let refuse = |why: String| Error(format!("cannot serve panels on {port}: {why}"));
        let failed = |error: std::io::Error| refuse(error.to_string());
        let index = |seat: usize| {
            let found = seat.checked_sub(1).filter(|seat| *seat < seats);
            found.ok_or_else(|| refuse(format!("the seats are 1 to {seats}")))
        };
        match port {
            PanelPort::Serial { path, baud, seat } => {
                if ports[..at]
                    .iter()
                    .any(|other| matches!(other, PanelPort::Serial { path: same, .. } if same == path))
                {
                    return Err(refuse("it is named twice".into()));
                }
                serial::check_baud(*baud).map_err(refuse)?;
                tokio::spawn(serial::serve(boards.clone(), path.clone(), *baud, index(*seat)?));
            }
            PanelPort::Tcp { port, seat } => {
                let listener = tcp::bind(SocketAddr::new(ip, *port)).map_err(failed)?;
                listening.push(listener.local_addr().map_err(failed)?);
                tokio::spawn(tcp::listen(boards.clone(), listener, seat.map(index).transpose()?));
            }
            PanelPort::Udp { port, seat } => {
                let socket = datagrams::bind(SocketAddr::new(ip, *port)).map_err(failed)?;
                listening.push(socket.local_addr().map_err(failed)?);
                tokio::spawn(datagrams::listen(boards.clone(), socket, seat.map(index).transpose()?));
            }
            PanelPort::Send { address, seat } => {
                let socket = datagrams::sender_to(*address);
                tokio::spawn(datagrams::send(
                    boards.clone(),
                    socket.map_err(failed)?,
                    *address,
                    index(*seat)?,
                ));
            }
        }
    }
    Ok(listening)
}
