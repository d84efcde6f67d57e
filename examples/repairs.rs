//! Measures the diagnosis on seeded slips: is the true repair listed, and how high?
//!
//! `cargo run --release --example repairs -- [--slips N] [--seed N] [--print] FILE…`
//!
//! With `--print` it writes the slipped puzzles, a line each, for other benchmarks to use.

use lowbit_sudoku::{Budget, Grid, Puzzle, Repair, Status, diagnose, parse, solve};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use std::error::Error;
use std::time::Instant;

const KINDS: [&str; 4] = ["wrong digit", "stray digit", "one cell off", "swapped"];

fn main() -> Result<(), Box<dyn Error>> {
    let (mut slips, mut seed, mut print) = (1000, 1, false);
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match &*argument {
            "--slips" => slips = arguments.next().unwrap_or_default().parse()?,
            "--seed" => seed = arguments.next().unwrap_or_default().parse()?,
            "--print" => print = true,
            path => {
                let puzzles = parse(std::fs::read(path)?)?;
                let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
                for kind in KINDS {
                    let cases: Vec<_> =
                        (0..slips).map(|_| slipped(&puzzles, kind, &mut random)).collect();
                    match print {
                        true => cases.iter().for_each(|(_, typed)| println!("{}", typed.givens)),
                        false => println!("{path}, {kind}: {}", measure(&cases)?),
                    }
                }
            }
        }
    }
    Ok(())
}

/// A puzzle's true givens, and the puzzle with one slip of this kind.
fn slipped(puzzles: &[Puzzle], kind: &str, random: &mut impl RngCore) -> (Grid, Puzzle) {
    let mut below = |count: usize| random.next_u32() as usize % count;
    loop {
        let mut puzzle = puzzles[below(puzzles.len())].clone();
        let (size, mut cells) = (puzzle.size(), puzzle.givens.values().to_vec());
        let (cell, digit) = (below(cells.len()), below(size) as u8 + 1);
        let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][below(4)];
        let row = (cell / size).wrapping_add_signed(down);
        let column = (cell % size).wrapping_add_signed(right);
        let other = (row < size && column < size).then(|| row * size + column);
        match (kind, cells[cell], other.map(|other| (other, cells[other]))) {
            ("wrong digit", given @ 1.., _) if given != digit => cells[cell] = digit,
            ("stray digit", 0, _) => cells[cell] = digit,
            ("one cell off", 1.., Some((other, 0))) | ("swapped", 1.., Some((other, 1..))) => {
                cells.swap(cell, other);
            }
            _ => continue,
        }
        let typed = Grid::new(&cells).expect("the size is unchanged");
        return (std::mem::replace(&mut puzzle.givens, typed), puzzle);
    }
}

fn measure(cases: &[(Grid, Puzzle)]) -> Result<String, Box<dyn Error>> {
    let (mut ranks, mut times) = (Vec::new(), Vec::new());
    let (mut repairs, mut same_solution, mut cut_short) = (0, 0, 0);
    for (original, typed) in cases {
        let start = Instant::now();
        let diagnosis = diagnose(typed, &mut Budget::unlimited())?;
        times.push(start.elapsed());
        cut_short += usize::from(!diagnosis.complete);
        if diagnosis.status != Status::None {
            continue;
        }
        let repaired = |repair: &Repair| {
            let mut cells = typed.givens.values().to_vec();
            repair.edits.iter().for_each(|edit| cells[edit.cell.index()] = edit.digit);
            Grid::new(&cells).expect("the size is unchanged")
        };
        ranks.push(diagnosis.repairs.iter().position(|repair| repaired(repair) == *original));
        repairs += diagnosis.repairs.len();
        if let Some(first) = diagnosis.repairs.first() {
            let answer = solve(&repaired(first).into())?;
            same_solution += usize::from(answer == solve(&original.clone().into())?);
        }
    }
    times.sort();
    let share = |top: usize| {
        100.0 * ranks.iter().flatten().filter(|&&rank| rank < top).count() as f64
            / ranks.len() as f64
    };
    Ok(format!(
        "{} unsolvable; listed {:.1}%, first {:.1}%, first three {:.1}%; {:.1} repairs, \
         true solution from the first {:.1}%; {cut_short} cut short; median {:.2?}, p99 {:.2?}",
        ranks.len(),
        share(usize::MAX),
        share(1),
        share(3),
        repairs as f64 / ranks.len() as f64,
        100.0 * same_solution as f64 / ranks.len() as f64,
        times[times.len() / 2],
        times[times.len() * 99 / 100],
    ))
}
