//! A cell holds one digit, and a unit holds each digit once.

use crate::grid::bits;
use crate::solve::general::board::{Board, Cause, Witness};
use crate::solve::general::candidate::Candidate;

/// Removes the other digits of the cell, and the digit from the rest of the cell's units.
#[inline(always)]
pub(super) fn remove_rivals(board: &mut Board, placed: Candidate, witness: &mut impl Witness) {
    let (cell, digit, cause) = (placed.cell(), placed.digit(), Cause::Placed(placed));
    for other in bits(board.options(cell) & !(1 << digit)) {
        board.remove(Candidate::new(cell, other), cause, witness);
    }
    let mut number = 0;
    while let Some(seat) = board.geometry.seat(cell, number) {
        for place in bits(board.options(usize::from(seat.needs) + digit) & !(1 << seat.place)) {
            board.remove(Candidate::new(board.geometry.member(seat, place), digit), cause, witness);
        }
        number += 1;
    }
}
