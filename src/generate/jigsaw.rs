//! New jigsaws: new regions for each attempt, since some have no grid and others no hard puzzle.

use super::attempt::Workshop;
use super::effort::Effort;
use super::random::Random;
use super::recipe::Recipe;
use super::source::Source;
use super::{filling, regions};
use crate::error::Error;
use crate::logic::cells::NARROW;
use crate::logic::geometry::Geometry;
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::solve::{Status, solve};

/// About how long it takes to draw regions, in nodes for each cell.
const DRAWING: u64 = 20;

pub(super) async fn make(recipe: &Recipe, mut blank: Puzzle, pace: &Pace) -> Result<Puzzle, Error> {
    let (random, mut effort) = (&mut Random::new(recipe.seed), Effort::new(pace));
    while effort.allows_another() {
        blank.rules.regions = Some(regions::draw(recipe.size, random));
        let drawing = DRAWING * blank.givens.values().len() as u64 + filling::GUESSES;
        pace.pay(drawing)?;
        pace.worked(drawing).await;
        let geometry = Geometry::<NARROW>::new(blank.layout()?);
        let Some(givens) = filling::full_grid(&geometry.layout, random) else { continue };
        // The recipe may have further rules, which the filling did not heed.
        let full = Puzzle { givens, ..blank.clone() };
        if solve(&full)?.status == Status::Unique {
            let mut workshop = Workshop::new(&geometry, recipe, &blank, Source::Only(full.givens));
            if let Some(puzzle) = workshop.attempt(random, pace).await? {
                return Ok(puzzle);
            }
        }
    }
    Err(recipe.missed())
}
