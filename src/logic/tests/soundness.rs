//! No find of any technique may contradict the solution, whether or not it is the easiest. Every
//! technique that the catalogue names must be found, and is told in every language
//! with a picture that proves it.

use super::picture;
use super::samples::{add_lines, caged, made, solution_of};
use crate::generate::Recipe;
use crate::grid::{Cell, DigitSet, Grid};
use crate::logic::board::Board;
use crate::logic::catalogue::techniques;
use crate::logic::cells::NARROW;
use crate::logic::chains::nested::{Leads, Level};
use crate::logic::deduction::Deduction;
use crate::logic::geometry::Geometry;
use crate::logic::proof::{Story, Told};
use crate::logic::rung::{Family, Kind, Rung};
use crate::logic::seeker::{Breadth, GO_ON};
use crate::logic::techniques::trial;
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::rules::{Diagonals, Rules};
use crate::solve::Budget;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use std::cell::RefCell;
use std::collections::BTreeSet;

const PUZZLES: u64 = 2000;
/// Arto Inkala's puzzle of 2012.
const HARDEST: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// Their puzzles come to graves and unique loops of each type, which random positions hardly do.
const RARE: [u64; 3] = [3905, 3992, 7231];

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

/// The ids of the techniques that have been found.
#[derive(Default)]
struct Fired(BTreeSet<&'static str>);

fn check_result(deduction: &Deduction, board: &Board, solution: &Grid) {
    let context = || format!("{:?} in {}", deduction.name, board.digits);
    for placed in deduction.placements() {
        assert_eq!(solution.get(placed.cell), Some(placed.digit), "{}", context());
    }
    for gone in &deduction.eliminations {
        assert_ne!(solution.get(gone.cell), Some(gone.digit), "{}", context());
        assert!(board.of(gone.cell).contains(gone.digit), "{}", context());
    }
}

impl Fired {
    fn check_telling(&mut self, told: Told, family: Family, board: &Board) {
        let step = told.shown_on(board);
        let text = &step.text;
        assert!(!step.where_to_look.is_empty() && !step.candidates.is_empty(), "{text}");
        // The others rest on more than candidates: on a clue, on one solution, or on a search.
        if !matches!(family, Family::Uniqueness | Family::Variants) && step.id != "trial" {
            assert!(picture::proves(&step, board), "{} in {}: {text}", step.id, board.digits);
        }
        let framed = |link| step.frames.iter().any(|frame| frame.links.contains(link));
        assert!(step.frames.is_empty() || step.links.iter().all(framed), "{text}");
        if self.0.insert(step.id) {
            let phrases = [&step.where_phrase, &step.phrase].into_iter();
            let phrases = phrases.chain(step.frames.iter().map(|frame| &frame.phrase));
            let chinese = String::from_iter(phrases.map(|phrase| phrase.text("zh")));
            let mut words = chinese.split(|letter: char| !letter.is_ascii_alphabetic());
            assert!(words.all(|it| it.len() < 2) && !chinese.contains(['{', '\n']), "{chinese}");
            assert_eq!(step.name_phrase.text("en"), step.technique);
            println!("{}: {text}", step.technique);
        }
    }

    /// Checks the results of all finds of a rung, and the telling of the first `told` ones and of
    /// any under a new name. Returns the first.
    fn check_rung(
        &mut self,
        (board, solution): (&Board, &Grid),
        rung: &Rung<NARROW>,
        breadth: Breadth,
        mut told: usize,
    ) -> Option<Deduction> {
        let mut first = None;
        let mut take = |deduction: Deduction, story: Story| {
            let name = deduction.technique();
            check_result(&deduction, board, solution);
            assert!(rung.names.contains(&name) || rung.family == Family::Chains, "{name:?}");
            assert!(rung.family != Family::Uniqueness || board.geometry.has_units_only());
            first.get_or_insert_with(|| deduction.clone());
            if told > 0 || !self.0.contains(name.id()) {
                self.check_telling(Told::new(board, deduction, story), rung.family, board);
                told = told.saturating_sub(1);
            }
            GO_ON
        };
        let search = async |pace: &Pace| rung.search(board, breadth, pace, &mut take).await;
        let _ = Pace::finish(&mut Budget::unlimited(), search).unwrap();
        first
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
        for breadth in [Breadth::Best, Breadth::Within(1)].into_iter().cycle().take(4) {
            let finds =
                Rung::LADDER.iter().map(|it| self.check_rung((&board, &solution), it, breadth, 1));
            let Some(deduction) = finds.flatten().reduce(|first, _| first) else { break };
            if !board.has_single() {
                self.check_telling(
                    trial::step(&board, &solution).unwrap(),
                    Family::LastResort,
                    &board,
                );
            }
            // Many steps between checks, to reach the late positions too.
            board.apply(&deduction);
            for _ in 0..10 {
                let Some(cell) = board.cells_with(|count| count == 1).first() else { break };
                board.place(cell, solution.get(cell).unwrap());
            }
        }
    }

    /// Solves by the patterns of the scale, and checks every find of `further` where those end.
    fn check_walk<'a>(&mut self, puzzle: &Puzzle, further: impl Iterator<Item = &'a Rung<NARROW>>) {
        let (mut board, solution) = (Board::new(Geometry::classic(), puzzle), solution_of(puzzle));
        let patterns = || Rung::LADDER.iter().take_while(|rung| rung.kind != Kind::Familiar);
        while let Some(step) =
            patterns().find_map(|rung| self.check_rung((&board, &solution), rung, Breadth::Best, 0))
        {
            board.apply(&step);
        }
        for rung in further.filter(|_| !board.open.is_empty()) {
            let is_endless = rung.family == Family::LastResort;
            let breadth = if is_endless { Breadth::Within(1) } else { Breadth::ALL };
            self.check_rung((&board, &solution), rung, breadth, 1);
        }
    }

    fn check_nested(&mut self, puzzle: &Puzzle) {
        let (board, solution) = (Board::new(Geometry::classic(), puzzle), solution_of(puzzle));
        for level in Level::ALL {
            let tell = |deduction, story: Story| Told::new(&board, deduction, story);
            let search = async |pace: &Pace| {
                Leads::scan(&board, &[level], pace).await?.next(&board, u8::MAX, pace, &tell).await
            };
            if let Some(told) = Pace::finish(&mut Budget::unlimited(), search).unwrap() {
                check_result(&told.deduction, &board, &solution);
                self.check_telling(told, Family::LastResort, &board);
            }
        }
    }
}

#[test]
fn every_technique_fires_and_agrees_with_the_solution() {
    let config = ProptestConfig {
        cases: 32,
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
    let further = || Rung::LADDER.iter().skip_while(|rung| rung.kind != Kind::Familiar);
    // The slow rungs take turns. The long form gives each puzzle to all.
    let turns = if std::env::var_os("EVERY_RUNG").is_some() { 1 } else { 16 };
    for seed in (0..PUZZLES).chain(RARE) {
        let has_turn = |&(at, rung): &(usize, &Rung<NARROW>)| {
            rung.rating < 65 || (at + seed as usize).is_multiple_of(turns)
        };
        fired.check_walk(
            &made(&Recipe::new(seed)),
            further().enumerate().filter(has_turn).map(|it| it.1),
        );
    }
    fired.check_nested(&HARDEST.parse().unwrap());
    fired.check_nested(&made(&Recipe::new(11)));

    let ids = techniques().into_iter().map(|technique| technique.id);
    let missed = Vec::from_iter(ids.filter(|id| !fired.0.contains(id)));
    assert!(missed.is_empty(), "never fired: {missed:?}");
}
