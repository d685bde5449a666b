//! Each kind of mistake gives one message, on the right line, and hides no other.

use myomer_formats::{Diagnostic, from_bytes};

use crate::sample::{assert_says, edited, faults};

/// What to replace, with what, and words that the message must have.
type Case<'a> = (&'a str, &'a str, &'a str);

/// The one diagnostic points at the line that has `line`.
#[track_caller]
fn assert_one(found: &[Diagnostic], text: &str, line: &str, words: &str) {
    let [only] = found else { panic!("not one message for `{line}`: {found:#?}") };
    let place = only.location.as_ref().unwrap();
    assert_eq!(text.lines().nth(place.line - 1).unwrap(), place.excerpt);
    assert!(place.excerpt.contains(line), "not at `{line}`:\n{only}");
    assert_says(only, words);
}

/// Each fault is reported on the last line of the new text.
#[track_caller]
fn assert_refused(cases: &[Case<'_>]) {
    for (old, new, words) in cases {
        assert_refused_at((old, new, words), new.lines().last().unwrap());
    }
}

#[track_caller]
fn assert_refused_at((old, new, words): Case<'_>, line: &str) {
    let text = edited(&[(old, new)]);
    assert_one(&faults(&text), &text, line, words);
}

#[test]
fn the_report_reads_as_a_compilers() {
    let error = from_bytes(edited(&[("top_speed", "top_sped")]).as_bytes(), "a b/é.toml").unwrap_err();
    let expected = "a b/é.toml:6:1: error: a design has no key `top_sped`
  6 | top_sped = 21
    | ^^^^^^^^
    = help: did you mean `top_speed`?";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn unknown_keys() {
    assert_refused(&[
        ("thermal_mass", "thermal_mas", "did you mean `thermal_mass`?"),
        ("thermal_mass", "Thermal_Mass", "did you mean `thermal_mass`?"),
        ("name = \"Bank\"", "nmae = \"Bank\"", "did you mean `name`?"),
        ("kind = \"generator\"", "knd = \"generator\"", "did you mean `kind`?"),
        ("link = \"Bank\"\nvalve = 5", "lnk = \"Bank\"", "did you mean `link`?"),
        ("format = 1", "fromat = 1", "did you mean `format`?"),
        ("[[zone]]", "[[zones]]", "did you mean `zone`?"),
        ("[[subsystem]]", "[[subsytem]]", "did you mean `subsystem`?"),
        ("rear = true", "valve = 1", "kind `laser` has no key `valve`"),
        ("explosive = 3", "explosiv = 3", "did you mean `explosive`?"),
        ("explosive = 3", "LASER = 3", "gives laser twice"),
    ]);
}

#[test]
fn unknown_kinds_and_words() {
    assert_refused(&[
        ("\"heat-bank\"", "\"heatbank\"", "did you mean `heat-bank`?"),
        ("\"heat-bank\"", "\"radiator\"", "choose from condenser, heat-bank"),
        ("\"generator\"", "\"reactor\"", "unknown kind `reactor`"),
        ("\"condenser\"", "\"loop\"", "unknown kind `loop`"),
        ("\"ammo-bin\"", "\"ammo\"", "did you mean `ammo-bin`?"),
        ("\"equipment\"", "7", "`kind` must be text"),
        ("\"left\"", "\"lefft\"", "did you mean `left`?"),
    ]);
    assert_refused_at(("kind = \"sensor\"", "", "`kind` is missing"), "[[subsystem]]");
}

#[test]
fn missing_keys() {
    assert_refused_at(("sink_count = 6", "", "Bank: `sink_count` is missing"), "\"Bank\"");
    assert_refused_at(("name = \"Tech\"", "", "`name` is missing"), "[[subsystem]]");
    assert_refused_at(("armor = 40", "", "leg: `armor` is missing"), "\"leg\"");
    assert_refused_at(("format = 1", "", "`format` is missing"), "Frozen Hawk");
}

#[test]
fn names() {
    assert_refused(&[
        ("\"Tech\"", "\"HUD\"", "duplicate name"),
        ("\"Tech\"", "\"hull\"", "a zone is already called `hull`"),
        ("\"Tech\"", "\"mech\"", "the name `mech` is kept"),
        ("\"Tech\"", "\"Mech Tech\"", "use `label` for free text"),
        ("\"Frozen Hawk\"", "\" \"", "`name` is empty"),
    ]);
    assert_says(&faults(edited(&[("Tech", &"x".repeat(97))]))[0], "1 to 96");
}

#[test]
fn references() {
    assert_refused(&[
        ("link = \"Bank\"", "link = \"Bnak\"", "did you mean `Bank`?"),
        ("link = \"Bank\"", "link = \"Tank\"", "itself"),
        ("link = \"Bank\"", "link = \"HUD\"", "must name a body, and `HUD` is a hud"),
        ("generator = \"Generator\"", "generator = \"Loop\"", "`Loop` is a condenser"),
        ("watches = \"Sensor\"", "watches = \"Bank\"", "must name a consumer"),
        ("zone = \"leg\"", "zone = \"Leg\"", "did you mean `leg`?"),
        ("[\"Bin\"]", "[\"Bin\",\n\"Bun\"]", "nothing is called `Bun`"),
        ("[\"Bin\"]", "[\"Bin\",\n\"Bin\"]", "twice"),
    ]);
}

#[test]
fn wiring() {
    assert_refused_at(("max_taps = 9", "max_taps = 7", "Launcher: too many taps"), "generator =");
    assert_refused_at(("aux_screen = 1\n", "aux_screen = 12\n", "already shows `Avionics`"), "aux_screen");
    let second_tank = "\"reservoir\"\nthermal_mass = 1e5\nconductance = 1\nlink = \"Bank\"";
    assert_refused_at(("\"mech-tech\"", second_tank, "only one reservoir"), "\"Tech\"");
    assert_refused_at(("area = 0.2", "area = -1", "0 or more"), "area");
    assert_says(&faults(edited(&[("armor = 100", "armor = 100\nparent = 'leg'")]))[0], "circle");
    assert_says(
        &faults(edited(&[("area = 0.2", "area = 0"), ("armor = 100", "armor = 1\narea = 0")]))[0],
        "no shot",
    );
    assert_says(&faults("format = 1\nname = 'Empty'")[0], "no heat-bank");
}

#[test]
fn numbers_out_of_range() {
    assert_refused(&[
        ("1_390_000", "nan", "finite"),
        ("231_000", "-inf", "finite"),
        ("1_390_000", "0", "above 0"),
        ("1_390_000", "1e-60", "above 0"),
        ("1_390_000", "99999999999999999999999", "at most 1e15"),
        ("231_000", "-1", "0 or more"),
        ("sink_count = 6", "sink_count = 1.5", "a whole number"),
        ("valve = 5", "valve = 2", "one of 0, 1, 5, 50"),
        ("aux_screen = 12", "aux_screen = 13", "from 1 to 12"),
        ("[0.5, 0.9]", "[0.5,\n1]", "below 1"),
        ("[0.5, 0.9]", "[]", "a list of 1 to 5"),
        ("start_gear = 0", "start_gear = 2", "count from 0 to 1"),
        ("resistance = 2", "resistance = 0", "above 0"),
        ("explosive = 3", "explosive = nan", "finite"),
        ("5.06", "5.06e7", "did you mean 5.06?"),
    ]);
}

#[test]
fn physics() {
    assert_refused(&[
        ("recharge_time = 3", "recharge_time = 0.3", "use 0.384 or more"),
        ("231_000", "231e6", "too stiff"),
    ]);
    let harmless = ("shot_damage = 4\nshot_heat = 2.5", "shot_damage = 0\nshot_heat = 0", "must be above 0");
    assert_refused_at(harmless, "shot_damage");
}

#[test]
fn values_of_the_wrong_type() {
    assert_refused(&[
        ("rounds = 15", "rounds = \"15\"", "leave out the quotes"),
        ("guided = true", "guided = 1", "true or false"),
        ("link = \"Bank\"", "link = 2", "the name of a body, not 2"),
        ("[\"Bin\"]", "\"Bin\"", "a list of ammo-bin names"),
        ("[\"Bin\"]", "[14]", "a name in quotes"),
        ("{ colour = \"green\" }", "\"green\"", "must be a table"),
        ("55.5", "1995-08-01", "a date"),
        ("format = 1", "format = \"1\"", "must be 1"),
    ]);
}

#[test]
fn syntax() {
    assert_refused(&[
        ("1_390_000", "1,390,000", "no commas"),
        ("55.5", "55,5", "with a point"),
        ("\"Frozen Hawk\"", "“Frozen Hawk”", "straight quotes"),
        ("\"Tech\"", "Tech", "must be quoted"),
        ("[extra]", "```toml", "Markdown fence"),
        ("guided = true", "guided = True", "lower case"),
        ("55.5", "NaN", "not a finite number"),
        ("rounds = 15", "rounds = 15\nrounds = 16", "duplicate key `rounds`"),
        ("\"generator\"", "generator", "must be quoted"),
        ("\"Tech\"", "false tech # as in the manual", "must be quoted"),
        ("[\"Bin\"]", "[Bin]", "must be quoted"),
        ("\"Tech\"", "\"Tech", "string"),
    ]);
}

#[test]
fn a_newer_format_says_so_and_nothing_else() {
    assert_refused_at(("format = 1", "format = 2\nwings = 2", "newer than this version"), "format");
}

#[test]
fn warnings_have_lines_and_do_not_refuse() {
    let cases = [
        (("link = \"Bank\"", "", "Tank: it has no path to the heat bank"), "\"Tank\""),
        (("shot_heat = 11", "shot_heat = 40", "past its failure heat"), "shot_heat"),
        (("[\"Bin\"]", "[]", "can never fire"), "ammo"),
        (("min_range = 30", "min_range = 700", "above `range`"), "min_range"),
    ];
    for ((old, new, words), line) in cases {
        let text = edited(&[(old, new)]);
        assert_one(&from_bytes(text.as_bytes(), "d.toml").unwrap().warnings, &text, line, words);
    }
}

#[test]
fn every_fault_is_listed_in_the_order_of_the_file() {
    let edits = [
        ("55.5", "nan"),
        ("sink_count", "sinkcount"),
        ("\"generator\"", "\"reactor\""),
        ("716_000", "-716"),
        ("aux_screen = 1\n", "aux_screen = 12 \n"),
        ("rounds = 15", "rounds = many"),
        ("watches = \"Myomers\"", "watches = \"Legs\""),
    ];
    let found = faults(edited(&edits));
    assert_eq!(found.len(), edits.len(), "{found:#?}");
    for (fault, (_, new)) in found.iter().zip(edits) {
        assert_says(fault, new.trim_end());
    }
}

#[test]
fn a_report_cannot_steer_the_terminal_or_flood_it() {
    let line = format!("{}\"\\u001b[2J\u{202E}{}\" = 1\n[extra]", " ".repeat(5000), "k".repeat(5000));
    let report = from_bytes(edited(&[("[extra]", &line)]).as_bytes(), "\x07.toml").unwrap_err().to_string();
    assert_says(&report, "\\u{7}.toml:9:5001:");
    assert!(report.len() < 700 && !report.contains(['\x1b', '\u{202E}']), "{report}");
}
