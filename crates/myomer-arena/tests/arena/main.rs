//! Plays scenarios through the public API.

mod bed;
mod bots;
mod conformance;
mod determinism;
mod equipment;
mod ground;
mod heightmaps;
mod joining;
mod missions;
mod pilots;
mod recordings;
mod routes;
mod scenarios;
mod shooting;
mod sight;
mod tactics;
mod teams;
mod walking;
mod world;
