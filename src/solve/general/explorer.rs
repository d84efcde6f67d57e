//! The propagators without a search, for those who walk the tree in an order of their own.

use super::board::{Board, Cause, Witness};
use super::candidate::Candidate;
use super::geometry::Geometry;
use super::meter::WORK_PER_NODE;
#[cfg(feature = "full")]
use super::propagate::Filters;
use super::propagate::Propagators;
use crate::constraint::Layout;
use crate::grid::DigitSet;

/// A board that can go back to any position that it has had.
pub(crate) struct Explorer {
    board: Board,
    rules: Propagators,
    #[cfg(feature = "full")]
    filters: Filters,
    changed: Changed,
}

/// The cells that the filters have not heard of.
struct Changed(Vec<usize>);

impl Witness for Changed {
    fn removed(&mut self, candidate: Candidate, _: Cause) {
        self.0.push(candidate.cell());
    }
}

impl Explorer {
    /// `None` if the puzzle fails at once.
    pub fn new(layout: &Layout, allowed: &[DigitSet]) -> Option<Explorer> {
        let geometry = Geometry::new(layout);
        let mut explorer = Explorer {
            #[cfg(feature = "full")]
            filters: Filters::new(layout, &geometry),
            board: Board::new(geometry, allowed),
            rules: Propagators::new(layout),
            changed: Changed(Vec::new()),
        };
        explorer.propagate().then_some(explorer)
    }

    /// All that [`go_to`](Explorer::go_to) needs to come back here. Its length never changes.
    pub fn position(&self) -> &[u32] {
        self.board.words()
    }

    pub fn go_to(&mut self, position: &[u32]) {
        self.board.set_words(position);
        #[cfg(feature = "full")]
        self.filters.rest();
        self.changed.0.clear();
    }

    /// Per slot of the board, its digits.
    pub fn candidates(&self) -> Vec<DigitSet> {
        let digits = |cell| DigitSet::from_bits(self.board.options(cell));
        (0..self.board.geometry.cells).map(digits).collect()
    }

    /// Per need, its options, or 0 if it is met. The first needs are the cells, with their digits.
    pub fn open_options(&self) -> impl Iterator<Item = u32> {
        self.board.open_options()
    }

    /// Takes an option of an open need, with all that follows. False at a dead end.
    pub fn choose(&mut self, need: usize, option: usize) -> bool {
        let candidate = self.board.geometry.candidate(need, option);
        self.rules.place(&mut self.board, candidate, Cause::Choice, &mut self.changed);
        self.propagate()
    }

    /// The whole nodes of work since the last call.
    pub fn take_nodes(&mut self) -> u64 {
        let nodes = self.board.work / WORK_PER_NODE;
        self.board.work %= WORK_PER_NODE;
        nodes as u64
    }

    fn propagate(&mut self) -> bool {
        let is_alive = self.rules.place_singles(&mut self.board, &mut self.changed).is_ok();
        #[cfg(feature = "full")]
        if is_alive {
            let Explorer { board, rules, filters, changed } = self;
            loop {
                changed.0.drain(..).for_each(|cell| filters.wake(cell));
                match filters.apply_next(board, changed) {
                    Ok(true) if rules.place_singles(board, changed).is_ok() => {}
                    Ok(false) => return true,
                    Ok(true) | Err(_) => return false,
                }
            }
        }
        is_alive
    }
}
