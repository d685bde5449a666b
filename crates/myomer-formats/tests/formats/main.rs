//! Tests of the crate through its public calls.

mod bad_input;
mod construction;
mod docs;
mod edits;
mod frozen;
mod limits;
mod loading;
#[path = "../../../../tests/manual.rs"]
mod manual;
mod own_gear;
mod refit;
mod refit_sequences;
mod rewrite;
mod round_trip;
mod sample;
mod schema;
mod stream;
mod zips;
