//! One change to a design, and that change in words.

mod edited;
mod refit;
mod setting;

pub(crate) use edited::Edited;
pub(crate) use refit::Component;
pub(crate) use setting::Edit;
