//! The four engines, and the choice between them.

mod answer;
mod band;
mod batch;
mod branch;
mod budget;
mod classic;
mod fast;
mod general;
mod node;
mod search;
mod simd;
mod sliced;
#[cfg(test)]
mod tests;
mod triads;

pub use answer::{Answer, Count, Progress, Status};
pub(crate) use band::plain_candidates;
#[cfg(feature = "full")]
pub(crate) use batch::solve_plain_batch;
pub(crate) use batch::solve_plain_while;
pub use budget::Budget;
pub use classic::{SearchEvent, Trace};
pub(crate) use fast::Verdict;
#[cfg(feature = "full")]
pub(crate) use fast::solve_plain;
pub(crate) use general::{Explorer, General, Plan};
pub use search::Search;
pub(crate) use simd::{InstructionSet, Quad, Task, Vector};

use crate::error::Error;
use crate::puzzle::Puzzle;

/// Finds a solution, and whether it is the only one. [`Search`] does the same within a budget.
///
/// ```
/// use lowbit_sudoku::{Status, solve};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let answer = solve(&puzzle.parse()?)?;
/// assert_eq!(answer.status, Status::Unique);
/// assert!(answer.solution.unwrap().to_string().starts_with("534678912"));
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// The rules make no sense, or a part of the puzzle does not fit its size.
pub fn solve(puzzle: &Puzzle) -> Result<Answer, Error> {
    match puzzle.as_bare() {
        Some(givens) => Ok(fast::answer_plain(givens)),
        None => Ok(Search::new(puzzle)?.verdict(&mut Budget::unlimited())),
    }
}
