//! The designs that are built in.

use std::sync::OnceLock;

use myomer::Design;

const NAMES: [&str; 2] = ["black-hawk", "mad-cat"];
const FILES: [&str; NAMES.len()] =
    [include_str!("../stock/black-hawk.toml"), include_str!("../stock/mad-cat.toml")];

/// The names of the built-in designs.
pub fn stock_names() -> &'static [&'static str] {
    &NAMES
}

/// The built-in design of this name, in any letter case.
pub fn stock(name: &str) -> Option<Design> {
    static DESIGNS: [OnceLock<Design>; NAMES.len()] = [const { OnceLock::new() }; NAMES.len()];
    let at = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?;
    let read = || crate::design_file::read(FILES[at], NAMES[at]).expect("the stock is valid").design;
    Some(DESIGNS[at].get_or_init(read).clone())
}
