//! `myomer play`

use super::serve;
use crate::failure::Outcome;
use crate::terminal::{Stdout, note, printable};

/// Serve the cockpit and open it in your browser, or in the program that $BROWSER names
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[command(flatten)]
    serve: serve::Args,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    serve::serve(args.serve, out, |link| {
        let opened = match std::env::var("BROWSER").ok().filter(|browser| !browser.is_empty()) {
            Some(browser) => open::with_detached(link, browser),
            None => open::that_detached(link),
        };
        if let Err(error) = opened {
            note(printable(&format!("cannot open a browser ({error}); open {link} yourself")));
        }
    })
}
