//! Boards on UDP, where nothing tells of an end but silence.

use std::collections::BTreeMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use tokio::net::UdpSocket;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};

use super::session::{Boards, End, Session};
use super::wire::Wire;
use crate::bios::{Line, Lines};

/// DCS-BIOS sends to this multicast group on the loopback interface, so that is where its programs listen.
const DCS_BIOS_GROUP: Ipv4Addr = Ipv4Addr::new(239, 255, 50, 10);
const MOST_SENDERS: usize = 64;
const LARGEST_DATAGRAM: usize = 8192;
const QUEUED_DATAGRAMS: usize = 256;
/// A board that gave a token repeats it every second, and is gone after this long.
const TOKEN_SILENCE: Duration = Duration::from_secs(3);
/// DCS-BIOS's own senders speak only when something moves, so a button may well be held for a while.
const PLAIN_SILENCE: Duration = Duration::from_secs(10);

pub(super) fn bind(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = std::net::UdpSocket::bind(address)?;
    socket.set_nonblocking(true)?;
    UdpSocket::from_std(socket)
}

pub(super) fn sender_to(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = crate::motion::sender_to(address)?;
    if address.ip() == DCS_BIOS_GROUP {
        socket2::SockRef::from(&socket).set_multicast_if_v4(&Ipv4Addr::LOCALHOST)?;
    }
    UdpSocket::from_std(socket)
}

enum Datagrams {
    /// It gave a token, and gets frames back.
    Both {
        inbox: Inbox,
        socket: Arc<UdpSocket>,
        to: SocketAddr,
    },
    /// Every sender that needs no token, as one board: such programs may use a new port for each line.
    In(Inbox),
    Out {
        socket: UdpSocket,
        to: SocketAddr,
    },
}

struct Inbox {
    datagrams: mpsc::Receiver<Vec<u8>>,
    heard: Instant,
}

impl Inbox {
    /// None after so long a silence.
    async fn next(&mut self, silence: Duration) -> Option<Vec<u8>> {
        let datagram = timeout_at(self.heard + silence, self.datagrams.recv()).await;
        self.heard = Instant::now();
        datagram.ok().flatten()
    }
}

impl Wire for Datagrams {
    async fn hear(&mut self) -> io::Result<Vec<u8>> {
        match self {
            Self::Both { inbox, .. } => inbox
                .next(TOKEN_SILENCE)
                .await
                .ok_or_else(|| io::Error::other("it has stopped repeating its token")),
            Self::In(inbox) => Ok(inbox.next(PLAIN_SILENCE).await.unwrap_or_else(|| b"\nRELEASE 1\n".into())),
            Self::Out { .. } => std::future::pending().await,
        }
    }

    fn is_clear(&mut self) -> io::Result<bool> {
        Ok(true)
    }

    /// A frame that cannot go is made good by the repeats, and a board that is switched off is no fault.
    fn send(&mut self, frame: Vec<u8>) -> io::Result<()> {
        match self {
            Self::Both { socket, to, .. } => drop(socket.try_send_to(&frame, *to)),
            Self::Out { socket, to } => drop(socket.try_send_to(&frame, *to)),
            Self::In(_) => {}
        }
        Ok(())
    }
}

async fn serve(boards: Arc<Boards>, mut wire: Datagrams, board: String, seat: usize) {
    match Session::new(&boards, &mut wire, &board, None).run(Some(seat)).await {
        End::Lost(error) => boards.note(&board, format!("gone: {error}")),
        End::Refused(why) => boards.note_refusal(&board, &why),
        End::Unremarkable => {}
    }
}

pub(super) async fn send(boards: Arc<Boards>, socket: UdpSocket, to: SocketAddr, seat: usize) {
    serve(boards, Datagrams::Out { socket, to }, format!("UDP to {to}"), seat).await;
}

pub(super) async fn listen(boards: Arc<Boards>, socket: UdpSocket, seat: Option<usize>) {
    let (socket, mut buffer) = (Arc::new(socket), vec![0; LARGEST_DATAGRAM]);
    // By address, or under none for those that gave no token.
    let mut senders: BTreeMap<Option<SocketAddr>, mpsc::Sender<Vec<u8>>> = BTreeMap::new();
    loop {
        // Windows reports here that an earlier frame found nobody listening.
        let Ok((length, from)) = socket.recv_from(&mut buffer).await else { continue };
        let (datagram, board) = (&buffer[..length], || format!("UDP from {}", from.ip()));
        senders.retain(|_, sender| !sender.is_closed());
        let mut key = Some(from);
        if !senders.contains_key(&key) {
            let first = datagram.split_inclusive(|byte| *byte == b'\n').next().unwrap_or_default();
            let admitted = match Lines::default().take(first).first() {
                Some(Ok(Line::Token(token))) => boards.seat_of(token),
                _ => boards.seat_without_token(from.ip(), seat).inspect(|_| key = None),
            };
            match admitted {
                Ok(_) if senders.contains_key(&key) => {}
                Ok(seat) if senders.len() < MOST_SENDERS => {
                    let (sender, datagrams) = mpsc::channel(QUEUED_DATAGRAMS);
                    let inbox = Inbox { datagrams, heard: Instant::now() };
                    let wire = match key {
                        Some(to) => Datagrams::Both { inbox, socket: socket.clone(), to },
                        None => Datagrams::In(inbox),
                    };
                    senders.insert(key, sender);
                    tokio::spawn(serve(boards.clone(), wire, board(), seat));
                }
                Ok(_) => boards.note_refusal(&board(), "this port has no room for more boards"),
                Err(why) => boards.note_refusal(&board(), &why),
            }
        }
        // What a board sends beyond its allowance is lost, as datagrams may be.
        senders.get(&key).map(|sender| sender.try_send(datagram.to_vec()));
    }
}
