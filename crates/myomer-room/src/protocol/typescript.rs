//! Keeps the pages' types equal to the messages.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::request::Hello;
use super::{Message, PartInfo, Request, Subscription};

const HEAD: &str = "// Generated from myomer-room: MYOMER_BLESS=1 cargo test -p myomer-room typescript\n";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type that has a declaration of its own has a path.
        if T::output_path().is_some() {
            let text = T::docs().unwrap_or_default() + &T::decl(&self.config);
            if self.by_name.insert(T::ident(&self.config), text).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_messages() {
    let mut found = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    found.visit::<Message<'static>>();
    found.visit::<PartInfo<'static>>();
    found.visit::<Hello>();
    found.visit::<Request>();
    found.visit::<Subscription>();
    let lines = found.by_name.values().flat_map(|text| [""].into_iter().chain(text.lines()));
    let generated = lines.fold(HEAD.to_owned(), |text, line| text + line.trim_end() + "\n");

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../myomer-cockpit/web/js/protocol.d.ts");
    if std::env::var_os("MYOMER_BLESS").is_some_and(|bless| bless == "1") {
        std::fs::write(path, &generated).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(stored == generated, "web/js/protocol.d.ts is out of date: run the tests with MYOMER_BLESS=1");
}
