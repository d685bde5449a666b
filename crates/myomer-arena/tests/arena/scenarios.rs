use myomer::{Command, Experience};
use myomer_arena::{Arena, Entrant, Landform, MAX_MECHS, Pilot, Scenario};

use crate::bed::{Bed, fixture, hawk, mech, read};

fn faults(body: &str) -> Vec<(usize, String)> {
    let error = read(body).unwrap_err();
    let describe = |found: &myomer_formats::Diagnostic| {
        (
            found.location.as_ref().unwrap().line,
            format!("{}; {}", found.message, found.help.as_deref().unwrap_or_default()),
        )
    };
    error.diagnostics().iter().map(describe).collect()
}

#[test]
fn every_fault_is_listed_with_its_line_and_a_near_name() {
    let found = faults(
        "ambient = nan
[rules]
jam = false
[[mech]]
name = 'a'
design = 'black-hawk'
experience = 'expret'
pilot = 'bott'
script = [
  { at = 1, do = 'move-valve', on = 'Laser1' },
  { at = -1, do = 'flush', held = true },
  { at = 2, do = 'trigger', on = 'Lazer1', held = true },
  { at = 3, do = 'flsh', held = true },
  { at = 4, do = 'throttle', value = 2 },
  { at = 5, do = 'target', mech = 'enemi' },
  { at = 6, do = 'trigger', hold = true },
]
[[mech]]
name = 'a'
design = 'madcat'
[[mech]]
name = 'enemy'
design = 'mad-cat'
position = [1]",
    );
    let expected = [
        (3, "finite"),
        (5, "did you mean `jams`"),
        (9, "did you mean `expert`"),
        (10, "did you mean `bot`"),
        (12, "needs a condenser"),
        (13, "`at` must be"),
        (14, "did you mean `Laser1`"),
        (15, "did you mean `flush`"),
        (16, "from -1 to 1"),
        (17, "did you mean `enemy`"),
        (18, "did you mean `held`"),
        (21, "duplicate name"),
        (22, "`mad-cat`"),
        (26, "two numbers"),
    ];
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for ((line, message), (wanted_line, words)) in found.iter().zip(expected) {
        assert!(*line == wanted_line && message.contains(words), "{line}: {message}");
    }
}

