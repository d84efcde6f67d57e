//! Property tests: random puzzles of every size and mix of rules, held against a plain
//! backtracker, their planted solution and their mirror images.
//!
//! `npm run soak` runs the long form. A failure names its seed, and `SUDOKU_SEEDS=N..N+1` repeats it.

mod backtracker;
mod boards;
pub(crate) mod case;
mod clues;
mod examination;
mod round_trips;
mod rules;
mod tally;

use crate::rules::{Rules, Variant};
use case::{Case, Cases};
use std::ops::Range;
use tally::Tally;

fn run(seeds: Range<u64>, sizes: &'static [(usize, usize)]) -> Tally {
    let (mut cases, mut tally) = (Cases::new(sizes), Tally::default());
    for seed in seeds {
        examine(seed, &cases.draw(seed), &mut tally);
    }
    tally.with_paths()
}

fn examine(seed: u64, case: &Case, tally: &mut Tally) {
    let examine = std::panic::AssertUnwindSafe(|| examination::examine(case, tally));
    if std::panic::catch_unwind(examine).is_err() {
        panic!("seed {seed}: {}", serde_json::to_string(&case.puzzle).unwrap());
    }
}

#[test]
fn every_two_variants_meet_and_have_no_fault() {
    let (mut cases, mut tally) = (Cases::new(&[(6, 1)]), Tally::default());
    // Four at a time, so that one puzzle serves six pairs.
    let twos = Vec::from_iter(Variant::ALL.chunks(2));
    let fours = (0..twos.len()).flat_map(|at| (0..at).map(move |other| (at, other)));
    for (seed, (one, other)) in (0..).zip(fours) {
        examine(seed, &cases.draw_with(seed, &[twos[one], twos[other]].concat()), &mut tally);
    }
    for key in Variant::ALL.iter().map(|it| it.key()) {
        for other in Variant::ALL.iter().map(|it| it.key()).chain(Rules::FIELD_KEYS.iter().copied())
        {
            let is_rare = ["antiKing", "antiKnight", "regions"].contains(&other);
            assert!(is_rare || tally.mixes.contains_key(&(key, other)), "{key} never met {other}");
        }
    }
}

#[test]
fn small_puzzles_reach_every_path_and_have_no_fault() {
    // Among so many rules, the classic 9×9 that the fast engines take is rare.
    let (mut cases, mut classic) = (Cases::new(&[(9, 1)]), Tally::default());
    for seed in 0..200 {
        let mut case = cases.draw(seed);
        (case.puzzle, case.is_spoilt) = (case.puzzle.givens.into(), true);
        examine(seed, &case, &mut classic);
    }
    let tally = run(0..2400, &[(4, 2), (5, 1), (6, 3), (7, 1), (8, 2), (9, 4)]);
    for (path, &times) in &tally.paths {
        assert!(times > 0, "{path:?} was not reached: {tally}");
    }
    for &key in Rules::FIELD_KEYS {
        for &other in Rules::FIELD_KEYS {
            assert!(tally.mixes.contains_key(&(key, other)), "{key} never met {other}");
        }
    }
    for event in examination::EVENTS {
        assert!(
            tally.events.get(event) >= Some(&if event.contains("a clue") { 10 } else { 100 }),
            "too few: {event}: {tally}"
        );
    }
}

#[test]
fn large_puzzles_have_no_fault() {
    for size in 10..=25 {
        let sizes = Vec::leak(vec![(size, 1)]);
        let tally = run(100 * size as u64..100 * size as u64 + 6, sizes);
        assert!(tally.events.contains_key(examination::MIRRORED), "{size}: {tally}");
    }
}

/// Small puzzles are many because they are quick, and hurry gives them every path.
const SOAK_SIZES: [(usize, usize); 22] = {
    let mut sizes = [(0, 1); 22];
    let weights = [56_000, 12_000, 9600, 600, 600, 1200, 16, 8, 16];
    let mut at = 0;
    while at < sizes.len() {
        sizes[at] = (4 + at, if at < weights.len() { weights[at] } else { 1 });
        at += 1;
    }
    sizes
};

#[test]
#[ignore = "takes an hour or more"]
fn soak() {
    let seeds = std::env::var("SUDOKU_SEEDS").unwrap_or("0..10000000".into());
    let (first, end) = seeds.split_once("..").expect("SUDOKU_SEEDS is FIRST..END");
    println!("seeds {seeds}: {}", run(first.parse().unwrap()..end.parse().unwrap(), &SOAK_SIZES));
}
