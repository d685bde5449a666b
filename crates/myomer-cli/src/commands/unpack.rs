//! `myomer unpack`

use std::path::PathBuf;

use crate::failure::Outcome;
use crate::input;
use crate::output::{Content, Outputs, Overwrite};
use crate::terminal::{self, Stdout};

/// Turn a resource stream back into a design file
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file that `myomer pack` wrote
    file: PathBuf,
    /// The file to write, or `-` for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub(crate) fn run(args: Args, _: &mut Stdout) -> Outcome {
    let loaded = myomer_formats::unpack(&input::bytes(&args.file)?, &input::name(&args.file))?;
    terminal::warn(&loaded.warnings);
    Outputs::sparing([&args.file]).overwriting(args.overwrite).write(
        &args.output,
        Content::Design,
        myomer_formats::to_toml(&loaded.design),
    )
}
