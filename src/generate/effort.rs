//! When to say that a recipe cannot be met. It counts nodes, so the answer is the same everywhere.

use crate::pace::Pace;

/// About a second of work.
const NODES: u64 = 1_500_000;
/// One attempt on a large grid may take that long.
const FEWEST_ATTEMPTS: u32 = 4;

pub(super) struct Effort<'a> {
    pace: &'a Pace,
    /// What will be left of the budget when the effort has been made.
    until: u64,
    attempts: u32,
}

impl<'a> Effort<'a> {
    pub fn new(pace: &'a Pace) -> Effort<'a> {
        Effort::of(NODES, pace)
    }

    pub fn of(nodes: u64, pace: &'a Pace) -> Effort<'a> {
        Effort { pace, until: pace.left().saturating_sub(nodes), attempts: 0 }
    }

    pub fn allows_another(&mut self) -> bool {
        self.attempts += 1;
        self.attempts <= FEWEST_ATTEMPTS || self.pace.left() >= self.until
    }
}
