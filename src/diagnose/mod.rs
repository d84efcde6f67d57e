//! Says what is wrong with a puzzle: clashes, a conflict and its repairs, several solutions, or a
//! player's mistakes.

mod clash;
mod conflict;
mod likelihood;
mod message;
mod possible;
mod repair;
mod trials;

pub use clash::Clash;
pub use repair::{Edit, Repair, Slip};

use crate::{Budget, Cell, Count, DigitSet, Error, Grid, Layout, Puzzle, Search, Status};
use serde::Serialize;
use trials::Trials;

/// What is wrong with a puzzle, if anything is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions the puzzle has.
    pub status: Status,
    /// The finding in a few sentences, the verdict first. It names no digit of a sound solution.
    pub message: String,
    /// Each digit that the givens repeat where a rule forbids it.
    pub clashes: Vec<Clash>,
    /// With no solution: every single slip whose undoing leaves exactly one, likeliest first.
    pub repairs: Vec<Repair>,
    /// With no solution: givens that cannot all hold, though they can without any one of them.
    pub conflict: Vec<Cell>,
    /// Per cell, the digits that some solution has there.
    pub possible: Vec<DigitSet>,
    /// The player's entries that no solution has.
    pub wrong_entries: Vec<Cell>,
    /// The cells whose pencil marks have lost the right digit.
    pub wrong_marks: Vec<Cell>,
    /// The number of solutions, counted up to 1,000.
    pub count: Count,
    /// Two of the solutions, where there are several.
    pub solutions: Vec<Grid>,
    /// False if the budget or the limit on work ended a search. What is listed is still true, but
    /// the lists may be short and the conflict larger than it need be.
    pub complete: bool,
}

/// Finds out what is wrong with `puzzle`. Clashes are found even with no budget at all.
///
/// ```
/// use lowbit_sudoku::{Budget, diagnose};
///
/// let typed = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..49";
/// let diagnosis = diagnose(&typed.parse()?, &mut Budget::unlimited())?;
/// assert!(diagnosis.message.starts_with("No solution. If r9c8 were"));
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// The rules make no sense, or a part of the puzzle does not fit its size.
pub fn diagnose(puzzle: &Puzzle, budget: &mut Budget) -> Result<Diagnosis, Error> {
    let mut search = Search::new(puzzle)?;
    let layout = Layout::new(puzzle.size(), &puzzle.rules)?;
    let mut diagnosis = Diagnosis {
        status: Status::None,
        message: String::new(),
        clashes: clash::find(&puzzle.givens, &layout),
        repairs: Vec::new(),
        conflict: Vec::new(),
        possible: vec![DigitSet::EMPTY; puzzle.givens.values().len()],
        wrong_entries: Vec::new(),
        wrong_marks: Vec::new(),
        count: Count { count: 0, exact: true },
        solutions: Vec::new(),
        complete: true,
    };
    if diagnosis.clashes.is_empty() {
        possible::find_verdict(&mut search, budget, &mut diagnosis);
    }
    let mut trials = Trials::new(puzzle, budget);
    let mut cause = None;
    match diagnosis.status {
        Status::None => cause = explain_failure(puzzle, &layout, &mut trials, &mut diagnosis),
        Status::Unknown => trials.is_complete = false,
        Status::Unique | Status::Multiple => {
            possible::find_rest(puzzle, &mut search, &mut trials, &mut diagnosis);
        }
    }
    diagnosis.complete = trials.is_complete;
    diagnosis.message = message::of(&diagnosis, puzzle, cause);
    Ok(diagnosis)
}

/// Finds the conflict and the repairs. Returns the cause in words, if it is not in the givens.
fn explain_failure(
    puzzle: &Puzzle,
    layout: &Layout,
    trials: &mut Trials,
    diagnosis: &mut Diagnosis,
) -> Option<&'static str> {
    let mut cause = None;
    // Pencil marks repeat the givens, and would hide which of those are at fault.
    if let Some(candidates) = trials.puzzle.candidates.take() {
        let answer = trials.answer(&puzzle.givens);
        if answer.status != Status::None {
            trials.puzzle.candidates.clone_from(&puzzle.candidates);
            cause =
                Some("The givens are sound, but the candidates have lost a digit that is needed.");
        }
        for (cell, digit) in answer.solution.iter().flat_map(Grid::filled) {
            if answer.status == Status::Unique && !candidates[cell.index()].contains(digit) {
                diagnosis.wrong_marks.push(cell);
            }
        }
    }
    diagnosis.conflict = conflict::find(puzzle, layout, diagnosis.clashes.first(), trials);
    trials.puzzle.candidates.clone_from(&puzzle.candidates);
    diagnosis.repairs = repair::find(puzzle, &diagnosis.conflict, trials);
    cause.or(diagnosis.conflict.is_empty().then_some(match layout.cages.is_empty() {
        true => "No grid obeys these rules, whatever its givens.",
        false => "The cages cannot all hold, whatever the givens: check their sums and cells.",
    }))
}
