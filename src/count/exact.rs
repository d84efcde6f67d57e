//! Exact counts: the choice between visiting each solution, tables, and parts.

use super::parts;
use super::tables::{self, Plan};
use super::tally::{Share, Tally, Total};
use crate::error::Error;
use crate::pace::{Pace, Spent, is_settled};
use crate::probe::unless_hurried;
use crate::puzzle::Puzzle;
use crate::solve::{Budget, InstructionSet, Search, plain_candidates};

/// So many solutions are visited in the time that it takes to prepare anything better.
pub(super) const FEW: u64 = 4096;
/// Up to this limit, visiting each solution is no slower on a nearly empty grid.
const LOW_LIMIT: u128 = 100_000;
/// The wrappers' default limit. Up to it, the first WebAssembly module counts by visiting,
/// and under a budget every build must get equally far.
const USUAL_LIMIT: u128 = 1_000_000;

/// Counts all solutions, on one thread. A classic 9×9 with nine givens or more takes about a
/// second at most, and one with fewer up to minutes. Under other rules it visits each solution, but
/// for those that differ only in the names of digits.
///
/// ```
/// use lowbit_sudoku::{Budget, Grid, count_all};
///
/// let empty = Grid::new(&[0; 36])?.into();
/// let all = count_all(&empty, &mut Budget::unlimited())?;
/// assert_eq!((all.count, all.exact), (28_200_960, true));
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`](crate::solve()). A spent budget gives a count that is not exact.
pub fn count_all(puzzle: &Puzzle, budget: &mut Budget) -> Result<Total, Error> {
    count_share(puzzle, u128::MAX, Share::WHOLE, budget)
}

pub(crate) fn count_share(
    puzzle: &Puzzle,
    limit: u128,
    share: Share,
    budget: &mut Budget,
) -> Result<Total, Error> {
    Pace::finish(budget, async |pace| paced(puzzle, share, &Tally::up_to(limit), pace).await)
}

/// Whether a count up to this limit, with no budget, can be cut into shares.
pub(crate) fn is_divisible(puzzle: &Puzzle, limit: u128) -> bool {
    // A part of a large grid can be far harder than the whole.
    limit > if puzzle.size() <= 9 { LOW_LIMIT } else { USUAL_LIMIT }
}

pub(crate) async fn paced(
    puzzle: &Puzzle,
    share: Share,
    tally: &Tally,
    pace: &Pace,
) -> Result<Total, Error> {
    let search = Search::new(puzzle)?;
    if share == Share::WHOLE {
        let has_budget = pace.left() < Budget::unlimited().left();
        if !is_divisible(puzzle, tally.limit) || (has_budget && tally.limit <= USUAL_LIMIT) {
            return Ok(tally.total(visit(search, tally.limit as u64, tally, pace).await));
        } else if visit(search, unless_hurried(FEW, 0), tally, pace).await {
            return Ok(tally.total(true));
        }
        tally.begin_again();
    }
    let counted = match puzzle.as_plain().map(plain_candidates) {
        Some(Some(cells)) => by_tables(cells, share, tally, pace).await,
        Some(None) => Ok(()),
        None => parts::count(&puzzle.layout()?, &puzzle.allowed(), share, tally, pace).await,
    };
    Ok(tally.total(counted.is_ok()))
}

async fn by_tables(
    cells: [u32; 81],
    share: Share,
    tally: &Tally,
    pace: &Pace,
) -> Result<(), Spent> {
    let plan = Plan::new(cells, pace).await?;
    tables::count(&plan, InstructionSet::best(), share, tally, pace).await
}

/// Visits up to `limit` solutions. Returns whether those were all.
async fn visit(mut search: Search, limit: u64, tally: &Tally, pace: &Pace) -> bool {
    let mut counted = search.count(0, &mut Budget::new(0));
    pace.lend(u64::MAX, &mut |budget| {
        let before = counted.count;
        counted = search.count(limit, budget);
        tally.add((counted.count - before).into());
        is_settled(counted, limit)
    })
    .await;
    counted.exact
}
