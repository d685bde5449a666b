//! `myomer serve`

mod hardware;
mod links;

use std::fs::OpenOptions;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use myomer_arena::Scenario;
use myomer_cockpit::{MAX_SEATS, Options, Server, Tokens};

pub(crate) use hardware::serial_port;

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::terminal::{self, Stdout, note, printable};

/// Serve the cockpit to browsers and home-built hardware
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A scenario or a built-in mission to fly, in place of a mission that the lobby sets up; or a folder or zip, as for --library
    scenario: Option<PathBuf>,
    /// The port; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = Options::default().address.port())]
    port: u16,
    /// The address to listen on; 0.0.0.0 opens the server to the network, with tokens
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    listen: IpAddr,
    /// The number of seats
    #[arg(long, value_name = "N", default_value_t = 8, conflicts_with = "scenario")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MAX_SEATS as i64))]
    seats: u8,
    /// Keep the tokens in this file, which is made if it does not exist
    #[arg(long, value_name = "FILE")]
    tokens: Option<PathBuf>,
    /// A host name that the server goes by; the links use the first
    #[arg(long, value_name = "NAME", value_parser = host_name)]
    allow_host: Vec<String>,
    /// Offer this design in the lobby too
    #[arg(long, value_name = "DESIGN", conflicts_with = "scenario")]
    design: Vec<PathBuf>,
    /// List the designs of this folder, zip or file in the hangar
    #[arg(long, value_name = "PATH")]
    library: Vec<PathBuf>,
    /// Keep the hangar's work in this folder; by default .myomer/hangar in your home folder
    #[arg(long, value_name = "FOLDER")]
    hangar: Option<PathBuf>,
    /// The seed of every mission
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Record each mission to this file or folder; later ones are numbered
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the links as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    hardware: hardware::Flags,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    serve(args, out, |_| {})
}

/// `on_start` gets the first seat's link, once the server is listening.
pub(crate) fn serve(mut args: Args, out: &mut Stdout, on_start: impl FnOnce(&str)) -> Outcome {
    let mut options = Options::default();
    let is_library = |path: &mut PathBuf| {
        path.is_dir() || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
    };
    args.library.extend(args.scenario.take_if(is_library));
    if let Some(path) = &args.scenario {
        let loaded = Scenario::load(path)?;
        terminal::warn(&loaded.warnings);
        options.scenario = Some(loaded.scenario);
    }
    for design in &args.design {
        options.designs.push(input::design(design)?.design);
    }
    let fight = options.scenario.as_ref().filter(|scenario| !scenario.mission.has_objectives());
    options.seats = fight.map_or(args.seats.into(), |scenario| scenario.mechs.len());
    options.tokens = args.tokens.map(|path| tokens(&path, options.seats)).transpose()?;
    options.address = SocketAddr::new(args.listen, args.port);
    options.host_names.clone_from(&args.allow_host);
    (options.seed, options.record) = (args.seed, args.record);
    args.hardware.apply(&mut options);
    let hangar = args
        .hangar
        .unwrap_or_else(|| std::env::home_dir().unwrap_or_default().join(".myomer").join("hangar"));
    (options.hangar, options.library) = (Some(hangar.clone()), args.library);
    options.stop_on_signal = true;
    options.log = |line| note(printable(line));

    let server = Server::start(options).map_err(Failure::failed)?;
    let links = links::Links::of(&server, args.allow_host.first(), &hangar);
    if args.json {
        out.json_line(&links)?
    } else {
        links.print(out)?
    }
    out.flush()?;
    on_start(links.first_seat());
    server.wait().map_err(Failure::failed)
}

fn tokens(path: &Path, seats: usize) -> Outcome<Tokens> {
    if path.exists() {
        return Ok(Tokens::load(path)?);
    }
    let tokens = Tokens::random(seats).map_err(Failure::failed)?;
    let mut secret = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut secret, 0o600);
    let written = secret.write(true).create_new(true).open(path).and_then(|mut file| {
        file.write_all(tokens.to_toml().as_bytes()).inspect_err(|_| drop(std::fs::remove_file(path)))
    });
    written.map_err(|error| Failure::failed(format!("cannot write to `{}`: {error}", path.display())))?;
    note(printable(&format!("wrote new tokens to `{}`", path.display())));
    Ok(tokens)
}

fn host_name(text: &str) -> Result<String, &'static str> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte));
    let fits = is_plain && (1..=253).contains(&text.len());
    fits.then(|| text.to_owned()).ok_or("give the name alone, as in pod.local, with no scheme or port")
}
