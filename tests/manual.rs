//! Keeps the generated part of a page of the manual equal to what the code gives. Each crate's tests include this file.

use std::fs;
use std::path::Path;

const MARK: &str = "<!-- The rest is generated: MYOMER_BLESS=1 cargo test docs -->\n";

/// With `MYOMER_BLESS=1` it rewrites the page instead.
#[track_caller]
pub(crate) fn assert_generated(page: &str, generated: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(page);
    let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (written, found) = text.split_once(MARK).unwrap();
    if std::env::var_os("MYOMER_BLESS").is_some_and(|bless| bless == "1") {
        fs::write(path, format!("{written}{MARK}{generated}")).unwrap();
    } else {
        assert!(found == generated, "docs/{page} is out of date: run the tests with MYOMER_BLESS=1");
    }
}
