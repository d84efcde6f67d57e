//! The step of last resort, which owns up to coming from a search.

use super::prelude::*;
use crate::Grid;
use crate::logic::ladder::TRIAL_RATING;
use crate::logic::proof::Told;

pub const NAME: &str = "Trial";

/// Places the solution's digit in an open cell with the fewest candidates, if any cell is open.
pub fn step<const W: usize>(board: &Board<W>, solution: &Grid) -> Option<Told> {
    let cell = board.open.into_iter().min_by_key(|&cell| board.of(cell).len())?;
    let digit = solution.get(cell)?;
    let deduction = Deduction::placing(cell, digit).named(NAME).plus(TRIAL_RATING);
    Some(Told::new(board, deduction, &|proof| {
        proof.use_cells([cell]);
        let cell_name = proof.cell(cell);
        proof.look_at(&cell_name);
        let rules = if board.puzzle.is_classic() { "" } else { " that hold under these rules" };
        format!(
            "The techniques{rules} have run out, so this step is a trial. With {} in {cell_name}, \
             a search to the end finds no solution. So {}.",
            proof.digits(board.of(cell) - DigitSet::only(digit), "or"),
            proof.outcome()
        )
    }))
}
