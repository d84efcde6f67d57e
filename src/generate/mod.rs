//! New puzzles, each with exactly one solution. A seed gives the same puzzle on every target.

mod deducible;
mod minimal;
mod random;
mod shortcuts;
mod symmetry;

pub use symmetry::Symmetry;

use crate::logic::{Geometry, difficulty, with_geometry};
use crate::{Budget, Cell, Difficulty, Error, ErrorCode, Grid, Layout, Puzzle, Rules};
use random::Random;

const LARGEST: usize = 16;
/// How many puzzles [`generate_many`] digs side by side.
const BATCH: usize = 1024;

/// What kind of puzzle to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// Any number. The same recipe always gives the same puzzle.
    pub seed: u64,
    /// When absent, a classic 9×9 is minimal and of any difficulty, and any other at most hard.
    /// Other sizes and rules have no rating, so there it means the hardest technique needed.
    pub difficulty: Option<Difficulty>,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
    /// The number of rows, from 4 to 16.
    pub size: usize,
    /// The rules. Regions and cages are used as they are: none are drawn.
    pub rules: Rules,
}

impl Recipe {
    /// A classic 9×9 of any difficulty, without symmetry.
    pub fn new(seed: u64) -> Recipe {
        Recipe {
            seed,
            difficulty: None,
            symmetry: Symmetry::None,
            size: 9,
            rules: Rules::default(),
        }
    }

    fn puzzle(&self, givens: Grid) -> Puzzle {
        Puzzle { rules: self.rules.clone(), ..Puzzle::new(givens) }
    }

    fn blank(&self) -> Result<Puzzle, Error> {
        let size = self.size;
        if (*Grid::SIZES.start()..=LARGEST).contains(&size) {
            return Ok(self.puzzle(Grid::blank(size)));
        }
        let is_grid = Grid::SIZES.contains(&size);
        let code = if is_grid { ErrorCode::Unsupported } else { ErrorCode::InvalidArgument };
        Err(Error::new(code, format!("New puzzles are 4×4 to 16×16, not {size}×{size}.")))
    }
}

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
    let blank = recipe.blank()?;
    with_geometry!(blank, |geometry| attempts(geometry, recipe, &blank, budget))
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
    let (orbits, mut puzzles) = (recipe.symmetry.orbits(recipe.size), Vec::new());
    while puzzles.len() < count {
        let grids = minimal::many(&orbits, seeds.by_ref().take(BATCH), budget)?;
        puzzles.extend(grids.iter().map(|grid| recipe.puzzle(Grid::from_plain(grid))));
    }
    Ok(puzzles)
}

/// Makes puzzles until one has the difficulty that is asked for.
fn attempts<const W: usize>(
    geometry: &Geometry<W>,
    recipe: &Recipe,
    blank: &Puzzle,
    budget: &mut Budget,
) -> Result<Puzzle, Error> {
    let (size, random) = (recipe.size, &mut Random::new(recipe.seed));
    let orbits = recipe.symmetry.orbits(size);
    let source = Source::new(blank, budget)?;
    // Large grids take longer, and rarely miss.
    let limit = if blank.is_classic() { 20_000 } else { (2_000_000 / size.pow(4)).min(2_000) };
    for _ in 0..limit {
        // Hardly any minimal puzzle is easy.
        let puzzle = if blank.is_classic() && recipe.difficulty != Some(Difficulty::Easy) {
            recipe.puzzle(Grid::from_plain(&minimal::one(&orbits, random, budget)?))
        } else {
            let mut puzzle = recipe.puzzle(source.full_grid(blank, random, budget)?);
            let hardest = recipe.difficulty.unwrap_or(Difficulty::Hard);
            deducible::dig(geometry, &mut puzzle, &orbits, hardest, random, budget)?;
            puzzle
        };
        match recipe.difficulty {
            Some(wanted) if difficulty(geometry, &puzzle, budget)? != wanted => {}
            _ => return Ok(puzzle),
        }
    }
    let wanted = recipe.difficulty.unwrap_or(Difficulty::Hard);
    let message = format!(
        "{limit} attempts gave no {wanted} {size}×{size} puzzle with these rules and this \
         symmetry. There may be none."
    );
    Err(Error::new(ErrorCode::GaveUp, message))
}

/// Where full grids come from.
enum Source {
    Classic,
    Search { witness: Grid, peers: Vec<Vec<Cell>> },
}

impl Source {
    fn new(blank: &Puzzle, budget: &mut Budget) -> Result<Source, Error> {
        if blank.is_classic() {
            return Ok(Source::Classic);
        }
        let peers = Layout::new(blank.size(), &blank.rules)?.peers();
        Ok(Source::Search { witness: deducible::first_grid(blank, budget)?, peers })
    }

    fn full_grid(
        &self,
        blank: &Puzzle,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Grid, Error> {
        match self {
            Source::Classic => Ok(Grid::from_plain(&minimal::full_grid(random))),
            Source::Search { witness, peers } => {
                deducible::full_grid(blank, witness.clone(), peers, random, budget)
            }
        }
    }
}
