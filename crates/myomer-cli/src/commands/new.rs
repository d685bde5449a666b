//! `myomer new`

use std::io::Write;
use std::path::PathBuf;

use myomer_formats::refit::{self, NewMech};

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::{Content, Outputs};
use crate::terminal::Stdout;

/// Print a file to start from
#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to start
    #[arg(value_enum, default_value_t, ignore_case = true)]
    what: Template,
    /// Start from a copy of this design instead
    #[arg(long, value_name = "DESIGN")]
    from: Option<PathBuf>,
    /// Write to this new file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    overwrite: bool,
    #[command(flatten)]
    mech: Option<MechArgs>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Template {
    /// A small, commented design, with every figure to edit
    #[default]
    Design,
    /// A bare mech with a record sheet, to arm with `myomer refit`
    Mech,
    /// Weapons and equipment of your own, for `myomer refit --equipment`
    Equipment,
    /// A commented scenario
    Scenario,
}

#[derive(Default, clap::Args)]
#[command(next_help_heading = "A new mech")]
struct MechArgs {
    /// Its mass, from 10 to 200 in steps of 5 [default: 50]
    #[arg(long)]
    tons: Option<u32>,
    /// Its walking points, of 4.5 m/s each [default: 4]
    #[arg(long, value_name = "POINTS")]
    walk: Option<u32>,
    /// What it is called [default: "New Mech"]
    #[arg(long)]
    name: Option<String>,
    /// Give it four legs, and no arms
    #[arg(long)]
    quad: bool,
    /// Take an item whose name gives no make to be the Clans'
    #[arg(long)]
    clan: bool,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let (text, input) = match (args.what, &args.from, args.mech) {
        (Template::Mech, None, mech) => (bare_mech(mech.unwrap_or_default())?, None),
        (_, _, Some(_)) => {
            return Err(Failure::bad_call(
                "--tons, --walk, --name, --quad and --clan go with `new mech` alone",
            ));
        }
        (Template::Design, None, _) => (include_str!("../../templates/design.toml").to_owned(), None),
        (Template::Equipment, None, _) => (include_str!("../../templates/equipment.toml").to_owned(), None),
        (Template::Scenario, None, _) => (include_str!("../../templates/scenario.toml").to_owned(), None),
        (Template::Design, Some(reference), _) => {
            let loaded = input::design(reference)?;
            (myomer_formats::to_toml(&loaded.design), loaded.path)
        }
        (_, Some(_), _) => return Err(Failure::bad_call("--from goes with a new design")),
    };
    let Some(path) = args.output else { return Ok(out.write_all(text.as_bytes())?) };
    // What stands there is somebody's work, which running the command again would not bring back.
    if !args.overwrite && path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
        let name = path.display();
        return Err(Failure::failed(format!(
            "`{name}` exists already; choose another name, or give --overwrite"
        )));
    }
    let content = if matches!(args.what, Template::Scenario) { Content::Scenario } else { Content::Design };
    Outputs::sparing(input).overwriting(args.overwrite.into()).write(&path, content, text)
}

fn bare_mech(MechArgs { tons, walk, name, quad, clan }: MechArgs) -> Outcome<String> {
    let name = name.unwrap_or_else(|| "New Mech".to_owned());
    let wanted = NewMech { name, tons: tons.unwrap_or(50), walk: walk.unwrap_or(4), quad, clan };
    let design =
        refit::new_mech(&wanted).map_err(|error| Failure::BadCall(error.diagnostics()[0].message.clone()))?;
    if let Some(faults) = refit::illegality(&design) {
        crate::terminal::note(format_args!("warning: the mech is not yet legal: {faults}"));
    }
    Ok(myomer_formats::to_toml(&design))
}
