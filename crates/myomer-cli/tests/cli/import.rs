use crate::sandbox::Sandbox;

const LAMPLIGHTER: &str = include_str!("../../../../examples/import/lamplighter.mtf");
const HERON: &str = include_str!("../../../../examples/import/marsh-heron.ssw");

fn designs(sandbox: &Sandbox, args: &[&str]) -> Vec<String> {
    let ran = sandbox.run(&[&["import", "--json"], args].concat());
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    ran.json_lines().iter().map(|line| line["design"].as_str().unwrap().replace('\\', "/")).collect()
}

#[test]
fn in_a_folder_a_bad_file_gets_its_message_and_the_rest_import() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.mtf", LAMPLIGHTER.replace("Mass:65\n", ""));
    sandbox.write("in/b.MTF", LAMPLIGHTER);
    sandbox.write("in/omni/c.ssw", HERON);
    sandbox.write("in/._b.mtf", [0, 5, 22, 7]);
    sandbox.write("in/notes.txt", "no design");
    let ran = sandbox.run(&["import", "in", "-o", "new/out", "--json"]);
    ran.fails(1, "3 designs imported, 1 file refused");
    let lines = ran.json_lines();
    assert_eq!(lines.len(), 4);
    assert_eq!(lines[0]["error"], "the key `Mass:` is missing");
    assert_eq!((&lines[1]["chassis"], &lines[1]["armor_total"]), (&"Lamplighter".into(), &176.into()));
    assert_eq!(lines[1]["weapons"][0]["location"], "right-arm");
    for line in &lines[1..] {
        assert!(sandbox.run(&["check", line["design"].as_str().unwrap()]).ok().ends_with(": ok\n"));
    }
}

#[test]
fn names_are_safe_and_never_collide() {
    let sandbox = Sandbox::new();
    for (at, chassis) in ["../../Gùn \"X\"/1", "GUN x 1", "CON", "???", &"a".repeat(200)].iter().enumerate()
    {
        let text = LAMPLIGHTER.replace("Lamplighter", chassis).replace("LMP-2R", "");
        sandbox.write(&format!("in/{at}.mtf"), text);
    }
    let names = ["gun-x-1", "gun-x-1_2", "con-mech", "mech", &"a".repeat(80)];
    assert_eq!(designs(&sandbox, &["in", "-o", "out"]), names.map(|name| format!("out/{name}.toml")));
}

#[test]
fn an_edited_design_is_replaced_only_on_request() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mtf", LAMPLIGHTER);
    assert_eq!(designs(&sandbox, &["a.mtf"]), ["lamplighter-lmp-2r.toml"]);
    assert_eq!(designs(&sandbox, &["a.mtf"]), ["lamplighter-lmp-2r.toml"]);
    sandbox.write("lamplighter-lmp-2r.toml", "my edits");
    assert_eq!(designs(&sandbox, &["a.mtf"]), ["lamplighter-lmp-2r_2.toml"]);
    assert_eq!(sandbox.read("lamplighter-lmp-2r.toml"), "my edits");
    assert_eq!(designs(&sandbox, &["a.mtf", "--force"]), ["lamplighter-lmp-2r.toml"]);
    assert!(sandbox.read("lamplighter-lmp-2r.toml").contains("Lamplighter"));
}

#[test]
fn a_tabletop_file_works_wherever_a_design_is_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mtf", LAMPLIGHTER);
    sandbox.write("b.ssw", HERON);
    assert_eq!(sandbox.run(&["check", "a.mtf", "b.ssw#A"]).ok(), "a.mtf: ok\nb.ssw#A: ok\n");
    assert_eq!(sandbox.run(&["show", "b.ssw#A", "--json"]).json()["name"], "Marsh Heron A");
    assert_eq!(designs(&sandbox, &["b.ssw#A"]), ["marsh-heron-a.toml"]);
}

#[test]
fn nothing_to_read_or_nowhere_to_write_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mtf", LAMPLIGHTER);
    sandbox.write("empty/notes.txt", "");
    sandbox.run(&["import", "empty"]).fails(1, "no .toml, .mtf, .ssw or packed design");
    sandbox.write("empty/own.toml", "format = 1");
    sandbox.run(&["import", "empty"]).fails(1, "no .mtf or .ssw");
    sandbox.run(&["import", "missing.mtf"]).fails(1, "no such file");
    sandbox.run(&["import", "a.mtf", "-o", "a.mtf"]).fails(1, "not a folder");
}

