//! The engine for any size and rules, with a bounded worst case.
//!
//! A [`board`] holds the candidates, the constraints [`propagate`], and a search guesses where
//! that runs dry: [`backtrack`] for boxes alone up to 9×9, and `learn` for everything else. Variants
//! up to 9×9 go first to `compact`, which has tables of its own. [`plan`] chooses.

mod backtrack;
mod board;
mod candidate;
#[cfg(feature = "full")]
mod compact;
mod explorer;
mod geometry;
#[cfg(feature = "full")]
mod learn;
mod meter;
mod plan;
mod propagate;
#[cfg(feature = "full")]
mod race;
mod strategy;
mod weights;

use super::answer::Progress;
use super::budget::Budget;
use crate::grid::DigitSet;
pub(crate) use explorer::Explorer;
use meter::Meter;
pub(crate) use plan::Plan;
#[cfg(not(feature = "full"))]
pub(crate) use plan::needs_full;
use strategy::Strategy;

/// A resumable search that yields every solution once, in an order that no budget changes.
pub(crate) struct General {
    strategy: Box<dyn Strategy>,
    meter: Meter,
}

impl General {
    /// `allowed` holds, per cell, the digits that it may take.
    pub fn new(plan: Plan, allowed: &[DigitSet]) -> General {
        General { strategy: plan.start(allowed), meter: Meter::default() }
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
