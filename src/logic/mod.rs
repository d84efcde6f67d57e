//! Solving as people do: hints, explanations and ratings.
//!
//! `ladder` lists the techniques in order, and `techniques` and `chains` find them on a `board`.
//! `walk` climbs the ladder as the rating scale prescribes; `advice` climbs it for a player.

mod advice;
mod board;
mod catalogue;
pub(crate) mod cells;
mod chains;
mod deduction;
pub(crate) mod geometry;
mod goal;
mod hint;
mod ladder;
mod name;
mod open;
pub(crate) mod paced;
mod proof;
mod rating;
mod rung;
mod seeker;
mod step;
mod stock;
mod sweep;
mod techniques;
#[cfg(test)]
mod tests;
pub(crate) mod verdict;
mod walk;

pub use catalogue::{Technique, techniques};
pub(crate) use goal::Goal;
pub use hint::Hint;
pub use rating::{Difficulty, Rating};
pub use step::{Area, Candidate, Frame, Highlight, Link, Role, Step};
pub(crate) use sweep::{Swept, sweep};
pub(crate) use walk::{can_deduce, difficulty};

use crate::error::Error;
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::solve::Budget;

/// The next step from the player's entries and marks, for any size and rules.
///
/// A cell without marks counts as having all its candidates. A wrong entry, or marks that lack
/// the right digit, come first. The step is the start of a short way to the next digit, and
/// asking again with `next` always leads to the end.
///
/// ```
/// use lowbit_sudoku::{Budget, Hint, hint};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let Hint::Step { step, .. } = hint(&puzzle.parse()?, &mut Budget::unlimited())? else {
///     panic!("the puzzle is sound and unsolved");
/// };
/// assert_eq!(step.where_to_look, "Look at box 2.");
/// assert_eq!(step.text, "In box 2, an 8 fits only in r1c6.");
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// The puzzle's parts or rules make no sense, or the budget ran out (`GaveUp`).
pub fn hint(puzzle: &Puzzle, budget: &mut Budget) -> Result<Hint, Error> {
    Pace::finish(budget, async |pace| paced::hint(puzzle, pace).await)
}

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
    Pace::finish(budget, async |pace| paced::explain(puzzle, pace).await)
}

/// Like [`explain`], but by the techniques that hints prefer: named patterns before forcing chains.
/// Its hardest step need not be the one that [`rate`] finds.
///
/// # Errors
/// As for [`explain`].
pub fn explain_familiar(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Step>, Error> {
    Pace::finish(budget, async |pace| paced::explain_familiar(puzzle, pace).await)
}

/// Every step that is open at the player's position, one for each technique and result.
///
/// `techniques` limits them to some ids of [`techniques()`]. Without it, the family `last-resort`
/// comes only where nothing else does.
///
/// ```
/// use lowbit_sudoku::{Budget, steps};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let singles = steps(&puzzle.parse()?, Some(&["naked-single"]), &mut Budget::unlimited())?;
/// assert_eq!(singles[0].text, "Only a 5 fits in r5c5: every other digit is ruled out.");
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// As for [`explain`]; or an id is unknown, or an entry or mark is wrong (`InvalidArgument`).
pub fn steps(
    puzzle: &Puzzle,
    techniques: Option<&[&str]>,
    budget: &mut Budget,
) -> Result<Vec<Step>, Error> {
    Pace::finish(budget, async |pace| paced::steps(puzzle, techniques, pace).await)
}

/// The difficulty on the Sudoku Explainer scale. Entries and marks are ignored.
///
/// The scale was made for the classic 9×9. Other sizes and rules are rated by the same steps.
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
/// As for [`explain`].
pub fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating, Error> {
    Pace::finish(budget, async |pace| paced::rate(puzzle, pace).await)
}
