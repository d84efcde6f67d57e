//! The givens and clues that a puzzle can do without.

use crate::error::{Error, ErrorCode};
use crate::grid::Cell;
use crate::pace::{Pace, Spent, is_settled};
use crate::puzzle::Puzzle;
use crate::solve::{Answer, Budget, Plan, Search, Status};
use serde::Serialize;

/// These say what the board is, and are no clues.
const SHAPES: [&str; 3] = ["box", "regions", "noBoxes"];

/// What a puzzle can do without, one at a time. Two of them may not both be spared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Redundant {
    /// The cells of such givens.
    pub givens: Vec<Cell>,
    /// Such clues. A rule over the whole board is one clue.
    pub rules: Vec<RedundantClue>,
}

/// A clue, by its place in the puzzle's JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RedundantClue {
    /// The key of its rule, such as `cages`.
    pub rule: &'static str,
    /// Its place among that rule's clues, from 0.
    pub index: usize,
}

/// Each given and each clue without which the puzzle has the same single solution.
///
/// ```
/// use lowbit_sudoku::{Budget, redundant};
///
/// let full = "1234341221434321".parse()?;
/// assert_eq!(redundant(&full, &mut Budget::unlimited())?.givens.len(), 16);
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// The puzzle has no solution or several (`NotUnique`), its parts or rules make no sense, or the
/// budget ran out (`GaveUp`).
pub fn redundant(puzzle: &Puzzle, budget: &mut Budget) -> Result<Redundant, Error> {
    Pace::finish(budget, async |pace| paced(puzzle, pace).await)
}

/// [`redundant`], in slices.
pub(crate) async fn paced(puzzle: &Puzzle, pace: &Pace) -> Result<Redundant, Error> {
    let whole = verdict(Search::new(puzzle)?, pace).await?;
    if whole.status != Status::Unique {
        return Err(Error::new(
            ErrorCode::NotUnique,
            phrase!("redundant-not-unique", status = whole.status.word()),
        ));
    }
    let (mut found, mut less, mut plan) = (Redundant::default(), puzzle.clone(), None::<Plan>);
    for (cell, digit) in puzzle.givens.filled() {
        less.givens.set(cell, None);
        // Pencil marks repeat the givens.
        if let Some(sets) = &mut less.candidates {
            sets[cell.index()] = crate::grid::DigitSet::all(puzzle.size());
        }
        if verdict(Search::again(&less, &mut plan)?, pace).await?.status == Status::Unique {
            found.givens.push(cell);
        }
        less.givens.set(cell, Some(digit));
    }
    for (rule, count) in puzzle.rules.stated().into_iter().filter(|it| !SHAPES.contains(&it.0)) {
        for index in 0..count {
            // Where every dot is given, one dot less is another puzzle.
            less.rules = puzzle.rules.without(rule, index);
            let answer = verdict(Search::new(&less)?, pace).await?;
            if (answer.status, &answer.solution) == (Status::Unique, &whole.solution) {
                found.rules.push(RedundantClue { rule, index });
            }
        }
    }
    Ok(found)
}

async fn verdict(mut search: Search, pace: &Pace) -> Result<Answer, Spent> {
    // About the time of setting the search up.
    pace.worked(50).await;
    pace.lend(u64::MAX, &mut |share| is_settled(search.count(2, share), 2)).await;
    Some(search.verdict(&mut Budget::new(0))).filter(|it| it.status != Status::Unknown).ok_or(Spent)
}
