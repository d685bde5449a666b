//! Myomer as a C library: `libmyomer_c`, shared and static, with the header `include/myomer.h`.
//!
//! Each module is a thin skin over one part of the `myomer` crate. `status` stops panics and keeps the last
//! message, and `memory` holds all that reads or writes through a raw pointer.
//!
//! # Safety
//!
//! Every function has the one contract that heads the header: a pointer is null or valid for the size given
//! with it, text ends in a NUL, and no object is used after it is freed or by two threads at once.

#![allow(unsafe_code, clippy::missing_safety_doc)]

pub mod commands;
pub mod design;
pub mod events;
pub mod mech;
mod memory;
pub mod readings;
pub mod replication;
pub mod snapshots;
pub mod status;

use std::ffi::c_char;

/// Stands for no part, or for no shooter.
pub const MYOMER_NONE: u32 = 0xFFFF_FFFF;

/// The library's release, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn myomer_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Rises whenever the same inputs would give other results. Digests and replicant updates hold within one.
#[unsafe(no_mangle)]
pub extern "C" fn myomer_model_version() -> u32 {
    myomer::MODEL_VERSION
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    #[test]
    fn the_header_is_current() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        let config = cbindgen::Config::from_file(folder.join("cbindgen.toml")).unwrap();
        let bindings = cbindgen::Builder::new().with_config(config).with_src(folder.join("src/lib.rs"));
        let (mut current, header) = (Vec::new(), folder.join("include/myomer.h"));
        bindings.generate().unwrap().write(&mut current);
        if std::env::var_os("MYOMER_BLESS").is_some() {
            std::fs::write(&header, &current).unwrap();
        }
        let stored = std::fs::read_to_string(header).unwrap().replace("\r\n", "\n");
        assert!(stored.as_bytes() == current, "renew the header: MYOMER_BLESS=1 cargo test -p myomer-c");
    }
}
