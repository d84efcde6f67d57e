//! What a search works out from the rules alone, and which way to search suits them.

use super::backtrack::Backtracker;
use super::board::Board;
use super::geometry::Geometry;
use super::propagate::Propagators;
use super::strategy::Strategy;
#[cfg(feature = "full")]
use super::{
    compact::{Compact, Network},
    learn::Learner,
    propagate::Filters,
    race::Race,
};
use crate::constraint::Layout;
use crate::grid::DigitSet;
#[cfg(feature = "full")]
use std::sync::Arc;

/// The work of the compact search, some 50 ms, before the one that learns joins it for a 16th.
#[cfg(feature = "full")]
const COMPACT_ALONE: (i64, [i64; 2]) = (5_000_000, [15, 1]);
/// The same for the backtracker on pencil marks, some 3 ms, before the compact search takes over.
#[cfg(feature = "full")]
const BACKTRACKER_ALONE: (i64, [i64; 2]) = (300_000, [1, 15]);

/// A copy is cheap, so one plan serves many searches under the same rules.
#[derive(Clone)]
pub(crate) struct Plan(Tables);

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a search has one, and soon takes it apart")]
enum Tables {
    Backtracking(Geometry, Propagators),
    #[cfg(feature = "full")]
    Learning(Geometry, Propagators, Filters),
    #[cfg(feature = "full")]
    Compact(Arc<Network>, Arc<Layout>),
    #[cfg(feature = "full")]
    PencilMarks(Arc<Layout>),
}

impl Plan {
    /// The fastest way for these rules. See also [`needs_full`].
    pub fn fastest(layout: Layout) -> Plan {
        #[cfg(feature = "full")]
        match (layout.size, needs_full(&layout), layout.board.corners.len()) {
            (..=9, true, 1) => {
                return Plan(Tables::Compact(Network::new(&layout).into(), layout.into()));
            }
            (9, false, _) => return Plan(Tables::PencilMarks(layout.into())),
            _ => {}
        }
        Plan::steady(&layout)
    }

    /// The way whose order of solutions, and whose cost in nodes, decide the puzzle of a seed.
    pub fn steady(layout: &Layout) -> Plan {
        let (geometry, rules) = (Geometry::new(layout), Propagators::new(layout));
        #[cfg(feature = "full")]
        if needs_full(layout) {
            let filters = Filters::new(layout, &geometry);
            return Plan(Tables::Learning(geometry, rules, filters));
        }
        Plan(Tables::Backtracking(geometry, rules))
    }

    /// `allowed` holds, per cell, the digits that it may take.
    pub(super) fn start(self, allowed: &[DigitSet]) -> Box<dyn Strategy> {
        match self.0 {
            Tables::Backtracking(geometry, rules) => {
                Box::new(Backtracker::new(Board::new(geometry, allowed), rules))
            }
            #[cfg(feature = "full")]
            Tables::Learning(geometry, rules, filters) => {
                Box::new(Learner::new(Board::new(geometry, allowed), rules, filters))
            }
            #[cfg(feature = "full")]
            Tables::Compact(network, layout) => {
                let (first, allowed) = (Box::new(Compact::new(network, allowed)), allowed.to_vec());
                let second = Box::new(move || Plan::steady(&layout).start(&allowed));
                Box::new(Race::new(first, COMPACT_ALONE, second))
            }
            #[cfg(feature = "full")]
            Tables::PencilMarks(layout) => {
                let (first, allowed) = (Plan::steady(&layout).start(allowed), allowed.to_vec());
                let second = Box::new(move || {
                    Box::new(Compact::new(Network::new(&layout).into(), &allowed)) as _
                });
                Box::new(Race::new(first, BACKTRACKER_ALONE, second))
            }
        }
    }
}

/// Whether these rules take a search that comes with the `full` feature. Under the others every
/// build finds the same solutions in the same order, but for pencil marks that take it milliseconds.
pub(crate) fn needs_full(layout: &Layout) -> bool {
    layout.size > 9 || !layout.has_boxes_only()
}
