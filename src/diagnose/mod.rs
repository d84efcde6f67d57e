//! Says what is wrong with a puzzle: clashes, a conflict and its repairs, several solutions, or a
//! player's mistakes.

mod clash;
mod conflict;
mod diagnosis;
mod likelihood;
mod message;
mod possible;
mod repair;
mod trials;

pub use diagnosis::{Clash, Diagnosis, Edit, Repair, Slip};

use crate::error::Error;
use crate::grid::{DigitSet, Grid, Layout, Puzzle};
use crate::pace::Pace;
use crate::solve::{Budget, Count, Search, Status};
use crate::words::Phrase;
use trials::Trials;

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
    Pace::finish(budget, async |pace| paced(puzzle, pace).await)
}

/// [`diagnose`], in slices.
pub(crate) async fn paced(puzzle: &Puzzle, pace: &Pace) -> Result<Diagnosis, Error> {
    let mut search = Search::new(puzzle)?;
    let layout = Layout::new(puzzle.size(), &puzzle.rules)?;
    let mut diagnosis = Diagnosis {
        status: Status::None,
        message: String::new(),
        phrase: Phrase::default(),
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
        possible::find_verdict(&mut search, pace, &mut diagnosis).await;
    }
    let mut trials = Trials::new(puzzle, pace);
    let mut cause = None;
    match diagnosis.status {
        Status::None => cause = explain_failure(puzzle, &layout, &mut trials, &mut diagnosis).await,
        Status::Unknown => trials.is_complete = false,
        Status::Unique | Status::Multiple => {
            possible::find_rest(puzzle, &mut search, &mut trials, &mut diagnosis).await;
        }
    }
    diagnosis.complete = trials.is_complete;
    diagnosis.phrase = message::of(&diagnosis, puzzle, cause);
    diagnosis.message = diagnosis.phrase.english();
    Ok(diagnosis)
}

/// Finds the conflict and the repairs. Returns the cause in words, if it is not in the givens.
async fn explain_failure(
    puzzle: &Puzzle,
    layout: &Layout,
    trials: &mut Trials<'_>,
    diagnosis: &mut Diagnosis,
) -> Option<Phrase> {
    let mut cause = None;
    // Pencil marks repeat the givens, and would hide which of those are at fault.
    if let Some(candidates) = trials.puzzle.candidates.take() {
        let answer = trials.solve(&puzzle.givens, 2).await;
        if answer.status != Status::None {
            trials.puzzle.candidates.clone_from(&puzzle.candidates);
            cause = Some(phrase!("diagnosis-candidates-fail"));
        }
        for (cell, digit) in answer.solution.iter().flat_map(Grid::filled) {
            if answer.status == Status::Unique && !candidates[cell.index()].contains(digit) {
                diagnosis.wrong_marks.push(cell);
            }
        }
    }
    diagnosis.conflict = conflict::find(puzzle, layout, diagnosis.clashes.first(), trials).await;
    trials.puzzle.candidates.clone_from(&puzzle.candidates);
    diagnosis.repairs = repair::find(puzzle, &diagnosis.conflict, trials).await;
    cause.or(diagnosis.conflict.is_empty().then(|| match layout.cages.is_empty() {
        true => phrase!("diagnosis-rules-fail"),
        false => phrase!("diagnosis-cages-fail"),
    }))
}
