//! The lab through its public API. Figures are held against the simulation itself, and no fight's result is pinned.

mod collect;
mod duel;
mod figures;
mod heat_fit;
mod rating;
mod reports;
mod samples;
mod tune;
mod wins;
