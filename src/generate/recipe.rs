//! What kind of puzzle to make.

use super::symmetry::Symmetry;
use crate::error::{Error, ErrorCode};
use crate::grid::Grid;
use crate::logic::Difficulty;
use crate::puzzle::Puzzle;
use crate::rules::Rules;

const LARGEST: usize = 16;

/// What kind of puzzle to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// Any number. The same recipe always gives the same puzzle.
    pub seed: u64,
    /// When absent, a classic 9×9 is minimal and of any difficulty, and any other at most hard.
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

    pub(super) fn puzzle(&self, givens: Grid) -> Puzzle {
        Puzzle { rules: self.rules.clone(), ..Puzzle::new(givens) }
    }

    pub(super) fn blank(&self) -> Result<Puzzle, Error> {
        let size = self.size;
        if (*Grid::SIZES.start()..=LARGEST).contains(&size) {
            return Ok(self.puzzle(Grid::blank(size)));
        }
        let is_grid = Grid::SIZES.contains(&size);
        let code = if is_grid { ErrorCode::Unsupported } else { ErrorCode::InvalidArgument };
        Err(Error::new(code, phrase!("generate-size", size)))
    }
}
