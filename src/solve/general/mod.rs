//! The engine for any size and rules, with a bounded worst case.
//!
//! A [`board`] holds the candidates, the [`rules`] remove them, and a search guesses where the
//! rules run dry.

mod backtrack;
mod board;
mod meter;
mod rules;
mod weights;

use super::{Budget, Progress};
use crate::grid::{DigitSet, Layout};
use backtrack::Backtracker;
use meter::Meter;

/// A resumable search that yields every solution once, in an order that no budget changes.
pub(crate) struct General {
    search: Backtracker,
    meter: Meter,
}

impl General {
    /// `allowed` holds, per cell, the digits that it may take.
    pub fn new(layout: &Layout, allowed: &[DigitSet]) -> General {
        General { search: Backtracker::new(layout, allowed), meter: Meter::default() }
    }

    /// Searches on to the next solution.
    pub fn advance(&mut self, budget: &mut Budget) -> Progress {
        while self.meter.settle(budget) {
            let progress = self.search.step();
            self.meter.charge(self.search.take_work());
            if let Some(progress) = progress {
                return progress;
            }
        }
        Progress::Paused
    }
}

/// Whether these rules need the `full` feature.
#[cfg_attr(feature = "full", allow(dead_code))]
pub(crate) fn needs_full(layout: &Layout) -> bool {
    !layout.cages.is_empty()
}
