//! Finding a design, and reading it however it was saved.

use std::fs;

use myomer::design::Key;
use myomer_formats::{from_bytes, load, pack, stock, stock_names};

use crate::sample::{TEXT, assert_says, design, edited, faults, read};

#[test]
fn the_stock_has_no_warnings() {
    for name in stock_names() {
        assert_eq!(stock(name).unwrap().warnings(), []);
    }
    assert_eq!(load("Black-Hawk", "nowhere").unwrap().design.name(), "Black Hawk");
}

#[test]
fn a_path_starts_at_the_folder_and_content_tells_the_format() {
    let folder = tempfile::Builder::new().prefix("mes méchs ").tempdir().unwrap();
    fs::write(folder.path().join("packed.toml"), pack(&design()).unwrap()).unwrap();
    fs::write(folder.path().join("text.bin"), TEXT).unwrap();
    for name in ["packed.toml", "text.bin"] {
        let loaded = load(name, folder.path()).unwrap();
        assert_eq!((loaded.design, loaded.path), (design(), Some(folder.path().join(name))));
    }
    assert_says(&load(folder.path(), ".").unwrap_err(), "folder");
    assert_says(&load("blackhawk.toml", folder.path()).unwrap_err(), "the stock design `black-hawk`?");
    assert_says(&load("", folder.path()).unwrap_err(), "black-hawk, mad-cat");
}

#[test]
fn any_encoding_and_line_end_reads_the_same() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let (crlf, marked) = (TEXT.replace('\n', "\r\n"), format!("\u{FEFF}{TEXT}"));
    let saved = [
        utf16(&format!("\u{FEFF}{crlf}"), u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
        format!("{crlf}\u{1A}").into(),
        TEXT.replace('\n', "\r").into(),
        format!("#MYOMER\n{TEXT}").into(),
    ];
    for bytes in saved {
        assert_eq!(read(bytes), design());
    }
}

#[test]
fn a_guessed_encoding_is_named_where_a_name_depends_on_it() {
    let text = edited(&[("Écoute — 鷹", "@coute ~")]);
    let bytes: Vec<u8> = text
        .bytes()
        .map(|byte| {
            [(b'@', 0xC9), (b'~', 0x97)].iter().find(|(from, _)| *from == byte).map_or(byte, |(_, to)| *to)
        })
        .collect();
    let loaded = from_bytes(&bytes, "d.toml").unwrap();
    assert_eq!(loaded.design.blueprint().mech.text(Key::Label), Some("Écoute —"));
    assert_says(&loaded.warnings[0], "is read as windows-1252");

    let plain = edited(&[("Écoute — 鷹", "Listen")]);
    let with_stray_byte =
        |text: &str| from_bytes(&[b"# caf\xE9\n", text.as_bytes()].concat(), "d.toml").unwrap();
    assert_eq!(with_stray_byte(&plain).warnings, []);
    assert_says(&with_stray_byte(&plain.replace("Frozen Hawk", "Überfalke")).warnings[0], "not UTF-8");
}

#[test]
fn kinds_and_words_have_any_letter_case() {
    assert_eq!(
        read(edited(&[("heat-bank", "Heat-Bank"), ("\"left\"", "\"LEFT\""), ("explosive", "Explosive")])),
        design()
    );
}

#[test]
fn a_bare_resistance_is_all_five() {
    let spelt_out = "resistance = { collision = 2, ballistic = 2, explosive = 2, laser = 2, energy = 2.0 }";
    assert_eq!(read(edited(&[("resistance = 2", spelt_out)])), design());
}

#[test]
fn extra_is_kept_whole() {
    let extra =
        "[extra]\nid = 0xFF\n'a b' = '''x\n\"y\"'''\nodd = [nan, 1.0, {}]\n[[extra.skins]]\nkind = 'red'";
    let design = read(edited(&[("[extra]", extra)]));
    let kept = design.blueprint().mech.text(Key::Extra).unwrap();
    assert!(
        kept.starts_with(
            "id = 0xFF\n\"a b\" = \"x\\n\\\"y\\\"\"\nodd = [nan, 1.0, {}]\nskins = [{ kind = \"red\", f"
        ),
        "{kept}"
    );
    assert_eq!(read(myomer_formats::to_toml(&design)), design);
}

#[test]
fn what_is_no_design_is_named() {
    assert_says(&faults("")[0], "empty");
    assert_says(&faults(b"\x7FELF\x02\0\0\x01")[0], "not a text file");
    assert_says(&faults(b"\xFF\xFEa\0b")[0], "UTF-16LE but is damaged");
    assert_says(
        &from_bytes(b"format = 1\nduration = 5\n[[mech]]\n", "s.toml").unwrap_err(),
        "this is a scenario",
    );
}

#[test]
fn a_scenario_is_told_from_a_design_by_its_keys_and_not_its_lines() {
    use myomer_formats::document::is_scenario;
    assert!(is_scenario("format = 1\nlabel = '''\nzone = 3\n'''\n'mech' = [{ design = 'a' }]"));
    assert!(!is_scenario(&TEXT.replacen("format = 1", "format = 1\nnote = '''\nmech = 2\n'''", 1)));
}

#[test]
fn an_mtf_may_start_with_its_generator_in_the_place_of_a_version() {
    assert_eq!(crate::sample::read(crate::sample::case("generator-no-version.mtf")).name(), "Tinker TK-1");
}
