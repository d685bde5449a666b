//! A mission as it was played: enough to play it again up to any tick.

use myomer_arena::Arena;

use super::calls::Input;
use super::lineup::Assignment;

pub(super) struct Attempt {
    /// Its name in the lobby's list.
    pub(super) name: Option<String>,
    pub(super) start: Arena,
    /// By tick.
    pub(super) inputs: Vec<Vec<Input>>,
    /// By seat, once it has ended.
    pub(super) crew: Vec<Option<Assignment>>,
    /// The tick at which its last step began, once it has ended.
    pub(super) checkpoint: usize,
}

impl Attempt {
    pub(super) fn new(name: Option<String>, start: Arena) -> Self {
        Self { name, start, inputs: Vec::new(), crew: Vec::new(), checkpoint: 0 }
    }
}
