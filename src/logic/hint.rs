//! Hints, which start where the player is.

use super::board::{Board, marks_of};
use super::geometry::{Geometry, with_geometry};
use super::step::{Candidate, Step};
use super::techniques::trial;
use super::{advice, verdict};
use crate::diagnose::{self, Diagnosis};
use crate::error::Error;
use crate::grid::{DigitSet, Grid};
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::solve::Status;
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

pub(crate) async fn hint(puzzle: &Puzzle, pace: &Pace) -> Result<Hint, Error> {
    let answer = verdict::of(puzzle, pace).await?;
    match (answer.status, answer.solution) {
        (Status::Unique, Some(solution)) if !has_mistake(puzzle, &solution) => {
            with_geometry!(puzzle, |geometry| advise(geometry, puzzle, &solution, pace).await)
        }
        _ => Ok(Hint::Problem { diagnosis: Box::new(diagnose::paced(puzzle, pace).await?) }),
    }
}

/// A given hides an entry in its cell, and either hides the marks.
pub(super) fn has_mistake(puzzle: &Puzzle, solution: &Grid) -> bool {
    solution.filled().filter(|&(cell, _)| puzzle.givens.get(cell).is_none()).any(|(cell, digit)| {
        match puzzle.entries.as_ref().and_then(|entries| entries.get(cell)) {
            Some(entry) => entry != digit,
            None => marks_of(puzzle, cell).is_some_and(|marks| !marks.contains(digit)),
        }
    })
}

async fn advise<const W: usize>(
    geometry: &Geometry<W>,
    puzzle: &Puzzle,
    solution: &Grid,
    pace: &Pace,
) -> Result<Hint, Error> {
    let mut board = Board::of_player(geometry, puzzle);
    if board.open.is_empty() {
        return Ok(Hint::Solved);
    }
    let told = advice::next_step(&board, pace).await?.or_else(|| trial::step(&board, solution));
    let Some(told) = told else { return Ok(Hint::Solved) };
    let deduction = told.deduction.clone();
    let step = Box::new(told.shown_on(&board));
    board.apply(&deduction);

    let mut next = puzzle.clone();
    for Candidate { cell, digit } in deduction.placements() {
        next.entries.get_or_insert_with(|| puzzle.givens.cleared()).set(cell, Some(digit));
        if let Some(marks) = &mut next.marks {
            marks[cell.index()] = DigitSet::EMPTY;
            geometry.peers(cell).into_iter().for_each(|peer| marks[peer.index()].remove(digit));
        }
    }
    // A cell that loses a candidate gets its marks written out, or the loss would be forgotten.
    for Candidate { cell, .. } in &deduction.eliminations {
        let marks = next.marks.get_or_insert_with(|| vec![DigitSet::EMPTY; board.candidates.len()]);
        marks[cell.index()] = board.of(*cell);
    }
    Ok(Hint::Step { step, next: Box::new(next) })
}
