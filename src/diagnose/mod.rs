//! Says what is wrong with a puzzle: clashes, a conflict and its repairs, several solutions, or a
//! player's mistakes.

mod clash;
#[cfg(feature = "full")]
mod clue_conflict;
#[cfg(feature = "full")]
mod clue_repair;
mod conflict;
mod diagnosis;
mod likelihood;
mod message;
mod possible;
#[cfg(feature = "full")]
pub(crate) mod redundant;
mod repair;
#[cfg(test)]
mod tests;
mod trials;

pub use diagnosis::{BrokenClue, Clash, ClueRepair, Diagnosis, Edit, FaultyClue, Repair, Slip};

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
        faulty_clues: Vec::new(),
        clue_repairs: Vec::new(),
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
    #[cfg(feature = "full")]
    if layout.clues.iter().any(|clue| !clue.cells.is_empty()) {
        cause = cause.or(blame_clues(puzzle, layout, trials, diagnosis).await);
    }
    cause.or_else(|| diagnosis.conflict.is_empty().then(|| phrase!("diagnosis-rules-fail")))
}

/// Finds the clues at fault and their repairs, and words the likeliest.
#[cfg(feature = "full")]
async fn blame_clues(
    puzzle: &Puzzle,
    layout: &Layout,
    trials: &mut Trials<'_>,
    diagnosis: &mut Diagnosis,
) -> Option<Phrase> {
    trials.renew();
    let (repairs, suspects) = clue_repair::find(puzzle, layout, trials).await;
    diagnosis.faulty_clues = clue_conflict::find(puzzle, layout, &suspects, trials).await;
    diagnosis.clue_repairs = repairs;
    if let Some(best) = diagnosis.clue_repairs.first().filter(|it| it.unique || it.value.is_some())
    {
        let at =
            layout.clues.iter().position(|it| (it.rule, it.index) == (best.rule, best.index))?;
        return Some(clue_repair::words(layout, at, best.value, best.unique, "supposition"));
    }
    let count = diagnosis.faulty_clues.len();
    let shown = if count > 4 { 3 } else { count };
    let clues = Vec::from_iter(diagnosis.faulty_clues[..shown].iter().map(|it| &it.phrase));
    (count > 0 && diagnosis.conflict.is_empty())
        .then(|| phrase!("diagnosis-clues", count, clues, more = count - shown))
}
