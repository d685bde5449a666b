//! Who may come in, and as what.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use myomer_room::protocol::{Code, Fault, Role};

use crate::Tokens;

pub(crate) struct Door {
    pub(crate) tokens: Tokens,
    pub(crate) seats_need_tokens: bool,
    pub(crate) is_loopback: bool,
    pub(crate) host_names: Vec<String>,
}

impl Door {
    /// Keeps other sites out: by `Origin`, and by `Host` for one whose name has been pointed at this machine.
    pub(super) fn check_site(&self, headers: &HeaderMap) -> Result<(), &'static str> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST).filter(|host| self.is_own(host));
        let host = host.ok_or("This server does not go by that host name. `--allow-host NAME` adds one.")?;
        let is_same_site = |origin: &str| {
            let site = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
            site.is_some_and(|site| site.eq_ignore_ascii_case(host))
        };
        if text(header::ORIGIN).is_none_or(is_same_site) {
            Ok(())
        } else {
            Err("Other sites may not use this server.")
        }
    }

    fn is_own(&self, host: &str) -> bool {
        let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
            return false;
        };
        let name = authority.host();
        let is_named = |known: &str| known.eq_ignore_ascii_case(name);
        let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
        is_named("localhost")
            || self.host_names.iter().any(|known| is_named(known))
            || address.is_ok_and(|address| address.is_loopback() || !self.is_loopback)
    }

    /// `seat` counts from 1.
    pub(super) fn admit(&self, token: Option<&str>, seat: Option<usize>) -> Result<Role, Fault> {
        let seats = self.tokens.seats().len();
        let asked = |number: usize| number.checked_sub(1).filter(|seat| *seat < seats).map(Role::Seat);
        let role = match token {
            Some(token) => {
                self.tokens.role_of(token).ok_or("this token is not one of this server's".to_owned())
            }
            None if self.seats_need_tokens => {
                Err("this server needs a token: use a link that it printed".to_owned())
            }
            None => asked(seat.unwrap_or(1)).ok_or(format!("the seats are 1 to {seats}")),
        };
        match role {
            Ok(role) if seat.is_none_or(|seat| asked(seat) == Some(role)) => Ok(role),
            Ok(_) => Err(Code::Unauthorized.because("this token is not for that seat")),
            Err(text) => Err(Code::Unauthorized.because(text)),
        }
    }
}
