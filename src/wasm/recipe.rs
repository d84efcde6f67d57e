//! The options of `generate`.

use super::reading::read_one;
use crate::{Error, Recipe};

/// Reads three lines: the difficulty and the symmetry, each empty for the default, and a puzzle
/// without givens that has the size and the rules.
pub(super) fn read(lines: &str, seed: u64) -> Result<Recipe, Error> {
    let mut lines = lines.splitn(3, '\n');
    let mut next = || lines.next().filter(|line| !line.is_empty());
    let mut recipe = Recipe::new(seed);
    recipe.difficulty = next().map(str::parse).transpose()?;
    if let Some(symmetry) = next() {
        recipe.symmetry = symmetry.parse()?;
    }
    let blank = read_one(next().unwrap_or_default().as_bytes())?;
    recipe.size = blank.size();
    recipe.rules = blank.rules;
    Ok(recipe)
}
