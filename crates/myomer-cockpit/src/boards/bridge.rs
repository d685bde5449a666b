//! Joins a board on this computer to a server on another, so that its sketch needs to know nothing of networks.

use std::convert::Infallible;
use std::io;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, split};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::{sleep, timeout};
use tokio_serial::{ClearBuffer, SerialPort, SerialStream};

use super::wire::CHUNK;
use super::{serial, tcp};
use crate::Error;
use crate::bios::SYNC;

/// Frames come 30 times a second, so a server that is silent for this long has gone.
const PATIENCE: Duration = Duration::from_secs(3);

enum Break {
    Board,
    Server(io::Error),
    Refused(String),
}

/// Passes DCS-BIOS between a serial port and a server's TCP port for panels, given as `HOST:PORT`.
///
/// It waits for either end when that goes, tells `log` of each change, and returns only when the server refuses it.
#[doc(hidden)]
pub fn bridge(
    path: &str,
    baud: u32,
    server: &str,
    token: Option<&str>,
    log: fn(&str),
) -> Result<Infallible, Error> {
    serial::check_baud(baud).map_err(Error)?;
    let greeting =
        token.map_or(String::new(), |token| format!("TOKEN {token}\n")) + &format!("BAUD {baud}\n");
    let note = |text: String| log(&format!("panel on {path}: {text}"));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(|error| Error(format!("cannot start: {error}")))?.block_on(async {
        let (mut port, mut is_server_missed) = (serial::open(path, baud, None, note).await, false);
        loop {
            let broken = match connect(server, &greeting).await {
                Ok(stream) => {
                    is_server_missed = false;
                    note(format!("connected to {server}"));
                    pass(&mut port, stream).await
                }
                Err(broken) => broken,
            };
            match broken {
                Break::Refused(why) => return Err(Error(format!("{server} refuses the panel: {why}"))),
                Break::Board => {
                    note("unplugged; waiting for it".into());
                    serial::close(port).await;
                    sleep(serial::RETRY).await;
                    port = serial::open(path, baud, serial::MISSING, note).await;
                }
                Break::Server(error) => {
                    if !std::mem::replace(&mut is_server_missed, true) {
                        note(format!("cannot reach {server}, and will keep trying: {error}"));
                    }
                    sleep(4 * serial::RETRY).await;
                    // A trigger that was pulled meanwhile must not fire later.
                    port.clear(ClearBuffer::Input).ok();
                }
            }
        }
    })
}

/// A connection whose first frame has begun.
async fn connect(server: &str, greeting: &str) -> Result<TcpStream, Break> {
    let attempt = async {
        let address = lookup_host(server).await?.min_by_key(|address| address.is_ipv6());
        let address = address.ok_or_else(|| io::Error::other("the name has no address"))?;
        let mut stream = tcp::socket_for(address)?.connect(address).await?;
        stream.set_nodelay(true)?;
        stream.write_all(greeting.as_bytes()).await?;
        let mut opening = [0; SYNC.len()];
        stream.read_exact(&mut opening).await?;
        if opening == SYNC {
            return Ok(Ok(stream));
        }
        let mut text = opening.to_vec();
        stream.take(CHUNK as u64).read_to_end(&mut text).await?;
        let text = String::from_utf8_lossy(&text);
        let why =
            text.strip_prefix(tcp::REFUSED).unwrap_or("that is not its port for panels; see `--bios-tcp`");
        Ok(Err(Break::Refused(why.trim_end().to_owned())))
    };
    timeout(PATIENCE, attempt).await.unwrap_or_else(|late| Err(late.into())).map_err(Break::Server)?
}

async fn pass(port: &mut SerialStream, mut stream: TcpStream) -> Break {
    let ((from_board, to_board), (from_server, to_server)) = (split(port), stream.split());
    let board = |_| Break::Board;
    let Err(broken) = tokio::select! {
        broken = copy(from_board, board, Duration::MAX, to_server, Break::Server) => broken,
        broken = copy(from_server, Break::Server, PATIENCE, to_board, board) => broken,
    };
    broken
}

/// Unlike the library's, it says which end has failed.
async fn copy(
    mut from: impl AsyncRead + Unpin,
    cannot_read: fn(io::Error) -> Break,
    patience: Duration,
    mut to: impl AsyncWrite + Unpin,
    cannot_write: fn(io::Error) -> Break,
) -> Result<Infallible, Break> {
    let mut bytes = [0; CHUNK];
    loop {
        match timeout(patience, from.read(&mut bytes)).await.unwrap_or_else(|late| Err(late.into())) {
            Ok(0) => return Err(cannot_read(io::ErrorKind::UnexpectedEof.into())),
            Ok(count) => to.write_all(&bytes[..count]).await.map_err(cannot_write)?,
            Err(error) => return Err(cannot_read(error)),
        }
    }
}
