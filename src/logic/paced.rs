//! [`hint`](crate::hint), [`explain`](crate::explain) and [`rate`](crate::rate), in slices.

pub(crate) use super::hint::hint;

use super::board::Board;
use super::geometry::with_geometry;
use super::rating::Rating;
use super::step::Step;
use super::{verdict, walk};
use crate::error::{Error, ErrorCode};
use crate::grid::Grid;
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::solve::Status;

pub(crate) async fn explain(puzzle: &Puzzle, pace: &Pace) -> Result<Vec<Step>, Error> {
    let solution = &only_solution(puzzle, "explain", pace).await?;
    with_geometry!(puzzle, |geometry| {
        Ok(walk::explain(Board::new(geometry, puzzle), solution, pace).await?)
    })
}

pub(crate) async fn rate(puzzle: &Puzzle, pace: &Pace) -> Result<Rating, Error> {
    only_solution(puzzle, "rate", pace).await?;
    with_geometry!(puzzle, |geometry| Ok(walk::rate(Board::new(geometry, puzzle), pace).await?))
}

async fn only_solution(puzzle: &Puzzle, purpose: &str, pace: &Pace) -> Result<Grid, Error> {
    let answer = verdict::of(puzzle, pace).await?;
    let cause = match (answer.status, answer.solution) {
        (Status::Unique, Some(solution)) => return Ok(solution),
        (Status::Multiple, _) => phrase!("not-unique-several", purpose),
        _ => phrase!("not-unique-none", purpose),
    };
    Err(Error::new(ErrorCode::NotUnique, cause))
}
