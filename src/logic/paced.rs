//! The public functions of this module, in slices.

pub(crate) use super::hint::hint;

use super::board::Board;
use super::geometry::with_geometry;
use super::hint::has_mistake;
use super::rating::Rating;
use super::step::Step;
use super::{catalogue, open, verdict, walk};
use crate::error::{Error, ErrorCode};
use crate::grid::Grid;
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::solve::Status;

pub(crate) async fn explain(puzzle: &Puzzle, pace: &Pace) -> Result<Vec<Step>, Error> {
    walk_through(puzzle, false, pace).await
}

pub(crate) async fn explain_familiar(puzzle: &Puzzle, pace: &Pace) -> Result<Vec<Step>, Error> {
    walk_through(puzzle, true, pace).await
}

async fn walk_through(puzzle: &Puzzle, is_familiar: bool, pace: &Pace) -> Result<Vec<Step>, Error> {
    let solution = &only_solution(puzzle, "explain", pace).await?;
    with_geometry!(puzzle, |geometry| {
        Ok(walk::explain(Board::new(geometry, puzzle), solution, is_familiar, pace).await?)
    })
}

pub(crate) async fn steps(
    puzzle: &Puzzle,
    techniques: Option<&[&str]>,
    pace: &Pace,
) -> Result<Vec<Step>, Error> {
    let names = |ids: &[&str]| ids.iter().map(|id| catalogue::named(id)).collect();
    let wanted: Option<Vec<_>> = techniques.map(names).transpose()?;
    let solution = &only_solution(puzzle, "explain", pace).await?;
    if has_mistake(puzzle, solution) {
        return Err(Error::invalid(phrase!("steps-after-mistake")));
    }
    with_geometry!(puzzle, |geometry| {
        Ok(open::steps(&Board::of_player(geometry, puzzle), solution, wanted.as_deref(), pace)
            .await?)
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
