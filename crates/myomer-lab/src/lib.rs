//! Many runs of the real simulation, turned into figures, advice and reports.
//!
//! [`rate`] says what a design is worth in a fight, [`analyse`] explains it, [`tune`] improves it, and a [`Contest`]
//! settles a duel or a round robin.
//! Long calls take a [`Job`], which sets the threads, reports progress and cancels.
//! No result depends on the number of threads.
//!
//! ```
//! use myomer_lab::{Contest, DuelOptions, Job, LabOptions};
//!
//! let black_hawk = myomer_formats::stock("black-hawk").unwrap();
//! let analysis = myomer_lab::analyse(&black_hawk, &LabOptions::default())?;
//! println!("It rates {:.0}. {}", analysis.strength.rating, analysis.bottleneck.why);
//!
//! let mut options = DuelOptions::default();
//! options.runs = Some(4);
//! let mad_cat = myomer_formats::stock("mad-cat").unwrap();
//! let result = Contest::new(vec![black_hawk, mad_cat], options)?.run(Job::new())?;
//! assert_eq!(result.wins[0] + result.wins[1] + result.draws, 4);
//! # Ok::<(), myomer_lab::Error>(())
//! ```
//!
//! # Layout
//!
//! `rig` works the triggers of a mech that is alone. `rating` uses it to estimate a fight, and `lab` to read the
//! mech's gauges under steady fire. `duel` numbers, plays and counts fights. `tune` searches wirings and trades,
//! and `heat_fit` scales a design's heat.
//! [`report`] draws pages, and `tables` words results for them and for the terminal. `collect` loads many designs,
//! and `job` runs work, on threads or without.

#![forbid(unsafe_code)]

mod collect;
mod duel;
mod error;
mod heat_fit;
mod job;
mod lab;
mod rating;
pub mod report;
mod rig;
#[doc(hidden)]
pub mod tables;
mod text;
mod tune;

#[doc(hidden)]
pub use collect::Sources;
pub use collect::{Found, collect};
pub use duel::{
    Batch, Contest, DeathCount, DuelOptions, DuelResult, Ending, Fight, KillTimes, Pairing, Standing,
};
pub use error::Error;
pub use heat_fit::{HeatChange, HeatFit, HeatTimes, fit_heat};
pub use job::{Job, Progress};
#[doc(hidden)]
pub use lab::analyse_together;
pub use lab::{
    Analysis, BodyFigures, Bottleneck, BottleneckKind, Figures, GroupFigures, Losses, RangePoint,
    WeaponFigures, analyse, analyse_all,
};
pub use rating::{Strength, rate};
pub use rig::{LabOptions, Pattern};
pub use tune::{Aim, Change, Marks, Setting, TuneOptions, Tuning, tune, tune_against};
