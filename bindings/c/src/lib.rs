//! Myomer as a C library: `libmyomer_c`, shared and static, with the header `include/myomer.h`.
//!
//! Each module is a thin skin over one part of the `myomer` crate, or over the arena's bots. `status` stops panics and keeps the last
//! message, and `memory` holds all that reads or writes through a raw pointer.
//!
//! # Safety
//!
//! Every function has the one contract that heads the header: a pointer is null or valid for the size given
//! with it, text ends in a NUL, and no object is used after it is freed or by two threads at once.

#![allow(unsafe_code, clippy::missing_safety_doc)]

pub mod advice;
pub mod bots;
pub mod catalogue;
pub mod clock;
pub mod commands;
pub mod design;
pub mod equipment;
pub mod events;
pub mod keys;
pub mod mech;
mod memory;
pub mod parts;
pub mod readings;
pub mod replication;
pub mod setup;
pub mod shots;
pub mod snapshots;
pub mod status;
pub mod streams;
pub mod terrain;
pub mod world;

use std::ffi::c_char;

/// Stands for no part, or for no shooter.
pub const MYOMER_NONE: u32 = 0xFFFF_FFFF;
/// The rate at which a mech steps.
pub const MYOMER_TICKS_PER_SECOND: u32 = 60;
const _: () = assert!(MYOMER_TICKS_PER_SECOND == myomer::TICKS_PER_SECOND);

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
