//! New puzzles, each with exactly one solution. A seed gives the same puzzle on every target.

mod deducible;
mod minimal;
mod random;
mod recipe;
mod shortcuts;
mod symmetry;
#[cfg(test)]
mod tests;

pub use recipe::Recipe;
pub use symmetry::Symmetry;

use crate::constraint::Layout;
use crate::error::{Error, ErrorCode};
use crate::grid::{Cell, Grid};
use crate::logic::geometry::{Geometry, with_geometry};
use crate::logic::{Difficulty, difficulty};
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::solve::Budget;
use random::Random;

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
/// The size is out of range, or the rules make no sense. `GaveUp`: no grid obeys the rules, many
/// attempts gave no puzzle of the difficulty (no 4×4 is hard), or the budget ran out.
pub fn generate(recipe: &Recipe, budget: &mut Budget) -> Result<Puzzle, Error> {
    Pace::finish(budget, async |pace| paced(recipe, pace).await)
}

/// [`generate`], in slices.
pub(crate) async fn paced(recipe: &Recipe, pace: &Pace) -> Result<Puzzle, Error> {
    let blank = recipe.blank()?;
    with_geometry!(blank, |geometry| attempts(geometry, recipe, &blank, pace).await)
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
    if !recipe.blank()?.is_classic() || recipe.difficulty.is_some() {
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

/// Makes puzzles until one has the difficulty that is asked for.
async fn attempts<const W: usize>(
    geometry: &Geometry<W>,
    recipe: &Recipe,
    blank: &Puzzle,
    pace: &Pace,
) -> Result<Puzzle, Error> {
    let (size, random) = (recipe.size, &mut Random::new(recipe.seed));
    let layout = &geometry.layout;
    let orbits = recipe.symmetry.orbits(&layout.board);
    let source = Source::new(blank, layout, pace).await?;
    // Large grids take longer, and rarely miss.
    let limit = if blank.is_classic() {
        20_000
    } else {
        (2_000_000 / layout.board.slots().pow(2)).min(2_000)
    };
    for _ in 0..limit {
        // Hardly any minimal puzzle is easy.
        let puzzle = if blank.is_classic() && recipe.difficulty != Some(Difficulty::Easy) {
            recipe.puzzle(Grid::from_plain(&minimal::one(&orbits, random, pace).await?))
        } else {
            let mut puzzle = recipe.puzzle(source.full_grid(blank, layout, random, pace).await?);
            let hardest = recipe.difficulty.unwrap_or(Difficulty::Hard);
            deducible::dig(geometry, &mut puzzle, &orbits, hardest, random, pace).await?;
            puzzle
        };
        match recipe.difficulty {
            Some(wanted) if difficulty(geometry, &puzzle, pace).await? != wanted => {}
            _ => return Ok(puzzle),
        }
    }
    let difficulty = recipe.difficulty.unwrap_or(Difficulty::Hard).to_string();
    Err(Error::new(ErrorCode::GaveUp, phrase!("generate-missed", limit, difficulty, size)))
}

/// Where full grids come from.
enum Source {
    Classic,
    Search { witness: Grid, peers: Vec<Vec<Cell>> },
}

impl Source {
    async fn new(blank: &Puzzle, layout: &Layout, pace: &Pace) -> Result<Source, Error> {
        if blank.is_classic() {
            return Ok(Source::Classic);
        }
        let peers = layout.peers();
        Ok(Source::Search { witness: deducible::first_grid(blank, pace).await?, peers })
    }

    async fn full_grid(
        &self,
        blank: &Puzzle,
        layout: &Layout,
        random: &mut Random,
        pace: &Pace,
    ) -> Result<Grid, Error> {
        match self {
            Source::Classic => Ok(Grid::from_plain(&minimal::full_grid(random))),
            Source::Search { witness, peers } => {
                deducible::full_grid(blank, &layout.board, witness.clone(), peers, random, pace)
                    .await
            }
        }
    }
}
