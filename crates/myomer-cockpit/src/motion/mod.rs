//! Datagrams for dashboards, motion rigs and shakers. Nothing is ever read.

mod flat;
mod outsim;

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use myomer_room::protocol::Pace;
use tokio::sync::broadcast::error::RecvError;

use crate::shell::Frames;
use crate::{Error, UdpFormat, UdpOutput};

enum Writer {
    Flat(Box<flat::Flat>),
    OutSim(Box<outsim::OutSim>),
}

pub(crate) struct UdpFeed {
    socket: UdpSocket,
    address: SocketAddr,
    seat: usize,
    pace: Pace,
    writer: Writer,
}

/// A socket that can send there and never waits. For loopback it is on loopback too.
pub(crate) fn sender_to(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind(match address {
        _ if address.ip().is_loopback() => SocketAddr::new(address.ip(), 0),
        SocketAddr::V4(_) => (Ipv4Addr::UNSPECIFIED, 0).into(),
        SocketAddr::V6(_) => (Ipv6Addr::UNSPECIFIED, 0).into(),
    })?;
    socket.set_broadcast(address.is_ipv4()).and(socket.set_nonblocking(true)).map(|()| socket)
}

impl UdpFeed {
    pub(crate) fn new(output: &UdpOutput, seats: usize) -> Result<Self, Error> {
        let address = output.address;
        let refuse = |why: String| Error(format!("cannot send to {address}: {why}"));
        let seat = output.seat.checked_sub(1).filter(|seat| *seat < seats);
        let seat = seat.ok_or_else(|| refuse(format!("the seats are 1 to {seats}")))?;
        let writer = match output.format {
            UdpFormat::Json => {
                let patterns = output.attributes.clone().try_into().map_err(refuse)?;
                Writer::Flat(Box::new(flat::Flat::new(seat, patterns, output.cues)))
            }
            UdpFormat::OutSim { id } => Writer::OutSim(Box::new(outsim::OutSim::new(id))),
        };
        let pace = output.rate.try_into().map_err(refuse)?;
        let socket = sender_to(address).map_err(|error| refuse(error.to_string()))?;
        Ok(Self { socket, address, seat, pace, writer })
    }

    /// Outside a mission it goes on, so that a rig knows to come to rest.
    pub(crate) async fn run(mut self, mut frames: Frames) {
        loop {
            let frame = match frames.recv().await {
                Ok(frame) => frame,
                Err(RecvError::Lagged(_)) => continue,
                Err(RecvError::Closed) => return,
            };
            let flying = frame.play.as_ref().and_then(|play| Some((play, play.crew[self.seat]?)));
            match &mut self.writer {
                Writer::Flat(flat) => flat.see(flying),
                Writer::OutSim(outsim) => outsim.see(flying),
            }
            if !self.pace.is_due() {
                continue;
            }
            let datagrams = match &mut self.writer {
                Writer::Flat(flat) => flat.datagrams(flying),
                Writer::OutSim(outsim) => vec![outsim.packet()],
            };
            // A datagram that cannot go now is stale by the next, and a rig that is switched off is no fault.
            datagrams.iter().for_each(|datagram| drop(self.socket.send_to(datagram, self.address)));
        }
    }
}
