//! How often an estimate's interval holds a known count, how wide it is and how long it takes:
//! `cargo run --release --example estimates -- [SEEDS] [NAME]`

use lowbit_sudoku::{Budget, Grid, Puzzle, count_all, estimate, parse_one, solve};
use std::error::Error;
use std::time::Instant;

/// Empty grids, with the published counts of Felgenhauer and Jarvis, Russell, Pettersen and others.
const EMPTY: [(&str, usize, &str, f64); 8] = [
    ("6x6", 6, "{}", 28_200_960.0),
    ("8x8", 8, "{}", 2.913_648_720_740_352e16),
    ("9x9", 9, "{}", 6.670_903_752_021_073e21),
    ("10x10", 10, "{}", 1.903_816_047_972_625e30),
    ("12x12", 12, "{}", 8.117_143_719_310_493e46),
    ("16x16", 16, "{}", 5.9584e98),
    ("diagonals", 9, r#"{"diagonals": "both"}"#, 5.561_339_339_953_152e16),
    ("anti-knight", 9, r#"{"antiKnight": true}"#, 8_490_104.0 * 362_880.0),
];

/// Some givens of a solution, to be counted exactly.
const FILLED: [(&str, usize, &str, usize); 7] = [
    ("9x9, 6 givens", 9, "{}", 6),
    ("9x9, 11 givens", 9, "{}", 11),
    ("9x9, 16 givens", 9, "{}", 16),
    ("9x9, 19 givens", 9, "{}", 19),
    ("X, 12 givens", 9, r#"{"diagonals": "both"}"#, 12),
    ("anti-king, 17 givens", 9, r#"{"antiKing": true}"#, 17),
    (
        "cages, 17 givens",
        9,
        r#"{"cages": [{"sum": 12, "cells": [0, 1, 2]}, {"sum": 9, "cells": [40, 41]}]}"#,
        17,
    ),
];

fn empty(size: usize, rules: &str) -> Result<Puzzle, Box<dyn Error>> {
    let givens = ".".repeat(size * size);
    Ok(parse_one(format!(r#"{{"size": {size}, "givens": "{givens}", "rules": {rules}}}"#))?)
}

fn report(name: &str, puzzle: &Puzzle, count: f64, seeds: u64) {
    let start = Instant::now();
    let tries = (0..seeds).map(|seed| estimate(puzzle, seed, &mut Budget::unlimited()));
    let made: Vec<_> = tries.flatten().collect();
    let held = made.iter().filter(|it| (it.low..=it.high).contains(&count)).count();
    let errors = made.iter().map(|it| (it.estimate / count - 1.0).abs());
    let widths = made.iter().map(|it| (it.high - it.low) / it.estimate / 2.0);
    println!(
        "{name:22} {count:9.3e}: held {held} of {}; half width {:.1}%; worst error {:.1}%; {} ms",
        made.len(),
        100.0 * widths.sum::<f64>() / made.len() as f64,
        100.0 * errors.fold(0.0, f64::max),
        start.elapsed().as_millis() / u128::from(seeds),
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let seeds = std::env::args().nth(1).map_or(Ok(40), |text| text.parse())?;
    let wanted = std::env::args().nth(2).unwrap_or_default();
    for (name, size, rules, count) in EMPTY.into_iter().filter(|it| it.0.contains(&wanted)) {
        report(name, &empty(size, rules)?, count, seeds);
    }
    for (name, size, rules, givens) in FILLED.into_iter().filter(|it| it.0.contains(&wanted)) {
        let mut puzzle = empty(size, rules)?;
        let solution = solve(&puzzle)?.solution.ok_or("no solution")?;
        let mut values = vec![0; size * size];
        for cell in (0..givens).map(|at| at * 23 % (size * size)) {
            values[cell] = solution.values()[cell];
        }
        puzzle.givens = Grid::new(&values)?;
        report(name, &puzzle, count_all(&puzzle, &mut Budget::unlimited())?.count as f64, seeds);
    }
    Ok(())
}
