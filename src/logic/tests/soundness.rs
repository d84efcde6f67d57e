//! No find of any technique may contradict the solution, whether or not it is the easiest. Every
//! technique that the catalogue names must be found, and is told in every language.

use super::samples::{add_lines, caged, made, solution_of};
use crate::generate::Recipe;
use crate::grid::{Cell, DigitSet, Grid};
use crate::logic::board::Board;
use crate::logic::cells::NARROW;
use crate::logic::deduction::Deduction;
use crate::logic::geometry::Geometry;
use crate::logic::ladder::{Kind, Rung};
use crate::logic::proof::{Story, Told};
use crate::logic::seeker::{Breadth, GO_ON, STOP};
use crate::logic::step::Step;
use crate::logic::techniques::trial;
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::rules::{Diagonals, Rules};
use crate::solve::Budget;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use std::cell::RefCell;
use std::collections::BTreeSet;

/// How many finds of one technique are checked in one position.
const FINDS: usize = 40;
/// Their puzzles come to graves and unique loops of each type, which random positions hardly do.
const RARE: [u64; 9] = [77, 483, 555, 916, 1854, 1876, 3905, 3992, 7231];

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

/// The ids of the techniques that have been found, and the rungs that found them.
#[derive(Default)]
struct Fired {
    ids: BTreeSet<&'static str>,
    rungs: BTreeSet<usize>,
}

impl Fired {
    fn check_step(&mut self, step: &Step, board: &Board<NARROW>, solution: &Grid) {
        for placed in &step.placements {
            assert_eq!(solution.get(placed.cell), Some(placed.digit), "{step:?}");
        }
        for gone in &step.eliminations {
            assert_ne!(solution.get(gone.cell), Some(gone.digit), "{step:?}");
            assert!(board.of(gone.cell).contains(gone.digit), "{step:?}");
        }
        assert!(!step.where_to_look.is_empty() && !step.candidates.is_empty(), "{step:?}");
        let chinese = step.where_phrase.text("zh") + &step.phrase.text("zh");
        let mut words = chinese.split(|letter: char| !letter.is_ascii_alphabetic());
        assert!(words.all(|word| word.len() < 2) && !chinese.contains(['{', '\n']), "{chinese}");
        if self.ids.insert(step.id) {
            assert_eq!(step.name_phrase.text("en"), step.technique);
            println!("{}：{chinese}", step.name_phrase.text("zh"));
        }
    }

    /// Checks the finds of the techniques up to a rating of `ceiling`, and returns the easiest.
    fn check(
        &mut self,
        board: &Board<NARROW>,
        solution: &Grid,
        breadth: Breadth,
        ceiling: u8,
    ) -> Option<Deduction> {
        let mut easiest = None;
        for (number, rung) in Rung::LADDER.iter().enumerate().filter(|it| it.1.rating <= ceiling) {
            let mut seen = 0;
            let mut take = |deduction: Deduction, story: Story| {
                easiest.get_or_insert_with(|| deduction.clone());
                let step = Told::new(board, deduction, story).shown_on(board);
                self.check_step(&step, board, solution);
                assert!(rung.kind != Kind::Unique || board.geometry.layout.constraints.is_empty());
                self.rungs.insert(number);
                seen += 1;
                if seen == FINDS { STOP } else { GO_ON }
            };
            let search = async |pace: &Pace| rung.search(board, breadth, pace, &mut take).await;
            let _ = Pace::finish(&mut Budget::unlimited(), search).unwrap();
        }
        easiest
    }

    /// `struck` are a player's right but arbitrary eliminations, which make unusual positions.
    fn check_positions(&mut self, puzzle: &Puzzle, has_lines: bool, struck: &[(usize, u32)]) {
        let solution = solution_of(puzzle);
        let mut layout = puzzle.layout().unwrap();
        if has_lines {
            add_lines(&mut layout, &solution);
        }
        let geometry = Geometry::new(layout);
        let mut board = Board::new(&geometry, puzzle);
        for &(index, kept) in struck {
            let cell = Cell::new(index % solution.values().len());
            let right = DigitSet::only(solution.get(cell).unwrap());
            board.restrict(cell, DigitSet::from_bits(kept) | right);
        }
        for breadth in [Breadth::Best, Breadth::Within(2)].into_iter().cycle().take(12) {
            // Several steps between checks, to reach the late positions too.
            let Some(deduction) = self.check(&board, &solution, breadth, u8::MAX) else { break };
            if !board.has_single() {
                let trial = trial::step(&board, &solution).unwrap();
                self.check_step(&trial.shown_on(&board), &board, &solution);
            }
            board.apply(&deduction);
            for cell in board.cells_with(|count| count == 1).into_iter().take(5) {
                board.place(cell, solution.get(cell).unwrap());
            }
        }
    }
}

#[test]
fn every_technique_fires_and_agrees_with_the_solution() {
    let config = ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    };
    let struck = prop::collection::vec((0..81usize, 0..512u32), 0..12);
    let cases =
        (any::<u64>(), 0..9usize, prop::bool::weighted(0.15), prop::bool::weighted(0.15), struck);
    let fired = RefCell::new(Fired::default());
    let run =
        TestRunner::new(config).run(&cases, |(seed, variant, is_killer, has_lines, struck)| {
            let puzzle = made(&recipe(seed, variant));
            let puzzle = if is_killer { caged(puzzle) } else { puzzle };
            fired.borrow_mut().check_positions(&puzzle, has_lines, &struck);
            Ok(())
        });
    run.unwrap();

    let mut fired = fired.into_inner();
    let last_unique = Rung::<NARROW>::LADDER.iter().rfind(|rung| rung.kind == Kind::Unique);
    for puzzle in RARE.map(|seed| made(&Recipe::new(seed))) {
        let (mut board, solution) =
            (Board::new(Geometry::classic(), &puzzle), solution_of(&puzzle));
        while let Some(it) =
            fired.check(&board, &solution, Breadth::Best, last_unique.unwrap().rating)
        {
            board.apply(&it);
        }
    }

    for (number, rung) in Rung::<NARROW>::LADDER.iter().enumerate() {
        assert!(fired.rungs.contains(&number), "{:?} never fired", rung.name);
        fired.ids.insert(rung.name.id());
    }
    let catalogue = include_str!("../../../locales/en/logic.ftl").lines();
    let named = catalogue.filter_map(|line| line.strip_prefix("technique-")?.split(' ').next());
    let missed = Vec::from_iter(named.filter(|id| !fired.ids.contains(id)));
    assert_eq!(missed, ["none"], "never fired");
}
