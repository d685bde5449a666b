//! The program `myomer`: arguments and printing only.
//!
//! Each subcommand is a file under `commands/` with an `Args` and a `run`. They share `failure` (errors and
//! exit codes), `input` (designs), `terminal` (standard output and error), `output` (files) and `table`.

mod commands {
    pub(crate) mod attributes;
    pub(crate) mod bench;
    pub(crate) mod bridge;
    pub(crate) mod check;
    pub(crate) mod duel;
    pub(crate) mod import;
    pub(crate) mod inspect;
    pub(crate) mod lab;
    pub(crate) mod missions;
    pub(crate) mod new;
    pub(crate) mod pack;
    pub(crate) mod play;
    pub(crate) mod refit;
    pub(crate) mod replay;
    pub(crate) mod run;
    pub(crate) mod schema;
    pub(crate) mod serve;
    pub(crate) mod show;
    pub(crate) mod tune;
    pub(crate) mod unpack;
}
mod csv;
mod failure;
mod input;
mod output;
mod progress;
mod study;
mod summary;
mod table;
mod terminal;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use failure::Outcome;
use terminal::Stdout;

/// Declares the subcommands, in the order in which the help lists them.
macro_rules! subcommands {
    ($($variant:ident => $module:ident,)+) => {
        #[derive(clap::Subcommand)]
        enum Subcommand {
            $($variant(commands::$module::Args),)+
        }

        impl Subcommand {
            fn run(self, out: &mut Stdout) -> Outcome {
                match self {
                    $(Self::$variant(args) => commands::$module::run(args, out),)+
                }
            }
        }
    };
}

subcommands! {
    Play => play,
    Serve => serve,
    Run => run,
    Missions => missions,
    Replay => replay,
    Lab => lab,
    Tune => tune,
    Duel => duel,
    Check => check,
    Show => show,
    Import => import,
    Refit => refit,
    New => new,
    Schema => schema,
    Attributes => attributes,
    Bench => bench,
    Pack => pack,
    Unpack => unpack,
    Inspect => inspect,
    Bridge => bridge,
}

/// Simulates the inside of a mech: heat, coolant, power, weapons and damage.
#[derive(Parser)]
#[command(name = "myomer", version, after_help = input::design_help())]
struct Call {
    #[command(subcommand)]
    subcommand: Subcommand,
}

fn main() -> ExitCode {
    // Windows' shells leave wildcards to the program. Elsewhere this gives the arguments as they are.
    let mut arguments: Vec<_> = wild::args_os().collect();
    let is_double_click = cfg!(windows) && arguments.len() == 1;
    if is_double_click {
        arguments.push("play".into());
    }
    let mut out = Stdout::new();
    let outcome = match Call::try_parse_from(arguments) {
        Ok(call) => call.subcommand.run(&mut out),
        Err(bad_call) if bad_call.use_stderr() => bad_call.exit(),
        Err(help) => help.print().or_else(|error| Ok(terminal::excuse(&error)?)),
    };
    let flushed = out.flush().map_err(Into::into);
    let code = outcome.and(flushed).map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS);
    if is_double_click && code != ExitCode::SUCCESS {
        // The window would close before its message could be read.
        terminal::note("Press Enter to close.");
        std::io::stdin().lines().next();
    }
    code
}
