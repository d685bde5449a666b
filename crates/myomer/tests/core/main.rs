//! The core, tested through its public API. `bed` is the test bed, and `reference` a second, plain model.

mod bed;
mod random;
mod reference;

mod advice;
mod agreement;
mod carrying;
mod commands;
mod damage;
mod devices;
mod engineer;
mod experience;
mod faults;
mod fidelity;
mod forecast;
mod hills;
mod jumping;
mod kinds;
mod messages;
mod panels;
mod properties;
mod readings;
mod replication;
mod shots;
mod snapshots;
mod warnings;
mod world;
