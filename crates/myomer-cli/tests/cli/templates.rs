//! `new` and `schema`.

use crate::sandbox::Sandbox;

#[test]
fn a_new_design_passes_without_warnings_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "design", "-o", "mine.toml"]).ok();
    assert_eq!(sandbox.run(&["check", "mine.toml"]).ok(), "mine.toml: ok\n");
    sandbox.run(&["new", "design", "-o", "mine.toml"]).fails(1, "exists already");
}

#[test]
fn a_copy_of_the_stock_is_the_same_design() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "--from", "mad-cat", "-o", "cat.toml"]).ok();
    let show = |design| sandbox.run(&["show", design, "--json"]).json();
    assert_eq!(show("cat.toml"), show("mad-cat"));
}

#[test]
fn the_schema_is_json() {
    assert_eq!(Sandbox::new().run(&["schema", "Design"]).json()["title"], "Myomer design");
}
