use crate::sandbox::Sandbox;

#[test]
fn slots_count_from_2() {
    let shown = Sandbox::new().run(&["show", "black-hawk", "--json"]).json();
    let part =
        |at: usize| ["slot", "name", "kind"].map(|key| shown["subsystems"][at][key].to_string()).join(" ");
    assert_eq!(part(0), r#"2 "Bank" "heat-bank""#);
    assert_eq!(part(8), r#"10 "GeneratorA" "generator""#);
    assert_eq!(shown["subsystems"][8]["max_taps"], 6);
}

#[test]
fn draws_the_wiring() {
    let shown = Sandbox::new().run(&["show", "black-hawk"]).ok();
    let lines: Vec<_> =
        shown.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert!(lines.contains(&"GeneratorB 10000 2 of 6 Laser1, Laser2".to_owned()), "{shown}");
    let loop_four = lines.iter().position(|line| line.starts_with("├─ Condenser4")).unwrap();
    assert_eq!(lines[loop_four + 1], "│ └─ PPC 174000 86800");
}

#[test]
fn a_ring_of_links_is_drawn_once_and_labels_cannot_steer_the_terminal() {
    let sandbox = Sandbox::new();
    let design = sandbox
        .run(&["new"])
        .ok()
        .replace("sink_count", "link = 'GunLoop'\nlabel = \"\\u001b[2J\"\nsink_count");
    sandbox.write("ring.toml", design);
    let shown = sandbox.run(&["show", "ring.toml"]).ok();
    assert!(shown.contains("Bank (drains into GunLoop)") && !shown.contains('\x1b'), "{shown}");
    assert_eq!(shown.matches("─ GunLoop").count(), 1);
}

#[test]
fn suggests_a_stock_name() {
    Sandbox::new().run(&["show", "madcat"]).fails(1, "did you mean the stock design `mad-cat`?");
}
