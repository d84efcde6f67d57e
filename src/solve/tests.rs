//! Every engine, on every instruction set of this machine, against the classic one.

use super::answer::{Answer, Progress, Status};
use super::band::{Band, Stop};
use super::batch::{solve_on, solve_plain_while};
use super::budget::Budget;
use super::classic::{SearchEvent, Trace};
use super::fast::{FastSearch, PATIENCE, Verdict, solve_plain};
use super::general::General;
use super::node::Node;
use super::search::Search;
use super::simd::InstructionSet;
use crate::grid::{Grid, PlainGrid};
use crate::puzzle::Puzzle;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeSet;

fn puzzle(givens: &PlainGrid) -> Puzzle {
    Grid::from_plain(givens).into()
}

fn plain(line: &str) -> PlainGrid {
    std::array::from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}

/// A shuffled full grid with `clues` cells kept, and perhaps one of them mistyped.
fn grids(clues: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = PlainGrid> {
    let shuffled = |count: usize| Just((0..count).collect::<Vec<_>>()).prop_shuffle();
    let slip = proptest::option::weighted(0.3, 1..=9u8);
    (shuffled(9), shuffled(9), shuffled(81), clues, slip).prop_map(
        |(first, second, order, clues, slip)| {
            // The boxes of a diagonal share no unit, so any digits there can be completed.
            let mut seed = [0; 81];
            for place in 0..9 {
                seed[9 * (place / 3) + place % 3] = first[place] as u8 + 1;
                seed[30 + 9 * (place / 3) + place % 3] = second[place] as u8 + 1;
            }
            let full = Trace::new(&puzzle(&seed)).unwrap().solution().unwrap();
            let mut givens = [0; 81];
            for &cell in &order[..clues] {
                givens[cell] = full.values()[cell];
            }
            givens[order[0]] = slip.unwrap_or(givens[order[0]]);
            givens
        },
    )
}

/// Up to `limit` solutions, by the classic engine alone.
fn by_classic(givens: &PlainGrid, limit: usize) -> BTreeSet<PlainGrid> {
    let mut trace = Trace::new(&puzzle(givens)).unwrap();
    let mut solutions = BTreeSet::new();
    while let Some(event) = trace.next().filter(|_| solutions.len() < limit) {
        if let SearchEvent::Solved { solution } = event {
            solutions.insert(*solution.as_plain().unwrap());
            trace.turn_back();
        }
    }
    solutions
}

/// Drains a search in small slices, and checks that no solution comes twice.
fn drain(mut advance: impl FnMut(&mut Budget) -> Progress) -> BTreeSet<PlainGrid> {
    let mut solutions = BTreeSet::new();
    loop {
        match advance(&mut Budget::new(3)) {
            Progress::Solution(grid) => assert!(solutions.insert(*grid.as_plain().unwrap())),
            Progress::Paused => {}
            Progress::Done => return solutions,
        }
    }
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2676);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_engine_finds_the_classic_engines_solutions(givens in grids(30..=81)) {
        let expected = by_classic(&givens, 500);
        prop_assume!(expected.len() < 500);
        for set in InstructionSet::available() {
            let mut band = Band::new(Node::from_givens(&givens));
            let found = drain(|budget| {
                let stop = band.advance(set, budget);
                band.progress(stop)
            });
            prop_assert_eq!(&found, &expected, "{:?}", set);
        }
        let layout = puzzle(&givens).layout().unwrap();
        let mut general = General::new(super::Plan::steady(&layout), &puzzle(&givens).allowed());
        prop_assert_eq!(drain(|budget| general.advance(budget)), expected);
    }

    #[test]
    fn handing_over_loses_and_repeats_no_solution(givens in grids(28..=34), after in 0..40u64) {
        let expected = by_classic(&givens, 500);
        prop_assume!(expected.len() < 500);
        let mut search = FastSearch::new(&givens, InstructionSet::best());
        let mut slices = 0;
        let found = drain(|budget| {
            if slices == after {
                search.lose_patience();
            }
            slices += 1;
            search.progress(budget)
        });
        prop_assert_eq!(found, expected);
    }
}

proptest! {
    #![proptest_config(config(4))]

    #[test]
    fn a_batch_gives_the_answers_of_single_calls(puzzles in vec(grids(22..=50), 600..900)) {
        let singles: Vec<Verdict> = puzzles.iter().map(solve_plain).collect();
        for (givens, verdict) in puzzles.iter().zip(&singles) {
            prop_assert_eq!(verdict.status, Status::of(by_classic(givens, 2).len() as u64));
            if let Some(solution) = verdict.solution() {
                prop_assert_eq!(by_classic(solution, 2), [*solution].into());
                prop_assert!(Node::from_givens(givens).covers(&Node::from_givens(solution)));
            }
        }
        for set in InstructionSet::available() {
            let batch = solve_on(set, &puzzles, Budget::unlimited(), &mut || true);
            prop_assert!(batch == singles, "{:?}", set);
        }
    }
}

fn troublesome() -> Vec<PlainGrid> {
    include_str!("../../tests/data/troublesome.tsv").lines().skip(1).map(plain).collect()
}

#[test]
fn some_troublesome_grids_stall_the_band_engine() {
    let stalls = |givens: &PlainGrid| {
        let mut band = Band::new(Node::from_givens(givens));
        matches!(band.advance(InstructionSet::best(), &mut Budget::new(PATIENCE)), Stop::Paused)
    };
    assert!(troublesome().iter().any(stalls), "the tests below would not reach the hand-over");
}

#[test]
fn a_batch_hands_over_and_spends_its_budget_as_single_calls_do() {
    let puzzles = troublesome().repeat(10);
    for nodes in [0, 5, PATIENCE, PATIENCE + 10, u64::MAX] {
        let budget = Budget::new(nodes);
        let alone = |givens| Search::new(&puzzle(givens)).unwrap().verdict(&mut { budget });
        let batch = solve_plain_while(&puzzles, budget, &mut || true);
        assert!(batch.iter().map(Answer::from).eq(puzzles.iter().map(alone)), "{nodes} nodes");
    }
}

#[test]
fn a_batch_that_is_told_to_stop_answers_its_first_puzzles() {
    for count in [20, 3000] {
        let puzzles = vec![troublesome()[10]; count];
        let verdicts = solve_plain_while(&puzzles, Budget::unlimited(), &mut || false);
        assert!((1..count).contains(&verdicts.len()));
        assert!(verdicts.iter().all(|verdict| verdict.status == Status::Unique));
    }
}

#[test]
fn cutting_dead_branches_leaves_the_classic_answer() {
    let mut long_searches = 0;
    // Hard grids less one clue: long searches, and several solutions to tell apart.
    let hard =
        plain("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    let thinned = (0..81).filter(|&cell| hard[cell] != 0).map(|cell| {
        let mut givens = hard;
        givens[cell] = 0;
        givens
    });
    for givens in troublesome().into_iter().chain(thinned).chain([hard]) {
        let trace = || Trace::new(&puzzle(&givens)).unwrap();
        match trace().take(300_000).enumerate().last() {
            Some((steps, SearchEvent::Solved { solution })) => {
                long_searches += usize::from(steps > 3000);
                assert_eq!(trace().solution(), Some(solution));
            }
            Some((_, SearchEvent::Failed)) => assert_eq!(trace().solution(), None),
            _ => {
                assert_eq!(trace().solution().is_some(), solve_plain(&givens).solution().is_some())
            }
        }
    }
    assert!(long_searches > 0);
}
