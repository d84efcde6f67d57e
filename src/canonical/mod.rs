//! Canonical forms, which are equal exactly for puzzles that are disguises of each other.

mod minlex;
#[cfg(all(test, feature = "full"))]
mod tests;

use crate::error::{Error, ErrorCode};
use crate::grid::{BoxShape, Grid};
use crate::puzzle::Puzzle;

/// The *minlex* form: the least grid that the givens can be turned into, a blank being least.
///
/// The moves are to rename digits, to reorder bands, stacks and the lines inside them, and to
/// transpose. Where boxes are not square, the result's are wider than tall.
///
/// ```
/// let puzzle = "...4 .... .3.. ....".replace(' ', "").parse()?;
/// assert_eq!(lowbit_sudoku::canonical(&puzzle)?.to_string(), ".......1.....2..");
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// `Unsupported`: the puzzle is larger than 9×9, or has candidates or rules beyond boxes.
pub fn canonical(puzzle: &Puzzle) -> Result<Grid, Error> {
    puzzle.check_parts()?;
    let (size, cells) = (puzzle.size(), puzzle.givens.values());
    let is_bare =
        puzzle.rules.are_boxes_only() && puzzle.candidates.is_none() && cells.len() == size * size;
    let shape = puzzle.rules.box_shape.or(BoxShape::usual(size));
    let shape = shape.filter(|shape| is_bare && shape.fits(size));
    let least = match shape.map(|shape| (shape.rows, shape.columns)) {
        Some((2, 2)) => minlex::least::<2, 2>(cells, &[false, true]),
        Some((2, 3)) => minlex::least::<2, 3>(cells, &[false]),
        Some((3, 2)) => minlex::least::<2, 3>(cells, &[true]),
        Some((2, 4)) => minlex::least::<2, 4>(cells, &[false]),
        Some((4, 2)) => minlex::least::<2, 4>(cells, &[true]),
        Some((3, 3)) => minlex::least::<3, 3>(cells, &[false, true]),
        _ => return Err(Error::new(ErrorCode::Unsupported, phrase!("canonical-unsupported"))),
    };
    Grid::new(&least)
}
