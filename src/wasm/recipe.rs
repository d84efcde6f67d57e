//! The options of `generate`.

use crate::error::Error;
use crate::generate::Recipe;
use crate::jobs::reading::read_one;
use serde::Deserialize;
use wasm_bindgen::UnwrapThrowExt;

/// JavaScript has checked their types.
#[derive(Deserialize)]
struct Options {
    seed: Option<u64>,
    date: Option<String>,
    difficulty: Option<String>,
    technique: Option<String>,
    symmetry: Option<String>,
    kind: Option<String>,
    clues: Option<usize>,
    gentle: Option<bool>,
}

/// Reads a line of options, and then a puzzle without givens that has the size and the rules.
pub(super) fn read(input: &str, seed: u64) -> Result<Recipe, Error> {
    let (options, blank) = input.split_once('\n').unwrap_throw();
    let options: Options = serde_json::from_str(options).unwrap_throw();
    let mut recipe = match (options.date, options.seed) {
        (Some(_), Some(_)) => return Err(Error::invalid(phrase!("generate-date-and-seed"))),
        (Some(date), None) => Recipe::of_day(&date)?,
        (None, _) => Recipe::new(seed),
    };
    if let Some(difficulty) = options.difficulty {
        recipe.difficulty = Some(difficulty.parse()?);
    }
    if let Some(symmetry) = options.symmetry {
        recipe.symmetry = symmetry.parse()?;
    }
    if let Some(kind) = options.kind {
        recipe.kind = kind.parse()?;
    }
    (recipe.clues, recipe.gentle) = (options.clues, options.gentle.unwrap_or(recipe.gentle));
    recipe.technique = options.technique;
    let blank = read_one(blank.as_bytes())?;
    (recipe.size, recipe.rules) = (blank.size(), blank.rules);
    Ok(recipe)
}
