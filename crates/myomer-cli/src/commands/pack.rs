//! `myomer pack`

use std::path::PathBuf;

use crate::failure::Outcome;
use crate::input;
use crate::output::{Content, Outputs, Overwrite};
use crate::terminal::Stdout;

/// Write a design as a binary resource stream
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A stock name or a file
    design: PathBuf,
    /// The file to write, or `-` for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub(crate) fn run(args: Args, _: &mut Stdout) -> Outcome {
    let loaded = input::design(&args.design)?;
    Outputs::sparing(&loaded.path).overwriting(args.overwrite).write(
        &args.output,
        Content::Packed,
        myomer_formats::pack(&loaded.design)?,
    )
}
