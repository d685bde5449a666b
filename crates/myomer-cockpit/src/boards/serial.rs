//! A board on a serial port, which is opened again for as long as it takes.

use std::io::ErrorKind::{NotFound, PermissionDenied};
use std::sync::Arc;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::sleep;
use tokio_serial::{ClearBuffer, ErrorKind, SerialPort, SerialStream};

use super::session::{Boards, End, Session};
use super::wire::Cable;
use crate::bios::BAUD_RATES;

pub(super) const RETRY: Duration = Duration::from_millis(250);
/// Opening its port restarts an Arduino, and a Mega stays in its bootloader for as long as bytes keep coming.
const BOOT: Duration = Duration::from_secs(2);
/// About two frames.
const MOST_QUEUED_BYTES: u32 = 700;

pub(super) fn check_baud(baud: u32) -> Result<(), String> {
    let refusal = || format!("the rate must be {} to {} baud", BAUD_RATES.start(), BAUD_RATES.end());
    BAUD_RATES.contains(&baud).then_some(()).ok_or_else(refusal)
}

/// Waits until the port opens and its board has started. `tell` gets each new reason why it does not.
pub(super) async fn open(
    path: &str,
    baud: u32,
    mut told: Option<ErrorKind>,
    tell: impl Fn(String),
) -> SerialStream {
    loop {
        // On Windows the library adds this prefix itself, which is how it reaches ports above COM9.
        let name = path.strip_prefix(r"\\.\").unwrap_or(path).to_owned();
        // Opening can take seconds, as on Bluetooth.
        let opened = spawn_blocking(move || {
            let mut port =
                SerialStream::open(&tokio_serial::new(&name, baud)).map_err(|error| sort(error, &name))?;
            // A board with USB of its own sends nothing without this. A pseudo-terminal has no such line, and no board.
            let is_hardware = port.write_data_terminal_ready(true).is_ok();
            Ok::<_, tokio_serial::Error>((port, is_hardware))
        });
        match opened.await {
            Ok(Ok((port, is_hardware))) => {
                sleep(if is_hardware { BOOT } else { Duration::ZERO }).await;
                return port;
            }
            Ok(Err(error)) if told.replace(error.kind) != Some(error.kind) => tell(explain(&error)),
            _ => {}
        }
        sleep(RETRY).await;
    }
}

/// Windows gives `NoDevice` both for a port that is missing and for one that another program has open.
fn sort(mut error: tokio_serial::Error, name: &str) -> tokio_serial::Error {
    let is_listed = || {
        let ports = tokio_serial::available_ports().unwrap_or_default();
        ports.iter().any(|port| port.port_name.eq_ignore_ascii_case(name))
    };
    if cfg!(windows) && error.kind == ErrorKind::NoDevice && !is_listed() {
        error.kind = ErrorKind::Io(NotFound);
    }
    error
}

/// What `open` need not say after a board has been said to be unplugged.
pub(super) const MISSING: Option<ErrorKind> = Some(ErrorKind::Io(NotFound));

fn explain(error: &tokio_serial::Error) -> String {
    let hint = match error.kind {
        ErrorKind::Io(NotFound) => return "there is no such port; waiting for it".to_owned(),
        ErrorKind::Io(PermissionDenied) => "on Linux, join the group that owns it, usually `dialout`",
        _ => "is it a serial port, and has no other program, such as a serial monitor, got it open?",
    };
    format!("cannot open it, and will keep trying: {error}; {hint}")
}

/// Closing waits for what is unsent, which for a board that has hung is a long time.
pub(super) async fn close(port: SerialStream) {
    spawn_blocking(move || port.clear(ClearBuffer::Output)).await.ok();
}

pub(super) async fn serve(boards: Arc<Boards>, path: String, baud: u32, seat: usize) {
    let mut told = None;
    loop {
        let port = open(&path, baud, told, |why| boards.note(&path, why)).await;
        let mut cable =
            Cable::new(port, |port| port.bytes_to_write().is_ok_and(|bytes| bytes > MOST_QUEUED_BYTES));
        let end = Session::new(&boards, &mut cable, &path, Some(baud)).run(Some(seat)).await;
        close(cable.stream).await;
        match end {
            End::Lost(_) => boards.note(&path, "unplugged; waiting for it"),
            End::Refused(why) => {
                boards.note_refusal(&path, &why);
                sleep(40 * RETRY).await;
            }
            End::Unremarkable => return,
        }
        told = MISSING;
        sleep(RETRY).await;
    }
}
