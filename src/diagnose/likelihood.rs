//! Ranks repairs by Bayes' rule: how likely the slip is, times how likely a setter is to have
//! published the repaired puzzle. Scores are logarithms of odds: ten points are a factor of two.

use super::diagnosis::{Repair, Slip};
use super::trials::Trials;
use crate::grid::{BoardShape, Cell, Grid};
use crate::puzzle::Puzzle;
use crate::solve::Status;

/// How many repairs are worth the solving that tells whether they are minimal.
const MOST_EXAMINED: usize = 40;

pub async fn ranked(
    repairs: Vec<Repair>,
    puzzle: &Puzzle,
    board: &BoardShape,
    trials: &mut Trials<'_>,
) -> Vec<Repair> {
    let is_examined = puzzle.as_plain().is_some() && (2..=MOST_EXAMINED).contains(&repairs.len());
    let (mut scores, mut ranked) = (Vec::new(), Vec::new());
    for repair in repairs {
        let repaired = repair.applied_to(&puzzle.givens);
        let mut score = slip_score(&repair, &puzzle.givens) + symmetry_score(&repaired, board);
        if is_examined {
            score += setter_score(&repaired, trials).await;
        }
        let place = scores.iter().take_while(|&&better| better >= score).count();
        scores.insert(place, score);
        ranked.insert(place, repair);
    }
    ranked
}

/// Taking the kinds to be equally common, a slip is likelier the fewer ways its kind has to happen:
/// a given can be miscopied in eight ways, moved in about three, and swapped in less than one.
fn slip_score(repair: &Repair, givens: &Grid) -> i32 {
    let edit = repair.edits[0];
    let typed = givens.values()[edit.cell.index()];
    match repair.kind {
        Slip::WrongDigit => i32::from(are_confusable(typed, edit.digit)),
        Slip::StrayDigit => 2,
        Slip::MovedDigit => 18,
        Slip::SwappedDigits => 30,
    }
}

/// Whether two digits are next to each other on a keyboard or a keypad, or look alike.
fn are_confusable(a: u8, b: u8) -> bool {
    matches!(a.abs_diff(b), 1 | 3) || matches!((a.min(b), a.max(b)), (1 | 2, 7) | (3 | 6, 8))
}

/// Most printed puzzles have a symmetric pattern of givens, which chance all but never makes.
fn symmetry_score(givens: &Grid, board: &BoardShape) -> i32 {
    let (bottom, right) = board.place(Cell::new(board.slots() - 1));
    let is_symmetric = |symmetry: usize| {
        givens.filled().all(|(cell, _)| {
            let (row, column) = board.place(cell);
            let (up, left) = (bottom - row, right - column);
            let images = [(up, left), (row, left), (up, column), (column, row), (left, up)];
            let image = images[symmetry];
            image.1 <= right && givens.get(board.at((0, 0), image)).is_some()
        })
    };
    if (0..5).any(is_symmetric) { 100 } else { 0 }
}

/// Setters take givens away until none can be spared, or stop early, with an easy puzzle that has
/// many to spare. The weights were fitted with `examples/repairs.rs --seed 7`.
async fn setter_score(givens: &Grid, trials: &mut Trials<'_>) -> i32 {
    let without = |(cell, _)| {
        let mut fewer = givens.clone();
        fewer.set(cell, None);
        fewer
    };
    let fewer: Vec<Grid> = givens.filled().map(without).collect();
    let statuses = trials.statuses(&fewer).await;
    let spare = statuses.iter().filter(|&&status| status == Status::Unique).count();
    let needs_no_guess = trials.needs_no_guess(givens).await;
    50 * i32::from(spare == 0) + 15 * i32::from(needs_no_guess) + spare as i32
}
