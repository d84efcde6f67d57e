//! Puzzles whose hardest step is of a chosen technique: others are made until one is.

use super::recipe::{PuzzleKind, Recipe};
use crate::error::{Error, ErrorCode};
use crate::logic::geometry::with_geometry;
use crate::logic::{Difficulty, Goal};
use crate::pace::Pace;
use crate::puzzle::Puzzle;

/// The nodes after which the search gives up: a few seconds' worth.
const PATIENCE: u64 = 5_000_000;
/// What a puzzle costs beside its nodes.
const PER_PUZZLE: u64 = 100;

/// `any` makes a puzzle with no regard to the technique.
pub(super) async fn make(
    recipe: &Recipe,
    id: &str,
    pace: &Pace,
    any: impl AsyncFn(&Recipe) -> Result<Puzzle, Error>,
) -> Result<Puzzle, Error> {
    let goal = Goal::new(id)?;
    // A minimal 9×9 comes far sooner than one of a set difficulty, but is hardly ever easy.
    let is_plain = recipe.kind == PuzzleKind::Classic && recipe.blank()?.is_classic();
    let is_minimal = is_plain && goal.difficulty() != Difficulty::Easy;
    let difficulty = recipe.difficulty.or((!is_minimal).then(|| goal.difficulty()));
    // Last digits alone fill only a grid that is nearly full.
    let clues = recipe.clues.or((id == "last-digit").then(|| recipe.size * (recipe.size - 1)));
    let (mut next, start) = (Recipe { difficulty, clues, ..recipe.clone() }, pace.left());
    let mut tries = 0;
    while start - pace.left() + tries * PER_PUZZLE < PATIENCE {
        // Far apart, so that neighbouring seeds do not come to the same puzzle.
        next.seed = next.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1);
        tries += 1;
        let puzzle = any(&next).await?;
        if with_geometry!(puzzle, |geometry| goal.is_met(geometry, &puzzle, pace).await?) {
            return Ok(puzzle);
        }
    }
    Err(Error::new(ErrorCode::GaveUp, phrase!("generate-too-rare", name = goal.name(), tries)))
}
