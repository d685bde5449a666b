//! Input at and past each stated limit.

use myomer::Design;
use myomer::design::Key;
use myomer_formats::{MAX_FILE_BYTES, from_bytes, pack};

use crate::sample::{TEXT, assert_says, design, edited, faults, read};

#[test]
fn file_size() {
    let full = format!("{TEXT}#{}", "x".repeat(MAX_FILE_BYTES - TEXT.len() - 1));
    assert_eq!(read(&full), design());
    assert_says(&faults(full + "x")[0], "limit of 4 MiB");
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    assert_says(&myomer_formats::load("/dev/zero", ".").unwrap_err(), "limit of 4 MiB");
}

#[test]
fn a_stream_too_large_to_load_is_not_written() {
    let mut blueprint = design().blueprint().clone();
    blueprint.mech.set(Key::Extra, "#".repeat(MAX_FILE_BYTES));
    assert_says(&pack(&Design::new(blueprint).unwrap()).unwrap_err(), "limit of 4 MiB");
}

#[test]
fn zones_and_subsystems() {
    for (table, keys, had, limit) in
        [("zone", "armor = 1", 2, 64), ("subsystem", "kind = 'mech-tech'", 20, 256)]
    {
        let with = |count| {
            (had..count)
                .fold(TEXT.to_owned(), |text, n| text + &format!("[[{table}]]\nname = 'n{n}'\n{keys}\n"))
        };
        let largest = read(with(limit));
        assert_eq!(read(pack(&largest).unwrap()), largest);
        assert_says(
            &faults(with(limit + 1))[0],
            &format!("has {} {table}s, and the limit is {limit}", limit + 1),
        );
    }
}

#[test]
fn thousands_of_faults_are_counted() {
    let keys: String = (0..3000).map(|n| format!("k{n} = 1\n")).collect();
    let error = from_bytes(format!("{TEXT}{keys}").as_bytes(), "d.toml").unwrap_err();
    assert_eq!((error.diagnostics().len(), error.omitted()), (500, 2500));
    assert!(error.to_string().ends_with("and 2500 more"));
}

#[test]
fn deep_nesting_is_refused_on_a_small_stack() {
    let path = ["a"; 70].join(".");
    let values = [
        format!("{}{}", "[".repeat(40), "]".repeat(40)),
        "[".repeat(50_000),
        "{a=".repeat(30_000),
        format!("{{{} = 1}}", ["a"; 50_000].join(".")),
        format!("{}1{}", format!("{{{path} = ").repeat(70), "}".repeat(70)),
    ];
    let check = move || {
        for value in values {
            assert_says(&faults(edited(&[("\"blue\"", &value)]))[0], "nested deeper than the limit of 32");
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn tables_are_counted_before_they_are_built() {
    let bloated = edited(&[("\"blue\"", &format!("[{}]", "{a.a.a=1},".repeat(140_000)))]);
    assert_says(&faults(bloated)[0], "limit of 400000 tables and lists");
    let decimals = format!("[{}]", "{ a.b = [0.5, 1.5], c = 2.5 },\n".repeat(100));
    assert_ne!(read(edited(&[("\"blue\"", &decimals)])), design());
}
