//! One puzzle's count on all cores.

use super::exact::{count_share, is_divisible};
use super::tally::{Share, Total};
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::solve::Budget;
use rayon::prelude::*;

/// Each share begins with the same few milliseconds of work, so a short count stays whole.
const SHORT: Budget = Budget::new(40_000);

/// Counts up to `limit`, on as many threads of the current pool. The result is that of one thread.
/// How far a budget reaches would depend on the shares, so a count with one stays whole.
pub fn count_on_threads(
    puzzle: &Puzzle,
    limit: u128,
    mut budget: Budget,
    threads: usize,
) -> Result<Total, Error> {
    if threads == 1 || budget != Budget::unlimited() || !is_divisible(puzzle, limit) {
        return count_share(puzzle, limit, Share::WHOLE, &mut budget);
    }
    let tried = count_share(puzzle, limit, Share::WHOLE, &mut { SHORT })?;
    if tried.exact || tried.count == limit {
        return Ok(tried);
    }
    let count = |number| count_share(puzzle, limit, Share { number, of: threads }, &mut { budget });
    let shares: Result<Vec<_>, _> = (0..threads).into_par_iter().map(count).collect();
    Ok(Total::of_shares(&shares?, limit))
}
