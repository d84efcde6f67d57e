//! The generator in slices. The other tests are in `tests/generate.rs`.

use super::recipe::{PuzzleKind, Recipe};
use crate::logic::Difficulty;
use crate::pace::testing::in_any_slices;
use crate::rules::Rules;
use crate::solve::Budget;

#[test]
fn any_slices_give_the_same_puzzle() {
    let recipes = [
        Recipe::new(1),
        Recipe { difficulty: Some(Difficulty::Easy), ..Recipe::new(2) },
        Recipe { difficulty: Some(Difficulty::Hard), ..Recipe::new(3) },
        Recipe { size: 8, difficulty: Some(Difficulty::Diabolical), ..Recipe::new(4) },
        Recipe { rules: Rules { anti_knight: true, ..Rules::default() }, ..Recipe::new(5) },
        Recipe { size: 6, kind: PuzzleKind::Killer, ..Recipe::new(6) },
        Recipe { size: 6, kind: PuzzleKind::Jigsaw, ..Recipe::new(7) },
    ];
    for recipe in recipes {
        for (budget, is_enough) in [(Budget::new(12), false), (Budget::unlimited(), true)] {
            let recipe = recipe.clone();
            let (puzzle, slices) =
                in_any_slices(budget, async move |pace| super::paced(&recipe, pace).await);
            assert_eq!(puzzle.is_ok(), is_enough);
            assert!(slices > 10 || !is_enough);
        }
    }
}
