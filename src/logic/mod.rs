//! Solving as people do: hints, explanations and ratings.
//!
//! `ladder` lists the techniques in order, and `techniques` and `chains` find them on a `board`.
//! `walk` climbs the ladder as the rating scale prescribes; `advice` climbs it for a player.

mod advice;
mod board;
mod cells;
mod chains;
mod deduction;
mod geometry;
mod hint;
mod ladder;
mod proof;
mod rating;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use cells::{NARROW, WIDE};
pub(crate) use geometry::{Geometry, with_geometry};
pub use hint::{Hint, hint};
pub use rating::{Difficulty, Rating};
pub use step::{Area, Candidate, Highlight, Link, Role, Step};
pub(crate) use walk::{can_deduce, difficulty};

use crate::{Budget, Error, ErrorCode, Grid, Puzzle, Search, Status};
use board::Board;

/// Every step from the givens to the solution, always the easiest first, for any size and rules.
///
/// Entries and marks are ignored. Where the techniques run out, a step is a "Trial".
///
/// ```
/// use lowbit_sudoku::{Budget, explain};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let steps = explain(&puzzle.parse()?, &mut Budget::unlimited())?;
/// assert_eq!(steps.len(), 51);
/// assert_eq!(steps[0].technique, "Hidden Single");
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// The puzzle has no solution or several (`NotUnique`), its parts or rules make no sense, or the
/// budget ran out (`GaveUp`).
pub fn explain(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Step>, Error> {
    let solution = only_solution(puzzle, "explained", budget)?;
    with_geometry!(puzzle, |geometry| walk::explain(
        Board::new(geometry, puzzle),
        &solution,
        budget
    ))
}

/// The difficulty of a classic 9×9 on the Sudoku Explainer scale. Entries and marks are ignored.
///
/// ```
/// use lowbit_sudoku::{Budget, Difficulty, rate};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let rating = rate(&puzzle.parse()?, &mut Budget::unlimited())?;
/// assert_eq!((rating.rating, rating.difficulty), (1.2, Difficulty::Easy));
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// The puzzle has another size or other rules (`Unsupported`), it has no solution or several
/// (`NotUnique`), or the budget ran out (`GaveUp`).
pub fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Error> {
    if !puzzle.is_classic() {
        let message = "Only a classic 9×9 puzzle has a rating: the scale knows no other.";
        return Err(Error::new(ErrorCode::Unsupported, message));
    }
    only_solution(puzzle, "rated", budget)?;
    walk::rate(Board::new(Geometry::classic(), puzzle), budget)
}

fn only_solution(puzzle: &Puzzle, purpose: &str, budget: &mut Budget) -> Result<Grid, Error> {
    let answer = Search::new(puzzle)?.verdict(budget);
    let solutions = match (answer.status, answer.solution) {
        (Status::Unique, Some(solution)) => return Ok(solution),
        (Status::Unknown, _) => return Err(gave_up()),
        (Status::Multiple, _) => "several solutions",
        _ => "no solution",
    };
    let message = format!("The puzzle has {solutions}, so it cannot be {purpose}.");
    Err(Error::new(ErrorCode::NotUnique, message))
}

/// Takes `nodes` from the budget. If it has fewer, that empties it and fails.
pub(crate) fn pay(budget: &mut Budget, nodes: u64) -> Result<(), Error> {
    let left = budget.left().checked_sub(nodes);
    *budget = Budget::new(left.unwrap_or(0));
    left.map(drop).ok_or_else(gave_up)
}

pub(crate) fn gave_up() -> Error {
    Error::new(ErrorCode::GaveUp, "The budget ran out before the work was done.")
}
