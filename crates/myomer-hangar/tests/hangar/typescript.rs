//! Keeps the pages' types equal to the hangar's.

use std::collections::BTreeMap;

use myomer_hangar::{Answers, Intake, Refusal, Request};
use ts_rs::{Config, TS, TypeVisitor};

const HEAD: &str = "// Generated from myomer-hangar: MYOMER_BLESS=1 cargo test --test hangar typescript\n";

struct Declared(Config, BTreeMap<String, String>);

impl TypeVisitor for Declared {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let text = || T::docs().unwrap_or_default() + &T::decl(&self.0);
        if T::output_path().is_some() && self.1.insert(T::ident(&self.0), text()).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_the_hangars() {
    let mut declared = Declared(Config::new().with_large_int("number"), BTreeMap::new());
    <(Request, Answers, Intake, Refusal)>::visit_generics(&mut declared);
    let body = declared.1.into_values().collect::<Vec<_>>().join("\n\n");
    let whole = format!("{HEAD}\ndeclare namespace Hangar {{\n{body}\n}}");
    let generated: String = whole.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../myomer-cockpit/web/js/hangar/types.d.ts");
    if std::env::var_os("MYOMER_BLESS").is_some_and(|bless| bless == "1") {
        std::fs::write(path, &generated).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(stored == generated, "the hangar's types.d.ts is out of date: run the tests with MYOMER_BLESS=1");
}
