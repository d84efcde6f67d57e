//! Each variant's constraints, held against its checker with no search.

use super::case::Cases;
use super::clues;
use crate::grid::DigitSet;
use crate::rules::trial::Sample;
use crate::rules::{Form, Rules, Variant};

#[test]
fn constraints_keep_every_grid_that_obeys_a_clue_and_refuse_every_other() {
    let mut grids = Cases::new(&[(4, 2), (6, 3), (7, 1), (9, 4), (12, 1)]);
    let grids = Vec::from_iter((0..24).map(|family| grids.draw(12 * family).planted));
    for &variant in Variant::ALL.iter().filter(|it| it.rule().form != Form::Flag) {
        let (mut kept, mut refused) = (0, 0);
        for (seed, grid) in (0..480).zip(grids.iter().cycle()) {
            let (size, digits) = (grid.size(), grid.values().to_vec());
            let sample = &mut Sample { size, digits, seed };
            // Rows are all that every one of the grids has for boxes.
            let regions = Some((0..size * size).map(|at| (at / size) as u16).collect());
            let mut rules = Rules { regions, ..Rules::default() };
            let scene = rules.scene(size);
            let fitting = (0..seed % 2 * if kept < 20 { 100 } else { 4 })
                .find_map(|_| clues::fitting(variant, sample, &scene));
            let clue = fitting.unwrap_or_else(|| clues::random(variant, sample));
            if variant.rule().check(&clue, 0, &crate::grid::BoardShape::square(size)).is_err() {
                continue;
            }
            let holds = clues::holds(variant, &clue, sample, &scene);
            rules.add(variant, clue);
            let Ok(layout) = rules.layout(size) else {
                assert!(!holds, "{rules:?} was refused, yet holds in {grid}");
                continue;
            };
            for spread in [0, 2, 4, 16].into_iter().take(if holds { 4 } else { 1 }) {
                let all_hold = layout.constraints.iter().all(|constraint| {
                    let mut options = |&cell| {
                        let others = (0..spread).map(|_| 1 << sample.below(size));
                        DigitSet::from_bits(others.fold(0, |a, b| a | b))
                            | DigitSet::only(grid.get(cell).unwrap())
                    };
                    let mut sets = Vec::from_iter(constraint.cells.iter().map(&mut options));
                    constraint.narrow(&mut sets)
                        && constraint
                            .cells
                            .iter()
                            .zip(sets)
                            .all(|it| it.1.contains(grid.get(*it.0).unwrap()))
                });
                assert_eq!(
                    all_hold,
                    holds,
                    "{:?} in {grid}, spread {spread}",
                    rules.clues(variant)
                );
            }
            *(if holds { &mut kept } else { &mut refused }) += 1;
        }
        assert!(kept >= 5 && refused >= 10, "{variant:?}: {kept} kept, {refused} refused");
    }
}

#[test]
fn every_clue_comes_back_from_json_and_is_drawn() {
    let mut cases = Cases::new(&[(6, 1), (9, 1)]);
    for (seed, &variant) in (0..).zip(Variant::ALL) {
        let puzzle = cases.draw_with(seed, &[variant]).puzzle;
        assert!(!puzzle.rules.clues(variant).is_empty(), "{variant:?}");
        assert_eq!(
            crate::text::parse_one(serde_json::to_string(&puzzle).unwrap()).unwrap(),
            puzzle
        );
        let drawn = |rules: &Rules| {
            let sketch = rules.sketch(puzzle.board()).unwrap();
            sketch.shapes.len()
                + if variant.rule().form == Form::Flag { sketch.captions.len() } else { 0 }
        };
        assert!(
            drawn(&puzzle.rules) > drawn(&puzzle.rules.without(variant.key(), 0)),
            "{variant:?}"
        );
    }
}
