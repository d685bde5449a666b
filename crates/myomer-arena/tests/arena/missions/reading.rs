//! A mission's faults are found when its file loads.

use std::collections::BTreeMap;

use myomer_arena::Scenario;

use super::rules::{field, objective, trigger};
use crate::bed::{fixture, read};

fn assert_refused(body: &str, words: &str) {
    let error = read(&(field() + body)).map(drop).expect_err(body);
    assert!(error.to_string().contains(words), "{body}: {error}");
    assert!(error.diagnostics().iter().all(|fault| fault.location.is_some()), "{error}");
}

#[test]
fn a_wrong_condition_is_refused_with_what_was_meant() {
    for (done, words) in [
        ("{ value = 'PPC/temprature', above = 1 }", "`PPC/temperature`"),
        ("{ value = 'yuo/PPC/temperature', above = 1 }", "`you`"),
        ("{ value = 'PPC/state', is = 'jamed' }", "`jammed`"),
        ("{ value = 'PPC/state', above = 1 }", "needs `is` alone"),
        ("{ value = 'PPC/temperature' }", "needs either"),
        ("{ value = 'PPC/temperature', above = 2, below = 1 }", "never hold"),
        ("{ value = 'PPC/*', above = 2 }", "several kinds"),
        ("{ event = 'shutdwon' }", "`shutdown`"),
        ("{ event = 'shutdown', on = 'GeneratorZ' }", "no subsystem or zone"),
        ("{ event = 'hit', count = 0 }", "`count`"),
        ("{ in = 'rigde' }", "`ridge`"),
        ("{ destroyed = 'wave-3*' }", "no mech or team"),
        ("{ destroyed = [] }", "at least one name"),
        ("{ tmie = 3 }", "`time`"),
        ("{ time = 3, in = 'ridge' }", "has no key `time`"),
        ("{ all = [] }", "at least one condition"),
        ("{}", "needs one of"),
        ("'later'", "must be a table"),
    ] {
        assert_refused(&objective("one", done, ""), words);
    }
}

#[test]
fn a_wrong_action_or_text_is_refused_with_what_was_meant() {
    for (then, words) in [
        ("{ do = 'short', on = 'PPC' }", "generator"),
        ("{ do = 'target', mech = 'wave-1' }", "no mech has this name"),
        ("{ arrive = 'target' }", "`reserve = true`"),
        ("{ send = 'target' }", "`place` is missing"),
        ("{ pilot = 'ace', to = 'you' }", "a seat cannot"),
        ("{ end = 'points' }", "`passed` or `failed`"),
        ("{ say = 'Hi', difficulty = 'hrad' }", "`hard`"),
        ("{ say = 'Hold {fier-1}' }", "`fire-1`"),
        ("{ say = 'Press {valve:PPC=5}' }", "condenser"),
        ("{ say = 'Press {valve:loop:1=7}' }", "50"),
        ("{ say = 'Press {gear:PPC=9}' }", "gear"),
        ("{ say = 'See {screen:colant}' }", "`coolant`"),
        ("{ say = 'It is {PPC/tmperature}' }", "`PPC/temperature`"),
        ("{ say = 'Hold {flush' }", "no partner"),
    ] {
        assert_refused(
            &[objective("one", "{ time = 1 }", ""), trigger("{ time = 1 }", then, "")].concat(),
            words,
        );
    }
    assert_refused(&objective("one", "{ time = 1 }", "marker = 'rigde'"), "`ridge`");
    assert_refused(&objective("one", "{ time = 1 }", "").repeat(2), "same as an earlier one");
    assert_refused(&trigger("{ time = 1 }", "[]", "during = 'one'"), "no objective");
}

#[test]
fn a_mission_past_its_limits_is_refused() {
    assert_refused(&trigger("{ time = 1 }", "[]", "").repeat(257), "the limit is 256");
    let many = |condition: &str, count| format!("{{ any = [{}] }}", format!("{condition},").repeat(count));
    assert_refused(&trigger(&many("{ time = 1 }", 1024), "[]", ""), "more than 1024 conditions");
    let wide = many("{ value = '*/*/temperature', above = 1 }", 1000);
    assert_refused(&trigger(&wide, "[]", ""), "more than 65536 attributes");
}

#[test]
fn a_reserve_that_never_arrives_draws_a_warning() {
    let text = format!(
        "format = 1\nduration = 9\n{}{}",
        field(),
        trigger("{ time = 1 }", "{ arrive = 'wave-1' }", "")
    );
    let warnings = Scenario::from_bytes(text.as_bytes(), "m.toml", ".").unwrap().warnings;
    assert!(matches!(&warnings[..], [only] if only.message.contains("never arrives")), "{warnings:?}");
}

#[test]
fn a_scenario_that_comes_alone_opens_no_file() {
    let design = fixture("conformance/rig.design.toml");
    let text = format!("format = 1\nduration = 9\n[[mech]]\nname = 'a'\ndesign = '{}'", design.display());
    assert!(Scenario::from_bytes(text.as_bytes(), "m.toml", ".").is_ok());
    let error = Scenario::from_bytes_alone(text.as_bytes(), "m.toml", BTreeMap::new()).unwrap_err();
    assert!(error.to_string().contains("cannot name a file"), "{error}");
}

#[test]
fn a_mission_can_wait_for_every_event_of_the_manual() {
    let manual = std::fs::read_to_string(fixture("../../../docs/reference.md")).unwrap();
    let table = manual.split("\n## ").find(|section| section.starts_with("Events")).unwrap();
    let first_cells = table.lines().filter_map(|row| row.strip_prefix("| `")?.split('|').next());
    let names: Vec<&str> =
        first_cells.flat_map(|cell| cell.split(['`', ',', ' '])).filter(|it| !it.is_empty()).collect();
    assert!(names.len() > 30);
    for name in names.into_iter().filter(|name| !["objective", "message"].contains(name)) {
        assert!(
            read(&[field(), objective("one", &format!("{{ event = '{name}' }}"), "")].concat()).is_ok(),
            "{name}"
        );
    }
}
