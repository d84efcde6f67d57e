//! How many solutions a puzzle has, where they are too many to visit: exactly, or by estimate.

pub(crate) mod estimate;
pub(crate) mod exact;
mod parts;
mod random;
mod tables;
pub(crate) mod tally;
#[cfg(all(test, feature = "full"))]
mod tests;
#[cfg(feature = "cli")]
pub(crate) mod threads;

pub use estimate::{Estimate, estimate};
pub use exact::count_all;
pub use tally::Total;

use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::solve::{Budget, Count};
use tally::Share;

/// Counts the solutions, up to `limit`. [`count_all`] has no limit, and [`estimate()`] is for
/// counts that would take too long.
///
/// ```
/// let empty = lowbit_sudoku::Grid::new(&[0; 16])?.into();
/// let all = lowbit_sudoku::count(&empty, 1000)?;
/// assert_eq!((all.count, all.exact), (288, true));
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`](crate::solve()).
pub fn count(puzzle: &Puzzle, limit: u64) -> Result<Count, Error> {
    let total = exact::count_share(puzzle, limit.into(), Share::WHOLE, &mut Budget::unlimited())?;
    Ok(Count { count: total.count as u64, exact: total.exact })
}
