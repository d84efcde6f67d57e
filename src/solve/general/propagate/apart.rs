//! Cells that a constraint keeps apart, though they may share no unit.

use crate::constraint::Layout;
use crate::solve::general::board::{Board, Cause, Witness};
use crate::solve::general::candidate::Candidate;
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Apart {
    /// Per cell, the cells that must differ from it. Empty where the rules have no such pair.
    others: Arc<[Vec<u16>]>,
}

impl Apart {
    pub fn new(layout: &Layout) -> Apart {
        let mut others = Vec::new();
        for constraint in layout.constraints.iter().filter(|it| it.keeps_apart()) {
            others.resize(layout.board.slots(), Vec::new());
            for cell in &constraint.cells {
                let mates = constraint.cells.iter().filter(|&mate| mate != cell);
                others[cell.index()].extend(mates.map(|mate| mate.index() as u16));
            }
        }
        Apart { others: others.into() }
    }

    /// Removes the digit from the cells that must differ.
    #[inline(always)]
    pub fn remove_rivals(&self, board: &mut Board, placed: Candidate, witness: &mut impl Witness) {
        for &other in self.others.get(placed.cell()).into_iter().flatten() {
            let rival = Candidate::new(other.into(), placed.digit());
            if board.has(rival) {
                board.remove(rival, Cause::Placed(placed), witness);
            }
        }
    }
}
