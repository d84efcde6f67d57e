//! Many classic 9×9s in one call.

use super::answer::Status;
use super::budget::Budget;
use super::fast::{FastSearch, PATIENCE, Verdict};
use super::simd::InstructionSet;
use super::sliced;
use crate::grid::PlainGrid;

/// The same as [`solve_plain`](super::solve_plain) on each.
#[cfg(feature = "full")]
pub(crate) fn solve_plain_batch(puzzles: &[PlainGrid]) -> Vec<Verdict> {
    solve_plain_while(puzzles, Budget::unlimited(), &mut || true)
}

/// The verdicts of the first puzzles: at least one, and all unless `more` says to start no others.
/// It is asked every few microseconds.
pub(crate) fn solve_plain_while(
    puzzles: &[PlainGrid],
    per_puzzle: Budget,
    more: &mut dyn FnMut() -> bool,
) -> Vec<Verdict> {
    solve_on(InstructionSet::best(), puzzles, per_puzzle, more)
}

pub(super) fn solve_on(
    set: InstructionSet,
    puzzles: &[PlainGrid],
    per_puzzle: Budget,
    more: &mut dyn FnMut() -> bool,
) -> Vec<Verdict> {
    let solve_alone = |givens| FastSearch::new(givens, set).verdict(&mut { per_puzzle });
    let mut verdicts = Vec::with_capacity(puzzles.len());
    if cfg!(lean) || puzzles.len() < sliced::SMALLEST_BATCH || per_puzzle.left() < PATIENCE {
        let started = puzzles.iter().enumerate().take_while(|(index, _)| index % 8 != 7 || more());
        verdicts.extend(started.map(|(_, givens)| solve_alone(givens)));
        return verdicts;
    }
    sliced::solve(set, puzzles, &mut verdicts, more);
    for (verdict, givens) in verdicts.iter_mut().zip(puzzles) {
        if verdict.status == Status::Unknown {
            *verdict = solve_alone(givens);
        }
    }
    verdicts
}
