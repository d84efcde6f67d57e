//! Hints, explanations and ratings in slices.

use super::samples::{caged, made};
use crate::generate::Recipe;
use crate::logic::board::Board;
use crate::logic::cells::WIDE;
use crate::logic::geometry::Geometry;
use crate::logic::paced::{explain, hint, rate};
use crate::logic::proof::Story;
use crate::logic::rung::Rung;
use crate::logic::seeker::{Breadth, GO_ON};
use crate::pace::Paced;
use crate::pace::testing::in_any_slices;
use crate::puzzle::Puzzle;
use crate::solve::Budget;

#[test]
fn any_slices_give_the_same_steps() {
    // They take a unique loop, an aligned triple, forcing chains and dynamic ones.
    let mut puzzles = Vec::from([916, 3794, 11, 564].map(|seed| made(&Recipe::new(seed))));
    puzzles.push(caged(made(&Recipe { size: 6, ..Recipe::new(0) })));
    for puzzle in puzzles {
        for (budget, is_enough) in [(Budget::new(15), false), (Budget::unlimited(), true)] {
            let [a, b, c] = [(); 3].map(|()| puzzle.clone());
            let (steps, _) = in_any_slices(budget, async move |pace| explain(&a, pace).await);
            assert_eq!(steps.is_ok(), is_enough);
            let (rating, _) = in_any_slices(budget, async move |pace| rate(&b, pace).await);
            assert_eq!(rating.is_ok(), is_enough);
            let _ = in_any_slices(budget, async move |pace| hint(&c, pace).await);
        }
        let steps = crate::logic::explain(&puzzle, &mut Budget::unlimited()).unwrap();
        let hardest = steps.into_iter().max_by(|a, b| a.rating.total_cmp(&b.rating)).unwrap();
        let stuck = Puzzle { marks: Some(hardest.marks), ..puzzle };
        let (found, slices) =
            in_any_slices(Budget::unlimited(), async move |pace| hint(&stuck, pace).await);
        assert!(found.is_ok() && slices > 1);
    }
}

#[test]
fn a_search_for_chains_on_a_25x25_pauses_on_its_way() {
    let file = include_str!("../../../tests/data/hard-25x25.txt");
    for name in ["Aligned Triple Exclusion", "Forcing Chain", "Nishio", "Cell Forcing Chains"] {
        let mut search = Paced::new(Budget::unlimited(), async move |pace| {
            let puzzle: Puzzle = file.parse().unwrap();
            let geometry = Geometry::<WIDE>::new(puzzle.layout().unwrap());
            let rung = Rung::LADDER.iter().find(|rung| rung.names[0].english == name).unwrap();
            let board = Board::new(&geometry, &puzzle);
            rung.search(&board, Breadth::Best, pace, &mut |_, _: Story| GO_ON).await
        });
        assert!((0..100).all(|_| search.advance(1).is_none()), "{name}");
    }
}
