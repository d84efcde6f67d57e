//! The search that comes before any step.

use crate::error::Error;
use crate::pace::{Pace, Spent, is_settled};
use crate::puzzle::Puzzle;
use crate::solve::{Answer, Budget, Search, Status};

/// A verdict that is never unknown: a spent budget is an error.
pub(crate) async fn of(puzzle: &Puzzle, pace: &Pace) -> Result<Answer, Error> {
    let mut search = Search::new(puzzle)?;
    pace.lend(u64::MAX, &mut |share| is_settled(search.count(2, share), 2)).await;
    let answer = search.verdict(&mut Budget::new(0));
    if answer.status == Status::Unknown { Err(Spent.into()) } else { Ok(answer) }
}
