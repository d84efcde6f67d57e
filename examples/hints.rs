//! Checks every step of a file's puzzles against the solution: their explanations, and hints
//! taken one after another to the end. Reports the time of a hint, the techniques met, and how many
//! puzzles need no forcing chain.
//!
//! `cargo run --release --example hints -- FILE [STRIDE]`

use lowbit_sudoku::{Budget, Grid, Hint, Step, explain, hint, parse, solve};
use std::collections::BTreeMap;
use std::error::Error;
use std::time::Instant;

fn is_sound(step: &Step, solution: &Grid) -> bool {
    step.placements.iter().all(|it| solution.get(it.cell) == Some(it.digit))
        && step.eliminations.iter().all(|it| solution.get(it.cell) != Some(it.digit))
}

/// Whether it follows several cases or branches. A plain "Forcing Chain" is one alternating chain.
fn is_forcing(step: &Step) -> bool {
    step.id.contains("forcing-chains") || ["nishio", "trial"].contains(&step.id)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let puzzles = parse(std::fs::read(arguments.get(1).ok_or("Name a file of puzzles.")?)?)?;
    let stride = arguments.get(2).map_or(Ok(1), |stride| stride.parse())?;
    let (mut times, mut explained) = (Vec::new(), 0);
    let (mut count, mut unforced) = (0, 0);
    let mut met = BTreeMap::<_, (u32, String)>::new();
    for mut puzzle in puzzles.into_iter().step_by(stride) {
        let solution = solve(&puzzle)?.solution.ok_or("A puzzle has no solution.")?;
        for step in explain(&puzzle, &mut Budget::unlimited())? {
            assert!(is_sound(&step, &solution), "{}: {}", puzzle.givens, step.text);
            explained += 1;
        }
        let mut is_forced = false;
        loop {
            let start = Instant::now();
            let answer = hint(&puzzle, &mut Budget::unlimited())?;
            times.push(start.elapsed());
            let Hint::Step { step, next, .. } = answer else {
                assert_eq!(answer, Hint::Solved, "{}", puzzle.givens);
                break;
            };
            assert!(is_sound(&step, &solution), "{}: {}", puzzle.givens, step.text);
            is_forced |= is_forcing(&step);
            met.entry(step.technique).or_insert((0, step.text)).0 += 1;
            puzzle = *next;
        }
        (count, unforced) = (count + 1, unforced + usize::from(!is_forced));
    }
    for (technique, (count, sample)) in met {
        println!("{count:>7}  {technique}: {sample}");
    }
    println!("{unforced} of {count} puzzles are hinted to the end with no forcing chain");
    times.sort();
    println!("{explained} steps of explanations and {} hints, all sound", times.len());
    let last = times.len().checked_sub(1).ok_or("The file has no puzzle.")?;
    let [median, p99, most] = [50, 99, 100].map(|percent| times[last * percent / 100]);
    println!("a hint: median {median:.2?}, 99th percentile {p99:.2?}, longest {most:.2?}");
    Ok(())
}
