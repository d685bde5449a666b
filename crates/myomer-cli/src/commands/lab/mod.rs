//! `myomer lab`

mod sheet;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use myomer::Design;
use myomer_lab::tables::{self, Ranking, Sort};
use myomer_lab::{Analysis, report};
use serde_json::json;

use crate::failure::Outcome;
use crate::output::{self, Content, Outputs};
use crate::study::{self, Field, Terms, Work, prose, table};
use crate::terminal::{Stdout, note, printable};

/// More designs than this are ranked, a row each.
const MOST_SIDE_BY_SIDE: usize = 4;

/// Rate a design, work out its damage and heat, and name what gives out first
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Stock names, files, folders or zips. Several are compared, and more than four ranked
    #[arg(required = true, value_name = "DESIGN")]
    designs: Vec<PathBuf>,
    /// Rank by this figure, best first [default: rating; but --json and side by side keep the order given]
    #[arg(long, value_name = "FIGURE", value_parser = PossibleValuesParser::new(Sort::names()).try_map(|name| name.parse::<Sort>()))]
    sort: Option<Sort>,
    /// Show only the best so many
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    top: Option<u32>,
    /// Write the ranking to this CSV file, or with `-` to standard output
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    delivery: study::Delivery,
    #[command(flatten)]
    terms: Terms,
}

struct Row {
    source: String,
    design: Design,
    analysis: Analysis,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let options = args.terms.options()?;
    let is_taken = output::takes_stdout(args.csv.iter().chain(&args.delivery.report), args.delivery.json)?;
    let mut field = Field::load(&args.designs, usize::MAX, args.delivery.threads)?;
    let mut outputs = Outputs::sparing(&field.files);
    let csv = outputs.optional(&args.csv, Content::Other)?;
    let page = outputs.optional(&args.delivery.report, Content::Other)?;

    let results = myomer_lab::analyse_all(
        &field.designs,
        &options,
        Work::begin(args.delivery.threads)?.job("designs"),
    )?;
    let (done, mut rows) = (results.len(), Vec::new());
    for ((result, source), design) in results.into_iter().zip(&field.sources).zip(&field.designs) {
        match result {
            Ok(analysis) => rows.push(Row { source: source.clone(), design: design.clone(), analysis }),
            Err(error) => {
                note(printable(&format!("{source}: error: {error}")));
                field.refused.push((source.clone(), error.to_string()));
            }
        }
    }
    let is_finished = done == field.designs.len();
    if !is_finished {
        note(format_args!("Stopped early, after {done} of {} designs.", field.designs.len()));
    }

    let ranking = Ranking { by: args.sort.unwrap_or(Sort::RATING), among: rows.len() };
    let mut ranked: Vec<&Row> = rows.iter().collect();
    ranked.sort_by(|one, other| ranking.by.compare(&one.analysis, &other.analysis));
    ranked.truncate(args.top.map_or(usize::MAX, |top| top as usize));
    if is_finished && !rows.is_empty() {
        let pairs: Vec<_> = ranked.iter().map(|row| (&row.design, &row.analysis)).collect();
        let page = page
            .map(|file| report::ranked(&pairs, &ranking, &namesakes(&ranked)).map(|html| (file, html)))
            .transpose()?;
        output::finish(csv.map(|file| (file, sheet::csv(&ranked))).into_iter().chain(page))?;
    }

    let is_ranked =
        args.sort.is_some() || args.top.is_some() || !args.delivery.json && rows.len() > MOST_SIDE_BY_SIDE;
    let shown = if is_ranked { ranked } else { rows.iter().collect() };
    let caveats = study::lines(&tables::caveats(shown.iter().map(|row| &row.design)));
    if args.delivery.json {
        caveats.iter().for_each(note);
        for row in shown {
            let mut line = json!(row.analysis);
            line["file"] = json!(row.source);
            out.json_line(&line)?;
        }
        field
            .refused
            .iter()
            .try_for_each(|(file, error)| out.json_line(&json!({ "file": file, "error": error })))?;
    } else if !shown.is_empty() {
        let analyses: Vec<_> = shown.iter().map(|row| &row.analysis).collect();
        let mut paragraphs = describe(&analyses, &ranking, is_ranked);
        paragraphs.extend(study::lines(&namesakes(&shown)).into_iter().chain(caveats));
        paragraphs.push(prose(&format!("Trial: {options}.")));
        study::tell(out, &paragraphs, is_taken)?;
    }
    field.outcome(is_finished)
}

fn namesakes(rows: &[&Row]) -> Vec<String> {
    tables::namesakes(rows.iter().map(|row| (row.design.name(), Some(row.source.as_str()))))
}

fn describe(analyses: &[&Analysis], ranking: &Ranking, is_ranked: bool) -> Vec<String> {
    let verdict = |analysis: &Analysis| {
        let bottleneck = &analysis.bottleneck;
        let why = format!("Bottleneck: {}. {} {}", bottleneck.label(), bottleneck.why, bottleneck.advice);
        let sentences = [analysis.finding(), why].into_iter().chain(analysis.shortfall());
        sentences.map(|sentence| prose(&sentence)).collect::<Vec<_>>().join("\n")
    };
    match analyses {
        _ if is_ranked => vec![prose(&ranking.finding(analyses)), table(&ranking.table(analyses))],
        [only] => {
            let strength = tables::strengths(&[("in a fight".into(), &only.strength)]);
            let all = [strength, tables::groups(only), tables::weapons(only), tables::range(&only.figures)];
            [verdict(only)]
                .into_iter()
                .chain(all.iter().filter(|it| !it.rows.is_empty()).map(table))
                .collect()
        }
        _ => {
            let names = tables::distinct(analyses.iter().map(|analysis| analysis.name.as_str()));
            let strengths: Vec<_> =
                names.iter().cloned().zip(analyses.iter().map(|it| &it.strength)).collect();
            let mut paragraphs =
                vec![prose(&ranking.finding(analyses)), table(&tables::strengths(&strengths))];
            paragraphs.extend(analyses.iter().map(|analysis| verdict(analysis)));
            let columns: Vec<_> = names.into_iter().zip(analyses.iter().map(|it| &it.figures)).collect();
            paragraphs.push(table(&tables::side_by_side(&columns)));
            paragraphs
        }
    }
}
