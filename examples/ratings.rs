//! Rates a file of `puzzle<TAB>rating` lines on one core, and reports the agreement and the time.
//!
//! `cargo run --release --example ratings -- FILE [STRIDE] [--list]`, where `--list` prints each
//! puzzle whose rating differs.

use lowbit_sudoku::{Budget, Puzzle, rate};
use std::error::Error;
use std::time::{Duration, Instant};

#[derive(Default)]
struct Tally {
    puzzles: u32,
    exact: u32,
    close: u32,
    time: Duration,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, arguments): (Vec<_>, Vec<_>) = std::env::args().partition(|it| it == "--list");
    let file = std::fs::read_to_string(arguments.get(1).ok_or("Name a file of rated puzzles.")?)?;
    let stride = arguments.get(2).map_or(Ok(1), |stride| stride.parse())?;
    let ranges =
        [("up to 6.2", 0..63), ("6.5 to 7.4", 63..75), ("from 7.5", 75..200), ("all", 0..200)];
    let mut tallies: [Tally; 4] = Default::default();
    for (text, theirs) in file.lines().filter_map(|line| line.split_once('\t')).step_by(stride) {
        let Ok(theirs) = theirs.parse::<f64>() else { continue };
        let puzzle: Puzzle = text.parse()?;
        let start = Instant::now();
        let ours = rate(&puzzle, &mut Budget::unlimited())?;
        let time = start.elapsed();
        let [expected, found] = [theirs, ours.rating].map(|rating| (10.0 * rating).round() as u32);
        if found != expected && !flags.is_empty() {
            println!("{text}\t{theirs:.1}\t{:.1}\t{}", ours.rating, ours.technique);
        }
        for (tally, _) in tallies.iter_mut().zip(&ranges).filter(|(_, it)| it.1.contains(&expected))
        {
            tally.puzzles += 1;
            tally.exact += u32::from(found == expected);
            tally.close += u32::from(found.abs_diff(expected) <= 3);
            tally.time += time;
        }
    }
    println!("{:<12}{:>8}{:>9}{:>12}{:>10}", "rated", "puzzles", "exact", "within 0.3", "mean ms");
    for (tally, (name, _)) in tallies.iter().zip(ranges).filter(|(tally, _)| tally.puzzles > 0) {
        let percent = |count| 100.0 * f64::from(count) / f64::from(tally.puzzles);
        let mean = (tally.time / tally.puzzles).as_secs_f64() * 1e3;
        let (exact, close) = (percent(tally.exact), percent(tally.close));
        println!("{name:<12}{:>8}{exact:>8.2}%{close:>11.2}%{mean:>10.3}", tally.puzzles);
    }
    Ok(())
}
