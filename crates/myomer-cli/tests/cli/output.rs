//! How every subcommand writes.

use crate::sandbox::Sandbox;

pub(crate) const SOLO: &str = "format = 1\nduration = 5\n[[mech]]\nname = 'm'\ndesign = 'black-hawk'\n\
                               script = [{ at = 0, do = 'trigger', held = true }]\n";

#[test]
fn a_missing_folder_is_named() {
    Sandbox::new().run(&["schema", "-o", "no/such/s.json"]).fails(1, "there is no folder `no/such`");
    Sandbox::new().run(&["schema", "-o", "."]).fails(1, "a folder, not a file");
}

#[test]
fn a_file_is_replaced_and_nothing_else_is_left() {
    let sandbox = Sandbox::new();
    sandbox.write("s.json", "old");
    sandbox.run(&["schema", "-o", "s.json"]).ok();
    assert_eq!(sandbox.read("s.json"), sandbox.run(&["schema", "-o", "-"]).ok());
    assert_eq!(sandbox.path(".").read_dir().unwrap().count(), 1);
}

#[test]
fn a_closed_pipe_is_quiet_and_does_not_hide_a_failed_check() {
    for (args, code) in
        [(&["schema"][..], 0), (&["--help"], 0), (&["check", "--json", "mad-cat", "absent"], 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Sandbox::new().command(args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(code), Vec::new()), "{args:?}");
    }
}

#[test]
fn no_output_replaces_a_design_scenario_or_recording_of_another_kind() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", SOLO);
    sandbox.write("scenario.txt", SOLO);
    sandbox.write("faulty.toml", "format = 1\nname = 'half done");
    sandbox.write("b.mtf", include_str!("../../../../examples/import/lamplighter.mtf"));
    for call in ["new -o b.toml", "new -o bare", "pack mad-cat -o packed", "run s.toml --record fight"] {
        sandbox.run(&call.split(' ').collect::<Vec<_>>()).ok();
    }
    for (call, own_kind) in [
        ("lab mad-cat --report", &[][..]),
        ("lab mad-cat --csv", &[]),
        ("duel mad-cat mad-cat --runs 1 --report", &[]),
        ("schema -o", &[]),
        ("run s.toml --events", &[]),
        ("run s.toml --record", &["fight"]),
        ("pack black-hawk --overwrite -o", &["packed"]),
        ("unpack packed --overwrite -o", &["b.toml", "bare", "faulty.toml"]),
    ] {
        for file in ["b.toml", "bare", "faulty.toml", "b.mtf", "packed", "scenario.txt", "fight"] {
            let before = std::fs::read(sandbox.path(file)).unwrap();
            let ran = sandbox.run(&call.split(' ').chain([file]).collect::<Vec<_>>());
            if own_kind.contains(&file) {
                ran.ok();
            } else {
                ran.fails(2, file);
                assert_eq!(std::fs::read(sandbox.path(file)).unwrap(), before, "{call} {file}");
            }
        }
    }
}

#[test]
fn a_design_replaces_a_design_only_when_told_to() {
    let sandbox = Sandbox::new();
    sandbox.write("b.mtf", include_str!("../../../../examples/import/lamplighter.mtf"));
    sandbox.run(&["pack", "black-hawk", "-o", "packed"]).ok();
    for (call, first) in [
        ("refit b.mtf --remove Armor", "new --from mad-cat"),
        ("tune black-hawk --trials 1 --runs 1", "new --from mad-cat"),
        ("unpack packed", "new --from mad-cat"),
        ("pack black-hawk", "pack mad-cat"),
    ] {
        let run = |call: &str, more: &[&str]| {
            sandbox
                .run(&call.split(' ').chain(["-o", "mine"]).chain(more.iter().copied()).collect::<Vec<_>>())
        };
        let name = || sandbox.run(&["show", "mine", "--json"]).json()["name"].take();
        run(first, &[]).ok();
        run(call, &[]).fails(2, "--overwrite");
        assert_eq!(name(), "Mad Cat", "{call}");
        run(call, &["--overwrite"]).ok();
        assert_ne!(name(), "Mad Cat", "{call}");
        std::fs::remove_file(sandbox.path("mine")).unwrap();
    }
}

#[test]
fn no_output_prints_a_names_control_codes() {
    let sandbox = Sandbox::new();
    let stock = myomer_formats::to_toml(&myomer_formats::stock("black-hawk").unwrap());
    sandbox.write("d.toml", stock.replacen("Black Hawk", r"a\u001b[2J\u009bb", 1));
    for call in ["lab d.toml", "lab d.toml --csv -", "lab d.toml --json", "show d.toml --json"] {
        let printed = sandbox.run(&call.split(' ').collect::<Vec<_>>()).ok();
        assert!(printed.contains("[2J") && !printed.contains(['\x1b', '\u{9b}']), "{call}");
    }
    assert_eq!(sandbox.run(&["lab", "d.toml", "--json"]).json()["name"], "a\x1b[2J\u{9b}b");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use crate::sandbox::{Ran, Sandbox};

    #[test]
    fn a_full_disk_is_reported() {
        let sandbox = Sandbox::new();
        sandbox.run(&["schema", "-o", "/dev/full"]).fails(1, "cannot write to `/dev/full`: No space left");
        let full = File::options().write(true).open("/dev/full").unwrap();
        let ran = Ran::from(sandbox.command(&["show", "mad-cat"]).stdout(full).output().unwrap());
        ran.fails(1, "cannot write to standard output: No space left");
    }

    #[test]
    fn a_write_that_fails_midway_leaves_the_old_file() {
        let sandbox = Sandbox::new();
        sandbox.write("s.json", "old");
        let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" schema -o s.json";
        let mut shell = Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_myomer")]).current_dir(sandbox.path("."));
        Ran::from(shell.output().unwrap()).fails(1, "cannot write to `s.json`");
        assert_eq!(
            (sandbox.read("s.json"), sandbox.path(".").read_dir().unwrap().count()),
            ("old".into(), 1)
        );
    }

    #[test]
    fn devices_and_pipes_are_written_directly() {
        let sandbox = Sandbox::new();
        let schema = sandbox.run(&["schema"]).ok();
        assert_eq!(sandbox.run(&["schema", "-o", "/dev/stdout"]).ok(), schema);
        assert_eq!(sandbox.run(&["schema", "-o", "/dev/stderr"]).stderr, schema);
        assert_eq!(sandbox.run(&["schema", "-o", "/dev/null"]).ok(), "");
        assert!(Command::new("mkfifo").arg(sandbox.path("fifo")).status().unwrap().success());
        let mut writer = sandbox.command(&["schema", "-o", "fifo"]).spawn().unwrap();
        assert_eq!(sandbox.read("fifo"), schema);
        assert!(writer.wait().unwrap().success());
    }

    #[test]
    fn links_and_permissions_are_kept() {
        let sandbox = Sandbox::new();
        let mode = |name| fs::metadata(sandbox.path(name)).unwrap().permissions().mode() & 0o777;
        sandbox.write("plain", "");
        symlink("real.json", sandbox.path("link.json")).unwrap();
        sandbox.run(&["schema", "-o", "link.json"]).ok();
        assert_eq!(mode("real.json"), mode("plain"));
        fs::set_permissions(sandbox.path("real.json"), Permissions::from_mode(0o640)).unwrap();
        sandbox.run(&["schema", "-o", "link.json"]).ok();
        assert!(sandbox.path("link.json").is_symlink() && mode("real.json") == 0o640);
    }
}
