//! `pack`, `unpack` and `inspect`.

use std::fs;

use crate::sandbox::Sandbox;

fn with_packed_cat() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&["pack", "mad-cat", "-o", "cat.bin"]).ok();
    sandbox
}

#[test]
fn a_packed_file_serves_as_its_source_does() {
    let sandbox = with_packed_cat();
    sandbox.run(&["unpack", "cat.bin", "-o", "cat.toml"]).ok();
    assert_eq!(sandbox.run(&["unpack", "cat.bin"]).ok(), sandbox.read("cat.toml"));
    let show = |design| sandbox.run(&["show", design, "--json"]).json();
    assert_eq!([show("cat.bin"), show("cat.toml")], [show("mad-cat"), show("mad-cat")]);
    assert_eq!(sandbox.run(&["check", "cat.bin"]).ok(), "cat.bin: ok\n");
}

#[test]
fn inspect_shows_the_torso_in_slot_17_watching_slot_15() {
    let sandbox = with_packed_cat();
    let shown = sandbox.run(&["inspect", "cat.bin"]).ok().split_whitespace().collect::<Vec<_>>().join(" ");
    let torso = shown.split("(slot ").find(|record| record.starts_with("17, torso `Torso`)")).unwrap();
    assert!(
        torso.contains("0x158 bytes") && torso.contains("0xE4 heat watcher watches 15 Avionics"),
        "{torso}"
    );
    assert_eq!(sandbox.run(&["inspect", "cat.bin", "--json"]).json()["records"][1]["name"], "Mad Cat");
}

#[test]
fn a_damaged_file_is_refused_and_the_old_output_stays() {
    let sandbox = with_packed_cat();
    let mut bytes = fs::read(sandbox.path("cat.bin")).unwrap();
    bytes[800] ^= 1;
    sandbox.write("cat.bin", bytes);
    sandbox.write("cat.toml", "old");
    for args in [&["unpack", "cat.bin", "-o", "cat.toml"][..], &["inspect", "cat.bin"], &["show", "cat.bin"]]
    {
        sandbox.run(args).fails(1, "(slot 2, heat-bank `Bank`)");
    }
    assert_eq!(sandbox.read("cat.toml"), "old");
}

#[test]
fn an_input_is_never_written_over() {
    let sandbox = with_packed_cat();
    sandbox.run(&["unpack", "cat.bin", "-o", "./cat.bin"]).fails(2, "is an input of this call");
    sandbox.run(&["check", "cat.bin"]).ok();
}
