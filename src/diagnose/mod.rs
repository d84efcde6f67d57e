//! Says what is wrong with a puzzle: clashes, a conflict and its repairs, several solutions, or a
//! player's mistakes.

mod clash;
mod conflict;
mod diagnosis;
mod likelihood;
mod message;
mod possible;
mod repair;
#[cfg(test)]
mod tests;
mod trials;

pub use diagnosis::{BrokenClue, Clash, Diagnosis, Edit, Repair, Slip};

use crate::constraint::Layout;
use crate::error::Error;
use crate::grid::{DigitSet, Grid};
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::solve::{Budget, Count, Search, Status};
use crate::words::Phrase;
use message::Wording;
use trials::Trials;

/// Finds out what is wrong with `puzzle`. Clashes and broken clues are found even with no budget at all.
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
    let layout = puzzle.layout()?;
    let mut diagnosis = Diagnosis {
        status: Status::None,
        message: String::new(),
        phrase: Phrase::default(),
        clashes: clash::find(&puzzle.givens, &layout),
        broken: clash::broken_clues(&puzzle.givens, &layout),
        repairs: Vec::new(),
        conflict: Vec::new(),
        possible: vec![DigitSet::EMPTY; layout.board.slots()],
        wrong_entries: Vec::new(),
        wrong_marks: Vec::new(),
        count: Count { count: 0, exact: true },
        solutions: Vec::new(),
        complete: true,
        unenforced: puzzle.unenforced(),
    };
    if diagnosis.plain_fault().is_none() {
        possible::find_verdict(&mut search, pace, &mut diagnosis).await;
    }
    let mut trials = Trials::new(puzzle, pace);
    trials.puzzle.grids.clone_from(&puzzle.grids);
    let mut cause = None;
    match diagnosis.status {
        Status::None => cause = explain_failure(puzzle, &layout, &mut trials, &mut diagnosis).await,
        Status::Unknown => trials.is_complete = false,
        Status::Unique | Status::Multiple => {
            possible::find_rest(puzzle, &layout, &mut search, &mut trials, &mut diagnosis).await;
        }
    }
    diagnosis.complete = trials.is_complete;
    diagnosis.phrase = Wording { puzzle, board: &layout.board }.diagnosis(&diagnosis, cause);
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
    diagnosis.conflict =
        conflict::find(&puzzle.givens, layout, diagnosis.plain_fault(), trials).await;
    trials.puzzle.candidates.clone_from(&puzzle.candidates);
    diagnosis.repairs = repair::find(puzzle, &layout.board, &diagnosis.conflict, trials).await;
    if cause.is_none() && diagnosis.conflict.is_empty() {
        cause = Some(match puzzle.rules.cages.is_empty() {
            true => phrase!("diagnosis-rules-fail"),
            false => phrase!("cages-blame"),
        });
    }
    cause
}
