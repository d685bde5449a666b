use crate::sandbox::Sandbox;

fn with_designs() -> Sandbox {
    let sandbox = Sandbox::new();
    let good = sandbox.run(&["new"]).ok();
    sandbox.write("bad.toml", good.replace("sink_count", "sinkcount").replace("rounds = 20", "rounds = 0"));
    sandbox.write("doubtful.toml", good.replacen("link = \"Bank\"", "", 1));
    sandbox.write("good.toml", good);
    sandbox
}

#[test]
fn lists_every_fault_of_every_file() {
    let ran = with_designs().run(&["check", "bad.toml", "absent.toml", "good.toml", "mad-cat"]);
    ran.fails(1, "did you mean `sink_count`?");
    ran.fails(1, "`rounds` must be");
    ran.fails(1, "absent.toml: error: no such file");
    assert_eq!(ran.stdout, "bad.toml: 2 errors\nabsent.toml: 1 error\ngood.toml: ok\nmad-cat: ok\n");
}

#[test]
fn a_warning_passes() {
    let ran = with_designs().run(&["check", "doubtful.toml"]);
    assert!(ran.stderr.contains("warning: Reservoir: it has no path to the heat bank"), "{ran:?}");
    assert_eq!(ran.ok(), "doubtful.toml: ok, with 1 warning\n");
}

#[test]
fn json_gives_lines_and_columns() {
    let sandbox = with_designs();
    let ran = sandbox.run(&["check", "--json", "bad.toml", "good.toml"]);
    let [bad, good] = &ran.json_lines()[..] else { panic!("{ran:?}") };
    let line = sandbox.read("bad.toml").lines().position(|line| line.starts_with("sinkcount")).unwrap() + 1;
    assert_eq!((ran.code, &bad["ok"], &good["ok"]), (Some(1), &false.into(), &true.into()));
    assert_eq!((&bad["diagnostics"][0]["line"], &bad["diagnostics"][0]["column"]), (&line.into(), &1.into()));
}

#[test]
fn a_bad_call_exits_with_2() {
    Sandbox::new().run(&["check"]).fails(2, "<FILE>");
    Sandbox::new().run(&["chek"]).fails(2, "check");
}
