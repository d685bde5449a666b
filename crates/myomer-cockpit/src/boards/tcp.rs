//! Boards, and programs that stand for them, on TCP.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::session::{Boards, End, Session};
use super::wire::{Cable, Wire};

const MOST_CONNECTIONS: usize = 64;
/// Small, so that a board whose network has gone shows as stalled within seconds.
const BUFFER_BYTES: u32 = 4096;

/// What a line starts with that tells a board why it is turned away.
pub(super) const REFUSED: &str = "REFUSED ";

pub(super) fn socket_for(address: SocketAddr) -> io::Result<TcpSocket> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_send_buffer_size(BUFFER_BYTES).map(|()| socket)
}

pub(super) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = socket_for(address)?;
    // On Windows this would let another program share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(MOST_CONNECTIONS as u32)
}

pub(super) async fn listen(boards: Arc<Boards>, listener: TcpListener, seat: Option<usize>) {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, from)) = listener.accept().await else {
            // Out of descriptors, most likely, until someone leaves.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let boards = boards.clone();
        tokio::spawn(async move {
            serve(&boards, stream, from, seat).await;
            drop(place);
        });
    }
}

async fn serve(boards: &Boards, stream: TcpStream, from: SocketAddr, seat: Option<usize>) {
    stream.set_nodelay(true).ok();
    let (board, seat) = (format!("TCP from {}", from.ip()), boards.seat_without_token(from.ip(), seat).ok());
    let mut wire = NoBrowser { cable: Cable::new(stream, |_| false), opening: Vec::new() };
    match Session::new(boards, &mut wire, &board, None).run(seat).await {
        End::Refused(why) => {
            boards.note_refusal(&board, &why);
            let farewell = async {
                wire.cable.stream.write_all(format!("{REFUSED}{why}\n").as_bytes()).await?;
                wire.cable.stream.shutdown().await?;
                // To close with input unread would reset the connection, and the board might never see why.
                tokio::io::copy(&mut wire.cable.stream, &mut tokio::io::sink()).await
            };
            timeout(Duration::from_secs(1), farewell).await.ok();
        }
        End::Lost(error) => boards.note(&board, format!("gone: {error}")),
        End::Unremarkable => {}
    }
}

/// Any web page can have a browser post lines of its choosing to this port, so a request is hung up on.
struct NoBrowser {
    cable: Cable<TcpStream>,
    /// The first bytes: enough for the longest method, a space and a slash.
    opening: Vec<u8>,
}

impl Wire for NoBrowser {
    async fn hear(&mut self) -> io::Result<Vec<u8>> {
        let bytes = self.cable.hear().await?;
        self.opening.extend(bytes.iter().take("OPTIONS /".len() - self.opening.len()));
        let is_request = self.opening.windows(2).any(|pair| pair == b" /");
        if is_request {
            Err(io::Error::other("this port is for DCS-BIOS, not for a browser"))
        } else {
            Ok(bytes)
        }
    }

    fn is_clear(&mut self) -> io::Result<bool> {
        self.cable.is_clear()
    }

    fn send(&mut self, frame: Vec<u8>) -> io::Result<()> {
        self.cable.send(frame)
    }
}
