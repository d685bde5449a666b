//! The links that a server prints, with QR codes where it is open to a network.

use std::io::{IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;

use myomer_cockpit::Server;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::failure::{Failure, Outcome};
use crate::terminal::{Stdout, printable};

#[derive(serde::Serialize)]
pub(super) struct Links {
    url: String,
    seats: Vec<String>,
    instructor: String,
    /// Where panels connect: TCP first, then UDP.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    panels: Vec<SocketAddr>,
    hangar_folder: String,
    #[serde(skip)]
    need_tokens: bool,
    #[serde(skip)]
    is_open: bool,
}

impl Links {
    pub(super) fn of(server: &Server, host_name: Option<&String>, hangar: &Path) -> Self {
        let (address, tokens) = (server.address(), server.tokens());
        let ip = if address.ip().is_unspecified() { own_address() } else { address.ip() };
        let url = match host_name {
            Some(name) => format!("http://{name}:{}/", address.port()),
            None => format!("http://{}/", SocketAddr::new(ip, address.port())),
        };
        let need_tokens = server.seats_need_tokens();
        // After `#`, a token stays out of the logs of proxies.
        let link = |(token, seat)| {
            if need_tokens { format!("{url}#token={token}") } else { format!("{url}#seat={seat}") }
        };
        Self {
            seats: tokens.seats().iter().zip(1..).map(link).collect(),
            instructor: format!("{url}instructor#token={}", tokens.instructor()),
            panels: server.panel_addresses().iter().map(|own| SocketAddr::new(ip, own.port())).collect(),
            hangar_folder: hangar.display().to_string(),
            url,
            need_tokens,
            is_open: !address.ip().is_loopback(),
        }
    }

    pub(super) fn first_seat(&self) -> &str {
        if self.need_tokens { &self.seats[0] } else { &self.url }
    }

    pub(super) fn print(&self, out: &mut Stdout) -> Outcome {
        let panels = self.panels.iter().map(|address| format!("Panels      {address}\n")).collect::<String>();
        if !self.need_tokens {
            writeln!(out, "Cockpit     {}", self.url)?;
            writeln!(
                out,
                "Hangar      {}hangar (work is kept in {})",
                self.url,
                printable(&self.hangar_folder)
            )?;
            if let Some(second) = self.seats.get(1) {
                writeln!(out, "Seat 2      {second} (seats go up to {})", self.seats.len())?;
            }
            writeln!(out, "Instructor  {}", self.instructor)?;
            return Ok(writeln!(
                out,
                "{panels}\nFor tablets and other machines, add `--listen 0.0.0.0`. Ctrl-C stops."
            )?);
        }
        let seats = self.seats.iter().zip(1..).map(|(link, seat)| (format!("Seat {seat}"), link));
        let links: Vec<_> = [("Instructor".to_owned(), &self.instructor)].into_iter().chain(seats).collect();
        // Backwards, so that the first seats are the ones still on the screen.
        for (name, link) in links.iter().skip(1).rev().filter(|_| self.is_open) {
            writeln!(out, "{name}\n{}", qr_code(link)?)?;
        }
        for (name, link) in &links {
            writeln!(out, "{name:<11} {link}")?;
        }
        writeln!(
            out,
            "Hangar      one click from each lobby (work is kept in {})",
            printable(&self.hangar_folder)
        )?;
        Ok(writeln!(out, "{panels}\nWhoever has a link may take its place. Ctrl-C stops.")?)
    }
}

/// Light on dark where the colours can be set, so that it scans on any terminal's background.
fn qr_code(link: &str) -> Outcome<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).map_err(Failure::failed)?;
    let drawn = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (start, end) = if std::io::stdout().is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    Ok(drawn.lines().map(|line| format!("{start}{line}{end}\n")).collect())
}

/// The address that a tablet on the home network is most likely to reach.
fn own_address() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let ipv4 =
        usable.filter_map(|interface| if let IpAddr::V4(ip) = interface.ip() { Some(ip) } else { None });
    let rank = |ip: &Ipv4Addr| [192, 10, 172].iter().position(|first| ip.octets()[0] == *first).unwrap_or(3);
    ipv4.min_by_key(rank).unwrap_or(Ipv4Addr::LOCALHOST).into()
}
