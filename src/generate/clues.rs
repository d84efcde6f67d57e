//! Puzzles with an exact number of givens: dig to that number or past it, and give some back.

use super::deducible;
use super::random::Random;
use super::recipe::{PuzzleKind, Recipe};
use super::symmetry::Symmetry;
use crate::error::{Error, ErrorCode};
use crate::grid::{BoardShape, Cell, Grid};
use crate::logic::geometry::Geometry;
use crate::logic::{Difficulty, difficulty};
use crate::pace::{Pace, Spent};
use crate::puzzle::Puzzle;

/// Refuses at once a number that no puzzle has, or that no search of ours would reach.
pub(super) fn check(recipe: &Recipe) -> Result<(), Error> {
    let Some(clues) = recipe.wanted_clues() else { return Ok(()) };
    let (size, symmetry) = (recipe.size, recipe.symmetry.to_string());
    let has_boxes_only = recipe.kind == PuzzleKind::Classic && recipe.rules.are_boxes_only();
    // These have been proved by exhaustive search. Two digits that are never given could swap.
    let least = match size {
        _ if !has_boxes_only && recipe.kind != PuzzleKind::Jigsaw => 0,
        4 if has_boxes_only => 4,
        6 if has_boxes_only => 8,
        8 if has_boxes_only => 14,
        9 if has_boxes_only => 17,
        _ if recipe.rules.are_boxes_only() => size - 1,
        _ => 0,
    };
    let within_reach = match recipe.symmetry {
        _ if size != 9 || !has_boxes_only => 0,
        Symmetry::None => 20_usize,
        Symmetry::Quarter | Symmetry::Full => 24,
        _ => 22,
    };
    if clues >= size * size {
        return Err(Error::invalid(phrase!("generate-clues-many", size, most = size * size - 1)));
    } else if clues < least {
        return Err(Error::invalid(phrase!("generate-clues-few", size, least)));
    } else if clues < within_reach {
        let refusal = phrase!("generate-clues-rare", clues, symmetry, least = within_reach);
        return Err(Error::new(ErrorCode::Unsupported, refusal));
    }
    let totals = totals(&recipe.symmetry.orbits(&BoardShape::square(size)));
    if totals[clues] {
        return Ok(());
    }
    let fewer = (least.max(within_reach)..clues).rfind(|&total| totals[total]);
    let more = (clues..size * size).find(|&total| totals[total]);
    let near: Vec<_> = fewer.into_iter().chain(more).collect();
    Err(Error::invalid(phrase!("generate-clues-uneven", clues, symmetry, near)))
}

/// Per number, whether some of the orbits have that many cells together.
fn totals(orbits: &[Vec<Cell>]) -> Vec<bool> {
    let mut totals = vec![true];
    for orbit in orbits {
        totals.extend(orbit.iter().map(|_| false));
        for total in (orbit.len()..totals.len()).rev() {
            totals[total] |= totals[total - orbit.len()];
        }
    }
    totals
}

pub(super) fn count(puzzle: &Puzzle) -> usize {
    puzzle.givens.filled().count()
}

pub(super) fn give(puzzle: &mut Puzzle, orbit: &[Cell], solution: &Grid) {
    orbit.iter().for_each(|&cell| puzzle.givens.set(cell, solution.get(cell)));
}

/// Removes givens from a full grid until `clues` are left, or no more can go within `hardest`.
pub(super) async fn dig_down_to<const W: usize>(
    geometry: &Geometry<W>,
    puzzle: &mut Puzzle,
    orbits: &[Vec<Cell>],
    (clues, hardest): (usize, Difficulty),
    random: &mut Random,
    pace: &Pace,
) -> Result<(), Spent> {
    for orbit in random.shuffled(orbits) {
        if count(puzzle) >= clues + orbit.len() {
            deducible::remove(geometry, puzzle, orbit, hardest.ceiling(), pace).await?;
        }
    }
    Ok(())
}

/// Gives digits of `solution` back until there are `clues`, but none that makes it too easy.
pub(super) async fn fill_up_to<const W: usize>(
    geometry: &Geometry<W>,
    (puzzle, solution): (&mut Puzzle, &Grid),
    orbits: &[Vec<Cell>],
    (clues, easiest): (usize, Difficulty),
    random: &mut Random,
    pace: &Pace,
) -> Result<(), Spent> {
    let is_too_easy = async |puzzle: &Puzzle| {
        Ok(easiest > Difficulty::Easy && difficulty(geometry, puzzle, pace).await? < easiest)
    };
    if count(puzzle) >= clues || is_too_easy(puzzle).await? {
        return Ok(());
    }
    for orbit in random.shuffled(orbits) {
        if puzzle.givens.get(orbit[0]).is_none() && count(puzzle) + orbit.len() <= clues {
            let before = puzzle.givens.clone();
            give(puzzle, orbit, solution);
            if is_too_easy(puzzle).await? {
                puzzle.givens = before;
            }
        }
    }
    Ok(())
}
