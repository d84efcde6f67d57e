//! Hints, which start where the player is.

use super::board::Board;
use super::geometry::{Geometry, with_geometry};
use super::techniques::trial;
use super::{Candidate, Step, advice, gave_up};
use crate::{Budget, Cell, Diagnosis, DigitSet, Error, Grid, Puzzle, Search, Status, diagnose};
use serde::Serialize;

/// What to tell a player who is stuck.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Hint {
    /// A step to take.
    #[non_exhaustive]
    Step {
        /// The step.
        step: Box<Step>,
        /// The puzzle with the step applied to its entries and marks.
        next: Box<Puzzle>,
    },
    /// The puzzle has no solution or several, or the player has made a mistake.
    #[non_exhaustive]
    Problem {
        /// What is wrong.
        diagnosis: Box<Diagnosis>,
    },
    /// Every cell has its right digit.
    Solved,
}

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
    let answer = Search::new(puzzle)?.verdict(budget);
    match (answer.status, answer.solution) {
        (Status::Unknown, _) => Err(gave_up()),
        (Status::Unique, Some(solution)) if !has_mistake(puzzle, &solution) => {
            with_geometry!(puzzle, |geometry| advise(geometry, puzzle, &solution, budget))
        }
        _ => Ok(Hint::Problem { diagnosis: Box::new(diagnose(puzzle, budget)?) }),
    }
}

/// A given hides an entry in its cell, and either hides the marks.
fn has_mistake(puzzle: &Puzzle, solution: &Grid) -> bool {
    solution.filled().filter(|&(cell, _)| puzzle.givens.get(cell).is_none()).any(|(cell, digit)| {
        match puzzle.entries.as_ref().and_then(|entries| entries.get(cell)) {
            Some(entry) => entry != digit,
            None => marks_of(puzzle, cell).is_some_and(|marks| !marks.contains(digit)),
        }
    })
}

pub(super) fn marks_of(puzzle: &Puzzle, cell: Cell) -> Option<DigitSet> {
    puzzle.marks.as_ref().map(|marks| marks[cell.index()]).filter(|marks| !marks.is_empty())
}

fn advise<const W: usize>(
    geometry: &Geometry<W>,
    puzzle: &Puzzle,
    solution: &Grid,
    budget: &mut Budget,
) -> Result<Hint, Error> {
    let mut board = players_board(geometry, puzzle);
    if board.open.is_empty() {
        return Ok(Hint::Solved);
    }
    let told = advice::next_step(&board, budget)?.or_else(|| trial::step(&board, solution));
    let Some(told) = told else { return Ok(Hint::Solved) };
    board.apply(&told.deduction);

    let (mut next, size) = (puzzle.clone(), geometry.size);
    if let Some(Candidate { cell, digit }) = told.deduction.placement {
        next.entries.get_or_insert_with(|| Grid::blank(size)).set(cell, Some(digit));
        if let Some(marks) = &mut next.marks {
            marks[cell.index()] = DigitSet::EMPTY;
            geometry.peers(cell).into_iter().for_each(|peer| marks[peer.index()].remove(digit));
        }
    }
    // A cell that loses a candidate gets its marks written out, or the loss would be forgotten.
    for Candidate { cell, .. } in &told.deduction.eliminations {
        let marks = next.marks.get_or_insert_with(|| vec![DigitSet::EMPTY; size * size]);
        marks[cell.index()] = board.of(*cell);
    }
    Ok(Hint::Step { step: Box::new(told.step), next: Box::new(next) })
}

/// The position that the player's entries and marks describe.
pub(super) fn players_board<'a, const W: usize>(
    geometry: &'a Geometry<W>,
    puzzle: &'a Puzzle,
) -> Board<'a, W> {
    let mut board = Board::new(geometry, puzzle);
    for cell in board.open {
        if let Some(entry) = puzzle.entries.as_ref().and_then(|entries| entries.get(cell)) {
            board.place(cell, entry);
        } else if let Some(marks) = marks_of(puzzle, cell) {
            board.restrict(cell, marks);
        }
    }
    board
}
