//! No find of any technique may contradict the solution, whether or not it is the easiest.

use crate::logic::board::Board;
use crate::logic::deduction::Deduction;
use crate::logic::ladder::Rung;
use crate::logic::proof::Story;
use crate::logic::proof::Told;
use crate::logic::seeker::{Breadth, GO_ON, STOP};
use crate::logic::{Geometry, NARROW};
use crate::pace::Pace;
use crate::{Budget, Cage, Cell, Diagonals, DigitSet, Grid, Layout, Puzzle, Recipe, Rules};
use crate::{generate, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// How many finds of one technique are checked in one position.
const FINDS: usize = 40;

fn recipe(seed: u64, variant: usize) -> Recipe {
    let plain = Rules::default();
    let jigsaw = b"000011200111222331223335444355444555".map(|region| u16::from(region - b'0'));
    let (size, rules) = match variant {
        0 => (6, plain),
        1 => (6, Rules { regions: Some(jigsaw.into()), ..plain }),
        2 => (8, Rules { anti_knight: true, ..plain }),
        3 => (8, Rules { anti_king: true, ..plain }),
        4 => (9, Rules { diagonals: Some(Diagonals::Both), ..plain }),
        _ => (9, plain),
    };
    Recipe { size, rules, ..Recipe::new(seed) }
}

/// Cages of up to three cells along the columns, some of them across the edge of a box.
fn cages(solution: &Grid) -> Vec<Cage> {
    let size = solution.size();
    let cage = |cells: &[Cell]| {
        let sum = cells.iter().map(|cell| u16::from(solution.values()[cell.index()])).sum();
        Cage { sum, cells: cells.to_vec() }
    };
    let column = |column: usize| {
        let cells: Vec<_> = (0..size).map(|row| Cell::at(row, column, size)).collect();
        cells.chunks(2 + column % 2).map(cage).collect::<Vec<_>>()
    };
    (0..size).flat_map(column).collect()
}

/// Checks the finds of every technique, and returns the easiest.
fn check(board: &Board<NARROW>, solution: &Grid, breadth: Breadth) -> Option<Deduction> {
    let mut easiest = None;
    for rung in Rung::LADDER {
        let mut seen = 0;
        let mut take = |deduction: Deduction, story: Story| {
            easiest.get_or_insert_with(|| deduction.clone());
            let step = Told::new(board, deduction, story).shown_on(board);
            for placed in &step.placements {
                assert_eq!(solution.get(placed.cell), Some(placed.digit), "{step:?}");
            }
            for gone in &step.eliminations {
                assert_ne!(solution.get(gone.cell), Some(gone.digit), "{step:?}");
                assert!(board.of(gone.cell).contains(gone.digit), "{step:?}");
            }
            assert!(!step.where_to_look.is_empty() && !step.candidates.is_empty(), "{step:?}");
            seen += 1;
            if seen == FINDS { STOP } else { GO_ON }
        };
        let _ = Pace::finish(&mut Budget::unlimited(), async |pace| {
            rung.search(board, breadth, pace, &mut take).await
        })
        .unwrap();
    }
    easiest
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// `struck` are a player's right but arbitrary eliminations, which make unusual positions.
    #[test]
    fn every_find_agrees_with_the_solution(
        seed: u64,
        variant in 0..9usize,
        is_killer in prop::bool::weighted(0.15),
        struck in prop::collection::vec((0..81usize, 0..512u32), 0..12),
    ) {
        let mut puzzle: Puzzle = generate(&recipe(seed, variant), &mut Budget::unlimited()).unwrap();
        let solution = solve(&puzzle).unwrap().solution.unwrap();
        if is_killer {
            puzzle.rules.cages = cages(&solution);
        }
        let geometry = Geometry::new(Layout::new(puzzle.size(), &puzzle.rules).unwrap());
        let mut board = Board::new(&geometry, &puzzle);
        for (index, kept) in struck {
            let cell = Cell::new(index % solution.values().len());
            let right = DigitSet::only(solution.get(cell).unwrap());
            board.restrict(cell, DigitSet::from_bits(kept) | right);
        }
        for breadth in [Breadth::Best, Breadth::Within(2)].into_iter().cycle().take(12) {
            // Several steps between checks, to reach the late positions too.
            let Some(deduction) = check(&board, &solution, breadth) else { break };
            board.apply(&deduction);
            for cell in board.cells_with(|count| count == 1).into_iter().take(5) {
                board.place(cell, solution.get(cell).unwrap());
            }
        }
    }
}