#[test]
fn words_may_be_in_any_case_and_the_file_in_any_encoding() {
    let text = "format = 1\nduration = 9\n[[mech]]\nname = 'é'\ndesign = 'black-hawk'\nexperience = 'veteran'\npilot = 'ace'\nscript = [{ at = 1, do = 'flush', held = true }]\n";
    let load = |bytes: &[u8]| Scenario::from_bytes(bytes, "s.toml", ".").unwrap().scenario;
    let clean = load(text.as_bytes());
    assert_eq!((clean.mechs[0].experience, clean.mechs[0].pilot), (Experience::Veteran, Pilot::Ace));
    assert_eq!(clean.mechs[0].script, [(60, Command::Flush(true))]);

    let saved = format!(
        "\u{feff}{}",
        text.replace('\n', "\r\n")
            .replace("veteran", "Veteran")
            .replace("flush", "FLUSH")
            .replace("'ace'", "'Ace'")
    );
    assert_eq!(load(saved.as_bytes()), clean);
    assert_eq!(load(&saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
}

#[test]
fn limits_are_named() {
    let crowd: String = (0..=MAX_MECHS).map(|n| mech(&format!("m{n}"), [0, 0], "")).collect();
    assert!(faults(&crowd)[0].1.contains("limit is 1024"));
    let refusal = |text: &str| Scenario::from_bytes(text.as_bytes(), "s.toml", ".").unwrap_err().to_string();
    assert!(refusal("format = 1\nduration = 86401").contains("86400"));
    assert!(refusal("format = 2\nduration = 1").contains("newer"));
    assert!(refusal("format = 1\nduration = 1\nmech = []").contains("at least one"));
    assert!(refusal(&myomer_formats::to_toml(&hawk())).contains("a design, not a scenario"));
}

#[test]
fn a_script_runs_by_time_and_then_in_the_order_given() {
    let script = "script = [{ at = 1, do = 'throttle', value = 0.3 }, { at = 0, do = 'throttle', value = 0.1 }, { at = 0, do = 'throttle', value = 0.2 }]";
    let mut bed = Bed::new(&[&mech("a", [0, 0], script)]);
    assert_eq!(bed.run(1.0 / 60.0).number("a/mech/throttle"), 0.2);
    assert_eq!(bed.run(59.0 / 60.0).number("a/mech/throttle"), 0.2);
    assert_eq!(bed.run(1.0 / 60.0).number("a/mech/throttle"), 0.3);
}

#[test]
fn a_scenario_built_in_code_is_checked_too() {
    let refusal = |change: fn(&mut Scenario)| {
        let mut scenario = Scenario::duel(&hawk(), &hawk(), 0);
        change(&mut scenario);
        Arena::new(&scenario).unwrap_err().to_string()
    };
    assert!(refusal(|scenario| scenario.duration = f64::NAN).contains("`duration`"));
    assert!(refusal(|scenario| scenario.mechs.clear()).contains("at least one"));
    assert!(refusal(|scenario| scenario.mechs.push(Entrant::new("a", &hawk()))).contains("same `name`"));
    assert!(
        refusal(|scenario| scenario.mechs[0].script.push((0, Command::Target(Some(9)))))
            .contains("no mech 9")
    );
    assert!(
        refusal(|scenario| scenario.mechs[1].position = Some([f64::INFINITY, 0.0])).contains("`position`")
    );
}

#[test]
fn columns_are_chosen_by_glob_and_by_position() {
    let arena = Bed::new(&[&mech("a/1", [0, 0], ""), &mech("b", [0, 99], "design = 'mad-cat'")]).arena;
    let paths = |pattern| {
        arena
            .columns(&[pattern])
            .map(|columns| columns.into_iter().map(|column| column.path).collect::<Vec<_>>())
    };
    assert_eq!(paths("*/panel:2/state").unwrap(), ["a/1/Laser1/state", "b/Gauss/state"]);
    assert_eq!(paths("b/Generator?/voltage").unwrap().len(), 4);
    for (pattern, count) in
        [("b/loop:?/valve", 6), ("*/generator:*/state", 8), ("a/1/panel:*/dial", 5), ("loop:?/valve", 12)]
    {
        assert_eq!(paths(pattern).unwrap().len(), count, "{pattern}");
    }
    assert_eq!(paths("*/*/temprature").unwrap_err().nearest(), Some("*/*/temperature"));
}

#[test]
fn the_ground_is_a_landform_or_a_heightmap_beside_the_file() {
    let body = |arena: &str| format!("format = 1\nduration = 9\n[arena]\n{arena}\n{}", mech("a", [0, 0], ""));
    let load = |arena: &str| Scenario::from_bytes(body(arena).as_bytes(), "s.toml", fixture("frozen/v3"));
    assert_eq!(load("ground = 'Canyon'").unwrap().scenario.ground.landform, Landform::Canyon);

    let loaded = load("ground = 'slope.png'\nground_height = 60\nsize = 600\nwater_level = 5").unwrap();
    assert_eq!(loaded.files, [fixture("frozen/v3/slope.png")]);
    let arena = Arena::new(&loaded.scenario).unwrap();
    let terrain = arena.observe(0).terrain();
    assert_eq!([-300.0, 0.0, 300.0].map(|y| terrain.height([0.0, y]).round()), [0.0, 30.0, 60.0]);
    assert_eq!(terrain.water_depth([0.0, -300.0]).round(), 5.0);

    for (arena, words) in [
        ("ground = 'hils'", "`hills`"),
        ("ground = 'missing.png'", "missing.png: cannot read it"),
        ("ground = 'hills'\nground_height = 60", "needs a `ground` that is a .png"),
    ] {
        let error = load(arena).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    let alone =
        Scenario::from_bytes_alone(body("ground = 'slope.png'").as_bytes(), "s.toml", Default::default());
    assert!(alone.unwrap_err().to_string().contains("cannot name a file"));
}
