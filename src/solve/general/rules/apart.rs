//! Two cells differ though they share no unit: anti-knight, anti-king, and the cells of a cage.

use crate::grid::Layout;
use crate::solve::general::board::{Board, Candidate, Cause, Witness};

pub(super) struct Apart {
    /// Per cell, the cells that must differ from it. Empty where the rules have no such pair.
    others: Vec<Vec<u16>>,
}

impl Apart {
    pub fn new(layout: &Layout) -> Apart {
        if layout.apart.is_empty() && layout.cages.is_empty() {
            return Apart { others: Vec::new() };
        }
        let mut others = vec![Vec::new(); layout.size * layout.size];
        for &(a, b, _) in &layout.apart {
            others[a.index()].push(b.index() as u16);
            others[b.index()].push(a.index() as u16);
        }
        for cage in &layout.cages {
            for cell in &cage.cells {
                let mates = cage.cells.iter().filter(|&mate| mate != cell);
                others[cell.index()].extend(mates.map(|mate| mate.index() as u16));
            }
        }
        Apart { others }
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
