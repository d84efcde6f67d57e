//! New puzzles, each with exactly one solution. A seed gives the same puzzle on every target.

mod attempt;
mod cages;
mod clues;
mod daily;
mod deducible;
mod effort;
mod filling;
mod half_turn;
mod jigsaw;
mod killer;
mod minimal;
mod random;
mod recipe;
mod regions;
mod shortcuts;
mod source;
mod sparse;
mod symmetry;
mod technique;
#[cfg(test)]
mod tests;

pub use recipe::{PuzzleKind, Recipe};
pub use symmetry::Symmetry;

use crate::error::{Error, ErrorCode};
use crate::grid::Grid;
use crate::logic::Difficulty;
use crate::logic::geometry::{Geometry, with_geometry};
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::solve::Budget;
use attempt::Workshop;
use effort::Effort;
use random::Random;
use source::Source;

/// How many puzzles [`generate_many`] digs side by side.
const BATCH: usize = 1024;

/// Makes a puzzle with exactly one solution.
///
/// ```
/// use lowbit_sudoku::{Budget, Difficulty, Recipe, Symmetry, generate, rate};
///
/// let mut recipe = Recipe::new(2026);
/// recipe.difficulty = Some(Difficulty::Hard);
/// recipe.symmetry = Symmetry::Rotational;
/// let puzzle = generate(&recipe, &mut Budget::unlimited())?;
/// assert_eq!(rate(&puzzle, &mut Budget::unlimited())?.difficulty, Difficulty::Hard);
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// The size or the number of clues is out of range, or the rules make no sense. `GaveUp`: no grid
/// obeys the rules, many attempts gave no such puzzle (no 4×4 is hard), or the budget ran out.
pub fn generate(recipe: &Recipe, budget: &mut Budget) -> Result<Puzzle, Error> {
    Pace::finish(budget, async |pace| paced(recipe, pace).await)
}

/// [`generate`], in slices.
pub(crate) async fn paced(recipe: &Recipe, pace: &Pace) -> Result<Puzzle, Error> {
    match &recipe.technique {
        Some(id) => technique::make(recipe, id, pace, async |recipe| any(recipe, pace).await).await,
        None => any(recipe, pace).await,
    }
}

async fn any(recipe: &Recipe, pace: &Pace) -> Result<Puzzle, Error> {
    let blank = recipe.blank()?;
    clues::check(recipe)?;
    match recipe.kind {
        PuzzleKind::Killer => killer::make(recipe, blank, pace).await,
        PuzzleKind::Jigsaw => jigsaw::make(recipe, blank, pace).await,
        PuzzleKind::Classic => {
            with_geometry!(blank, |geometry| attempts(geometry, recipe, &blank, pace).await)
        }
    }
}

/// Makes `count` puzzles: those that [`generate`] makes from the recipe's seed, the next seed, and
/// so on. For classic 9×9s of no set difficulty it is much faster than one call each.
///
/// ```
/// use lowbit_sudoku::{Budget, Recipe, generate, generate_many};
///
/// let puzzles = generate_many(&Recipe::new(10), 100, &mut Budget::unlimited())?;
/// assert_eq!(puzzles[5], generate(&Recipe::new(15), &mut Budget::unlimited())?);
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// As for [`generate`].
pub fn generate_many(
    recipe: &Recipe,
    count: usize,
    budget: &mut Budget,
) -> Result<Vec<Puzzle>, Error> {
    let mut seeds = (0..count).map(|index| recipe.seed.wrapping_add(index as u64));
    if !recipe.takes_any_minimal() {
        return seeds.map(|seed| generate(&Recipe { seed, ..recipe.clone() }, budget)).collect();
    }
    let (orbits, mut puzzles) =
        (recipe.symmetry.orbits(&Geometry::classic().layout.board), Vec::new());
    while puzzles.len() < count {
        let batch = seeds.by_ref().take(BATCH);
        let grids = Pace::finish(budget, async |pace| minimal::many(&orbits, batch, pace).await)?;
        puzzles.extend(grids.iter().map(|grid| recipe.puzzle(Grid::from_plain(grid))));
    }
    Ok(puzzles)
}

/// Makes puzzles until one is as the recipe asks.
async fn attempts<const W: usize>(
    geometry: &Geometry<W>,
    recipe: &Recipe,
    blank: &Puzzle,
    pace: &Pace,
) -> Result<Puzzle, Error> {
    let (size, random) = (recipe.size, &mut Random::new(recipe.seed));
    let source = Source::new(blank, &geometry.layout, pace).await?;
    let mut workshop = Workshop::new(geometry, recipe, blank, source);
    let mut effort = Effort::new(pace);
    // Large grids take longer, and rarely miss.
    let limit = if blank.is_classic() {
        20_000
    } else {
        (2_000_000 / geometry.layout.board.slots().pow(2)).min(2_000)
    };
    for _ in (0..limit).take_while(|_| recipe.clues.is_none() || effort.allows_another()) {
        if let Some(puzzle) = workshop.attempt(random, pace).await? {
            return Ok(puzzle);
        }
    }
    if recipe.clues.is_some() {
        return Err(recipe.missed());
    }
    let difficulty = recipe.difficulty.unwrap_or(Difficulty::Hard).to_string();
    Err(Error::new(ErrorCode::GaveUp, phrase!("generate-missed", limit, difficulty, size)))
}
