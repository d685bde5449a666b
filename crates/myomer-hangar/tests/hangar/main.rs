//! The hangar as its page uses it: requests and answers in JSON.

mod editing;
mod flights;
mod library;
mod refits;
mod rig;
mod store;
mod trials;
mod typescript;
mod viewer;
