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
    sandbox.run(&["import", "empty"]).fails(1, "no .mtf or .ssw");
    sandbox.run(&["import", "missing.mtf"]).fails(1, "no such file");
    sandbox.run(&["import", "a.mtf", "-o", "a.mtf"]).fails(1, "not a folder");
}
