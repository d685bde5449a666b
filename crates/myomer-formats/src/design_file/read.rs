//! Reads a design file into a blueprint, going on past each fault as the author probably meant it.

use myomer::design::{Blueprint, Key, KeyRule, MAX_SUBSYSTEMS, MAX_ZONES, Owner, Table};
use myomer::{Design, Kind, UnknownName};

use super::faults::{Origin, Origins};
use super::{FORMAT_KEY, KIND_KEY, SUBSYSTEMS_KEY, ZONES_KEY, value};
use crate::document::{Document, Field, Section, Span};
use crate::{Error, Loaded};

pub(crate) fn read(text: &str, file: &str) -> Result<Loaded, Error> {
    let mut document = Document::new(file, text);
    let tree = document.parse()?;
    let top = Section::top(&tree);
    if top.is_scenario() {
        document.error(Span::NONE, "this is a scenario, and a design is needed here");
        return Err(document.refusal());
    }
    if top.is_equipment() {
        document
            .error(Span::NONE, "this is an equipment file, and a design is needed here")
            .help("`myomer refit DESIGN --equipment FILE` takes it".to_owned());
        return Err(document.refusal());
    }
    document.check_format(top, "design")?;

    let (mech, mech_origin) = read_table(&mut document, top, Owner::Mech, false);
    let zones = list(&mut document, top, &mech_origin, ZONES_KEY, MAX_ZONES)?;
    let subsystems = list(&mut document, top, &mech_origin, SUBSYSTEMS_KEY, MAX_SUBSYSTEMS)?;
    let mut blueprint = Blueprint::new("");
    let mut origins = Origins { mech: mech_origin, zones: Vec::new(), subsystems: Vec::new() };
    blueprint.mech = mech;
    (blueprint.zones, origins.zones) =
        zones.into_iter().map(|zone| read_table(&mut document, zone, Owner::Zone, false)).unzip();
    (blueprint.subsystems, origins.subsystems) =
        subsystems.into_iter().map(|subsystem| read_subsystem(&mut document, subsystem)).unzip();

    match Design::new(blueprint) {
        Ok(design) => {
            origins.report(&mut document, design.warnings());
            Ok(Loaded::new(design, document.finish()?))
        }
        Err(error) => {
            origins.report(&mut document, &error.faults);
            Err(document.refusal())
        }
    }
}

/// The zones or the subsystems, with those under a misspelt header, so that references to them hold.
fn list<'t>(
    document: &mut Document<'_>,
    top: Section<'t>,
    origin: &Origin<'t>,
    key: &str,
    limit: usize,
) -> Result<Vec<Section<'t>>, Error> {
    let mut sections = top.get(key).map(|field| document.sections(field)).unwrap_or_default();
    for (_, field) in origin.misspelt.iter().filter(|(meant, _)| meant == key) {
        sections.extend(field.as_items().into_iter().flatten().filter_map(Field::as_section));
    }
    sections.sort_by_key(|section| section.span);
    if let Some(first_over) = sections.get(limit) {
        let message = format!("the design has {} {key}s, and the limit is {limit}", sections.len());
        document.error(first_over.span, message);
        return Err(document.refusal());
    }
    Ok(sections)
}

fn read_subsystem<'t>(document: &mut Document<'_>, section: Section<'t>) -> (Table, Origin<'t>) {
    let field = section.get(KIND_KEY);
    let stated = field.and_then(|field| document.word::<Kind>(field));
    let kind = stated.unwrap_or_else(|| likeliest_kind(section));
    let (table, origin) = read_table(document, section, Owner::Subsystem(kind), stated.is_none());
    if field.is_none() && !origin.misspelt.iter().any(|(meant, _)| meant == KIND_KEY) {
        document
            .error(section.span, "`kind` is missing")
            .help(format!("choose from {}", Kind::NAMES.join(", ")));
    }
    (table, origin)
}

/// The kind whose keys fit best, so that a subsystem of unknown kind can stand in its place and be checked.
fn likeliest_kind(section: Section<'_>) -> Kind {
    let typed = section.get(KIND_KEY).and_then(|field| field.value.as_str()).unwrap_or_default();
    let unknown = UnknownName::new(typed, Kind::NAMES);
    let fit = |kind: &Kind| {
        let score = |rule: &KeyRule| match section.get(rule.key.name()) {
            Some(_) => 1,
            None => -i32::from(rule.is_required()),
        };
        (KeyRule::of(Owner::Subsystem(*kind)).map(score).sum::<i32>(), unknown.nearest() == Some(kind.name()))
    };
    // Reversed, so that the first of equals wins: a plain body is a condenser, not a second reservoir.
    Kind::ALL.iter().copied().rev().max_by_key(fit).unwrap_or(Kind::Equipment)
}

fn read_table<'t>(
    document: &mut Document<'_>,
    section: Section<'t>,
    owner: Owner,
    is_guessed: bool,
) -> (Table, Origin<'t>) {
    let (structural, called): (&[&str], String) = match owner {
        Owner::Mech => (&[FORMAT_KEY, ZONES_KEY, SUBSYSTEMS_KEY], "a design".into()),
        Owner::Subsystem(_) if is_guessed => (&[KIND_KEY], "a subsystem".into()),
        Owner::Subsystem(kind) => (&[KIND_KEY], format!("kind `{kind}`")),
        _ => (&[], "a zone".into()),
    };
    let rules: Vec<_> = KeyRule::of(owner).collect();
    let rule_of = |name: &str| rules.iter().find(|rule| rule.key.name() == name);
    let known: Vec<_> = structural.iter().copied().chain(rules.iter().map(|rule| rule.key.name())).collect();
    let mut table = Table::new(owner);
    let mut origin = Origin { section, is_guessed, reported: Vec::new(), misspelt: Vec::new() };

    for field in section.fields().filter(|field| !structural.contains(&field.key)) {
        let is_a_key = Key::NAMES.contains(&field.key);
        if let Some(rule) = rule_of(field.key) {
            let value = value::read(document, field, rule.shape);
            origin.reported.extend(value.is_none().then_some(rule.key));
            table.set(rule.key, value.unwrap_or_else(|| value::stand_in(field, rule.shape)));
        } else if is_a_key && is_guessed {
            // It may well belong to the kind that was meant.
        } else if let Some(meant) = document.refuse_key(field, &known, &called) {
            if let Some(rule) = rule_of(&meant).filter(|_| section.get(&meant).is_none()) {
                origin.reported.push(rule.key);
                table.set(rule.key, value::stand_in(field, rule.shape));
            }
            origin.misspelt.push((meant, field));
        }
    }
    (table, origin)
}
