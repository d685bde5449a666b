//! The lessons and missions that are built in. They are ordinary scenario files, under `missions/`.

use std::collections::BTreeMap;

use super::Scenario;

macro_rules! built_in {
    ($($name:literal),+) => {
        const NAMES: &[&str] = &[$($name),+];
        const FILES: &[&str] = &[$(include_str!(concat!("../../missions/", $name, ".toml"))),+];
    };
}

built_in!(
    "moving",
    "heat",
    "valves",
    "flush",
    "generators",
    "leaks",
    "night",
    "exam",
    "hold-the-pass",
    "limp-home",
    "night-convoy"
);

impl Scenario {
    /// The names of the built-in lessons, in the order of the course, and then of the missions.
    pub fn built_in_names() -> &'static [&'static str] {
        NAMES
    }

    /// The file of the built-in lesson or mission of this name, in any letter case.
    pub fn built_in_text(name: &str) -> Option<&'static str> {
        NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|found| FILES[found])
    }

    /// The built-in lesson or mission of this name, in any letter case.
    pub fn built_in(name: &str) -> Option<Self> {
        let loaded = Self::from_bytes_alone(Self::built_in_text(name)?.as_bytes(), name, BTreeMap::new());
        Some(loaded.expect("the built-in files are valid").scenario)
    }
}
