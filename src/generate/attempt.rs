//! One try at a puzzle whose rules are all settled, so that only its givens are left to choose.

use super::random::Random;
use super::recipe::Recipe;
use super::source::Source;
use super::symmetry::Symmetry;
use super::{clues, deducible, minimal, sparse};
use crate::error::Error;
use crate::grid::{Cell, Grid, PlainGrid};
use crate::logic::geometry::Geometry;
use crate::logic::{Difficulty, difficulty};
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::solve::solve_plain;

pub(super) struct Workshop<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    recipe: &'a Recipe,
    blank: &'a Puzzle,
    source: Source,
    orbits: Vec<Vec<Cell>>,
    /// The puzzle whose givens are being traded for fewer.
    traded: Option<PlainGrid>,
}

impl<'a, const W: usize> Workshop<'a, W> {
    pub fn new(
        geometry: &'a Geometry<W>,
        recipe: &'a Recipe,
        blank: &'a Puzzle,
        source: Source,
    ) -> Self {
        let orbits = recipe.symmetry.orbits(&geometry.layout.board);
        Workshop { geometry, recipe, blank, source, orbits, traded: None }
    }

    /// A new puzzle, if it turns out as the recipe asks.
    pub async fn attempt(
        &mut self,
        random: &mut Random,
        pace: &Pace,
    ) -> Result<Option<Puzzle>, Error> {
        let (geometry, wanted, clues) =
            (self.geometry, self.recipe.difficulty, self.recipe.wanted_clues());
        let (mut puzzle, solution) = self.dig(random, pace).await?;
        if let Some(clues) = clues {
            if clues::count(&puzzle) < clues {
                let solution = solution.unwrap_or_else(|| solution_of(&puzzle));
                let (grids, aim) =
                    ((&mut puzzle, &solution), (clues, wanted.unwrap_or(Difficulty::Easy)));
                clues::fill_up_to(geometry, grids, &self.orbits, aim, random, pace).await?;
            }
            if clues::count(&puzzle) != clues {
                return Ok(None);
            }
        }
        Ok(match wanted {
            Some(wanted) if difficulty(geometry, &puzzle, pace).await? != wanted => None,
            _ => Some(puzzle),
        })
    }

    /// A puzzle with one solution, and that solution if it is at hand.
    async fn dig(
        &mut self,
        random: &mut Random,
        pace: &Pace,
    ) -> Result<(Puzzle, Option<Grid>), Error> {
        let Workshop { geometry, recipe, blank, ref orbits, .. } = *self;
        let (clues, is_easy) = (recipe.wanted_clues(), recipe.difficulty == Some(Difficulty::Easy));
        let traded_to = clues.filter(|&it| it < sparse::DUG && recipe.symmetry == Symmetry::None);
        // Hardly any minimal puzzle is easy.
        if blank.is_classic() && (!is_easy || traded_to.is_some()) {
            let mut grid = match self.traded {
                Some(grid) => grid,
                None => minimal::one(orbits, random, pace).await?,
            };
            if let Some(clues) = traded_to {
                sparse::trade(&mut grid, clues, random, pace).await?;
                self.traded = Some(grid);
            }
            return Ok((recipe.puzzle(Grid::from_plain(&grid)), None));
        }
        let solution = self.source.full_grid(blank, &geometry.layout, random, pace).await?;
        let mut puzzle = Puzzle { givens: solution.clone(), ..blank.clone() };
        let hardest = recipe.difficulty.unwrap_or(Difficulty::Hard);
        match clues.filter(|_| is_easy || recipe.difficulty.is_none()) {
            Some(clues) => {
                let aim = (clues, hardest);
                clues::dig_down_to(geometry, &mut puzzle, orbits, aim, random, pace).await?;
            }
            None => deducible::dig(geometry, &mut puzzle, orbits, hardest, random, pace).await?,
        }
        Ok((puzzle, Some(solution)))
    }
}

fn solution_of(classic: &Puzzle) -> Grid {
    let verdict = solve_plain(classic.givens.as_plain().expect("a 9×9"));
    Grid::from_plain(verdict.solution().expect("it was dug from a solution"))
}
