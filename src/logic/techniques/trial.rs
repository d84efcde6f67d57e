//! The step of last resort, which owns up to coming from a search.

use super::prelude::*;
use crate::grid::Grid;
use crate::logic::deduction::Tenths;
use crate::logic::proof::Told;

pub const TRIAL: Name = name!("Trial", "technique-trial");
/// The least that the scale gives beyond our techniques.
pub const RATING: Tenths = 90;

/// Places the solution's digit in an open cell with the fewest candidates, if any cell is open.
pub fn step<const W: usize>(board: &Board<W>, solution: &Grid) -> Option<Told> {
    let cell = board.open.into_iter().min_by_key(|&cell| board.of(cell).len())?;
    let digit = solution.get(cell)?;
    let deduction = Deduction::placing(cell, digit).named(TRIAL).plus(RATING);
    Some(Told::new(board, deduction, &|proof| {
        proof.use_cells([cell]);
        proof.look_at_cell(cell);
        let rules = if board.puzzle.is_classic() { "classic" } else { "other" };
        let digits = proof.digits(board.of(cell) - DigitSet::only(digit));
        proof.so(phrase!("step-trial", rules, digits, cell = proof.cell(cell)))
    }))
}