#[test]
fn a_zip_is_read_as_a_folder_is_and_no_name_in_it_is_a_path() {
    let sandbox = Sandbox::new();
    sandbox.write("in/units.zip", include_bytes!("../../../myomer-formats/tests/fixtures/units.zip"));
    let ran = sandbox.run(&["import", "in/units.zip", "-o", "out"]);
    ran.fails(0, "2 units of other kinds than mechs passed over\n4 designs imported");
    assert!(sandbox.path("out/wick-lmp-3s.toml").exists() && !sandbox.path("outside.mtf").exists());
    assert_eq!(designs(&sandbox, &["in", "-o", "out"]).len(), 4);
    assert_eq!(sandbox.run(&["check", "in/units.zip"]).ok().lines().count(), 4);
    let shown = sandbox.run(&["show", "in/units.zip#taper lmp-3s"]).ok();
    assert!(shown.contains("Wick (Taper) LMP-3S\nlost on import: Lift Hoist\n"), "{shown}");
}

#[test]
fn a_dash_is_standard_input() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mtf", LAMPLIGHTER);
    let piped = |args: &[&str]| -> crate::sandbox::Ran {
        sandbox
            .command(args)
            .stdin(std::fs::File::open(sandbox.path("a.mtf")).unwrap())
            .output()
            .unwrap()
            .into()
    };
    assert!(piped(&["show", "-"]).ok().starts_with("Lamplighter"));
    assert!(piped(&["import", "-"]).ok().starts_with("lamplighter-lmp-2r.toml"));
    piped(&["check", "-", "-"]).fails(1, "can be read only once");
}

#[test]
fn a_refit_is_counted_refused_or_written_with_the_comments_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mtf", LAMPLIGHTER);
    let imported = sandbox.read(&designs(&sandbox, &["a.mtf"])[0]);
    sandbox.write("mine.toml", imported.replace("name = \"SRM6\"", "# My favourite.\nname = \"SRM6\""));
    let swap = ["refit", "mine.toml", "--remove", "Ultra AC/5", "--add", "PPC", "-o", "new.toml"];
    let too_much = [&swap[..], &["--add", "PPC"]].concat();
    sandbox.run(&too_much).fails(1, "5 t overweight");
    assert!(!sandbox.path("new.toml").exists());
    assert!(
        sandbox
            .run(&swap)
            .ok()
            .contains("add PPC to the left-arm: 7 t, 3 slots\ntakes 7 t and 3 slots, frees 9 t")
    );
    let written = sandbox.read("new.toml");
    assert!(written.contains("# My favourite.\nname = \"SRM6\"") && written.contains("name = \"PPC-2\""));
    assert_eq!(sandbox.run(&["refit", "new.toml", "--json"]).json()["sheet"]["spare_tons"], 2.0);
    sandbox
        .run(&[&too_much[..], &["--force", "--overwrite"]].concat())
        .fails(0, "warning: the mech is 5 t overweight");
    sandbox.run(&["refit", "mad-cat", "--add", "PPC"]).fails(1, "no record sheet");
}

#[test]
fn a_refit_sets_kinds_moves_parts_and_writes_an_mtf() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mtf", LAMPLIGHTER);
    let changes = ["refit", "a.mtf", "--engine", "xl", "--walk", "5", "--move", "PPC=RT", "-o", "b.mtf"];
    assert!(sandbox.run(&changes).ok().contains("move PPC to the right-torso"));
    let sheet = sandbox.run(&["refit", "b.mtf"]).ok();
    assert!(
        sheet.contains("walks 5; 325 IS XL engine") && sheet.contains("tabletop heat 22 against 22 shed"),
        "{sheet}"
    );
    sandbox.run(&[&changes[..], &["--overwrite"]].concat()).fails(2, "a design of another program");
    let list = sandbox.run(&["refit", "a.mtf", "--list"]).ok();
    assert!(list.lines().any(|line| line.split_whitespace().eq(["PPC", "7", "3", "10", "10", "900"])));
}
