//! `myomer missions`

use std::io::Write;

use myomer::UnknownName;
use myomer_arena::{Difficulty, Scenario};
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::table::TextTable;
use crate::terminal::Stdout;

/// List the built-in lessons and missions, whose names work wherever a scenario does
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print the file of this one, to start your own from
    #[arg(conflicts_with = "json")]
    name: Option<String>,
    /// Print a line of JSON for each, with `name`, `kind`, `title`, `summary` and `difficulties`
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let names = Scenario::built_in_names();
    if let Some(name) = args.name {
        let unknown = || Failure::bad_call(UnknownName::new(&name, names).to_string());
        return Ok(out.write_all(Scenario::built_in_text(&name).ok_or_else(unknown)?.as_bytes())?);
    }
    let mut table = TextTable::new(&["name", "kind", "title", "about"]);
    for (name, scenario) in names.iter().filter_map(|name| Some((*name, Scenario::built_in(name)?))) {
        let (kind, title, summary) =
            (scenario.mission.kind.name(), &scenario.mission.title, &scenario.mission.summary);
        if args.json {
            let levels = if scenario.mission.has_difficulties() { Difficulty::NAMES } else { &[] };
            out.json_line(&json!({ "name": name, "kind": kind, "title": title, "summary": summary, "difficulties": levels }))?;
        } else {
            table.row([name, kind, title, summary].map(str::to_owned));
        }
    }
    if args.json { Ok(()) } else { Ok(write!(out, "{table}")?) }
}
