//! The kinds of mission, and the levels of difficulty.

use myomer::words;

words! {
    /// Whether a mission teaches or tests.
    #[derive(Default)]
    pub enum MissionKind {
        /// One pilot is told what to do, step by step.
        Lesson = "lesson",
        /// Any number of pilots are given a task.
        #[default]
        Mission = "mission",
    }
}

words! {
    /// How hard a mission is made. What each level changes is up to its file.
    #[derive(Default)]
    pub enum Difficulty {
        /// For a pilot who has just left the course.
        Easy = "easy",
        /// The default.
        #[default]
        Normal = "normal",
        /// For an old hand, or for friends together.
        Hard = "hard",
    }
}
