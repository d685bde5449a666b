//! Objectives and triggers, and the lessons and missions that are built in.

mod course;
mod pupil;
mod reading;
mod rules;
