//! Runs the program as its users do. Each module covers one subcommand or one shared habit.

mod check;
mod import;
mod output;
mod sandbox;
mod show;
mod stream;
mod templates;
