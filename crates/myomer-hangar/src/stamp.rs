//! Tells whether two designs are the same machine, whatever they are called.

use myomer::Design;
use myomer::design::Key;

pub(crate) fn stamp(design: &Design) -> String {
    format!("{:016x}", renamed(design, "-").hash())
}

/// A name that no design may have leaves it as it is.
pub(crate) fn renamed(design: &Design, name: &str) -> Design {
    let mut blueprint = design.blueprint().clone();
    blueprint.mech.set(Key::Name, name);
    Design::new(blueprint).unwrap_or_else(|_| design.clone())
}
