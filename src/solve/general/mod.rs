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
mod plan;
mod propagate;
mod strategy;
mod weights;

use super::answer::Progress;
use super::budget::Budget;
use crate::constraint::Layout;
use crate::grid::DigitSet;
use backtrack::Backtracker;
use board::Board;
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
    /// `allowed` holds, per cell, the digits that it may take. See also `needs_full`.
    pub fn new(layout: &Layout, allowed: &[DigitSet]) -> General {
        General::planned(Plan::new(layout), allowed)
    }

    pub fn planned(plan: Plan, allowed: &[DigitSet]) -> General {
        let board = Board::new(plan.geometry, allowed);
        #[cfg(feature = "full")]
        if let Some(filters) = plan.filters {
            return General::with(learn::Learner::new(board, plan.rules, filters));
        }
        General::with(Backtracker::new(board, plan.rules))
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
