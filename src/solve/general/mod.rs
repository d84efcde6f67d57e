//! The engine for any size and rules, with a bounded worst case.
//!
//! A [`board`] holds the candidates, the constraints [`propagate`], and a search guesses where
//! that runs dry: [`backtrack`] for boxes alone up to 9×9, and `learn` for everything else.

mod backtrack;
mod board;
mod candidate;
mod geometry;
#[cfg(feature = "full")]
mod learn;
mod meter;
mod propagate;
mod strategy;
mod weights;

use super::answer::Progress;
use super::budget::Budget;
use crate::constraint::Layout;
use crate::grid::DigitSet;
use backtrack::Backtracker;
use meter::Meter;
use strategy::Strategy;

/// A resumable search that yields every solution once, in an order that no budget changes.
pub(crate) struct General {
    strategy: Box<dyn Strategy>,
    meter: Meter,
}

impl General {
    /// `allowed` holds, per cell, the digits that it may take. See also [`needs_full`].
    pub fn new(layout: &Layout, allowed: &[DigitSet]) -> General {
        #[cfg(feature = "full")]
        if needs_full(layout) {
            return General::with(learn::Learner::new(layout, allowed));
        }
        General::with(Backtracker::new(layout, allowed))
    }

    fn with(strategy: impl Strategy + 'static) -> General {
        General { strategy: Box::new(strategy), meter: Meter::default() }
    }

    /// Searches on to the next solution.
    pub fn advance(&mut self, budget: &mut Budget) -> Progress {
        while self.meter.settle(budget) {
            let progress = self.strategy.step();
            self.meter.charge(self.strategy.take_work());
            if let Some(progress) = progress {
                return progress;
            }
        }
        Progress::Paused
    }
}

/// Whether these rules take the search that learns, which comes with the `full` feature. The choice
/// rests on the rules alone, so that every build finds the same solutions in the same order.
pub(crate) fn needs_full(layout: &Layout) -> bool {
    layout.size > 9 || !layout.has_boxes_only()
}
