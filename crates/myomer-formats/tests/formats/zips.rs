//! Folders and zips: what is listed, how one design is named, and the limits.

use myomer_formats::{from_bytes, import, list, list_bytes, load, pack};

use crate::sample::{TEXT, assert_says, design};

const UNITS: &[u8] = include_bytes!("../fixtures/units.zip");

/// A zip of stored entries, each with the unpacked size that it claims.
fn zip<'a>(entries: impl IntoIterator<Item = (&'a str, &'a [u8], u32)>) -> Vec<u8> {
    let (mut body, mut directory, mut count) = (Vec::new(), Vec::new(), 0_u16);
    for (name, content, claimed) in entries {
        let sizes = [crc32fast::hash(content), content.len() as u32, claimed, name.len() as u32];
        let common = [&[20, 0, 0, 0, 0, 0, 0, 0, 0, 0], sizes.map(u32::to_le_bytes).as_flattened()].concat();
        let offset = (body.len() as u32).to_le_bytes();
        directory.extend([&b"PK\x01\x02\x14\0"[..], &common, &[0; 10], &offset, name.as_bytes()].concat());
        body.extend([&b"PK\x03\x04"[..], &common, name.as_bytes(), content].concat());
        count = count.wrapping_add(1);
    }
    let places = [directory.len() as u32, body.len() as u32].map(u32::to_le_bytes);
    let counts = [count.to_le_bytes(); 2];
    [&body, &directory, &b"PK\x05\x06\0\0\0\0"[..], counts.as_flattened(), places.as_flattened(), &[0, 0]]
        .concat()
}

fn honest<'a>(name: &'a str, content: &'a [u8]) -> (&'a str, &'a [u8], u32) {
    (name, content, content.len() as u32)
}

#[test]
fn every_design_of_a_zip_loads_again_by_the_name_that_it_is_listed_under() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("units.zip"), UNITS).unwrap();
    let listing = list(folder.path()).unwrap();
    let all: Vec<_> = listing.entries.iter().flat_map(|entry| entry.load()).collect();
    let names: Vec<_> = all.iter().map(|(_, loaded)| loaded.as_ref().unwrap().design.name()).collect();
    assert_eq!(names, ["Wick LMP-3S", "Lamplighter LMP-2R", "Marsh Heron Prime", "Marsh Heron A"]);
    assert_eq!(listing.other_units, 1);
    for (source, loaded) in all {
        let again = load(&source, ".").unwrap();
        assert_eq!(
            (again.design, again.path),
            (loaded.unwrap().design, Some(folder.path().join("units.zip")))
        );
    }
    let by_path = import::read(folder.path().join("units.zip/omnis/heron.ssw")).unwrap();
    assert_eq!(by_path.len(), 2);
}

#[test]
fn a_design_is_named_by_its_file_or_by_any_of_its_own_names() {
    let pick = |name: &str| from_bytes(UNITS, &format!("u.zip#{name}"));
    for (name, found) in [
        ("lamplighter lmp-2r", "Lamplighter LMP-2R"),
        ("meks\\Lamplighter LMP-2R.mtf", "Lamplighter LMP-2R"),
        ("heron.ssw#A", "Marsh Heron A"),
        ("Marsh Heron A", "Marsh Heron A"),
        ("Taper", "Wick LMP-3S"),
    ] {
        assert_eq!(pick(name).unwrap().design.name(), found);
    }
    assert_says(&pick("Marsh Heron").unwrap_err(), "`u.zip#omnis/heron.ssw#Prime`");
    assert_says(&pick("Lampligter LMP-2R").unwrap_err(), "did you mean `Lamplighter LMP-2R`?");
    assert_says(&from_bytes(UNITS, "u.zip").unwrap_err(), "one design is needed here");
}

#[test]
fn a_bad_entry_fails_alone() {
    let packed = pack(&design()).unwrap();
    let entries = [
        honest("a.toml", TEXT.as_bytes()),
        honest("b.dat", &packed),
        ("c.toml", TEXT.as_bytes(), 9),
        ("d.mtf", b"x", 5 << 20),
        honest("e.zip", UNITS),
        honest("f.toml", b"format = 1\nmech = [{ design = 'mad-cat' }]"),
    ];
    let listing = list_bytes(zip(entries), "u.zip").unwrap();
    let outcomes: Vec<_> = listing.entries.iter().flat_map(|entry| entry.load()).map(|(_, it)| it).collect();
    let [Ok(a), Ok(b), Err(c), Err(d), Err(e)] = &outcomes[..] else { panic!("{outcomes:?}") };
    assert_eq!([&a.design, &b.design], [&design(); 2]);
    assert_says(c, "u.zip#c.toml: error: the entry is damaged");
    assert_says(d, "limit of 4 MiB");
    assert_says(e, "a zip inside a zip");
}

#[test]
fn a_zip_past_a_limit_or_cut_short_is_refused_before_anything_is_unpacked() {
    let refusal = |bytes: Vec<u8>| list_bytes(bytes, "u.zip").unwrap_err();
    assert_says(&refusal(zip([("a.mtf", &b"x"[..], 600 << 20); 2])), "limit of 1 GiB");
    assert_says(&refusal(zip(std::iter::repeat_n(honest("a.mtf", b""), 100_001))), "limit of 100000 entries");
    assert_says(&refusal(UNITS[..UNITS.len() / 2].to_vec()), "damaged or cut short");
    assert_says(&refusal(zip([honest("a.blk", b"")])), "only other kinds of unit (1)");
}

#[test]
fn names_in_the_code_page_of_dos_stay_apart() {
    let zip = include_bytes!("../fixtures/cases/accented-names.zip").to_vec();
    let listing = myomer_formats::list_bytes(zip, "a.zip").unwrap();
    let names: Vec<_> = listing.entries.iter().map(|entry| entry.name()).collect();
    assert_eq!(names, ["a.zip#aä.mtf", "a.zip#aé.mtf"]);
}
