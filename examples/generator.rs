//! Times the generator: one puzzle of each kind, and unrated minimal puzzles in bulk.
//!
//! `cargo run --release --example generator`

use lowbit_sudoku::{Budget, Diagonals, Difficulty, Error, PuzzleKind, Recipe, Symmetry};
use lowbit_sudoku::{generate, generate_many};
use std::time::Instant;

const BULK: u32 = 20_000;

fn report(name: &str, mut recipe: Recipe, seeds: u64) -> Result<(), Error> {
    let (mut times, mut givens) = (Vec::new(), 0);
    for seed in 0..seeds {
        recipe.seed = seed;
        let start = Instant::now();
        let puzzle = generate(&recipe, &mut Budget::unlimited())?;
        times.push(start.elapsed());
        givens += puzzle.givens.values().iter().filter(|&&value| value != 0).count();
    }
    times.sort();
    let [median, p95] = [50, 95].map(|percent| times[times.len() * percent / 100]);
    let (givens, most) = (givens / times.len(), times[times.len() - 1]);
    println!("{name:<26}{givens:>7}{median:>11.2?}{p95:>11.2?}{most:>11.2?}");
    Ok(())
}

fn main() -> Result<(), Error> {
    use Difficulty::{Diabolical, Easy, Hard, Medium};
    let start = Instant::now();
    generate_many(&Recipe::new(0), BULK as usize, &mut Budget::unlimited())?;
    println!("minimal puzzles in bulk: {:.2?} each\n", start.elapsed() / BULK);

    println!("{:<26}{:>7}{:>11}{:>11}{:>11}", "one puzzle", "givens", "median", "95th", "most");
    let mut recipe = Recipe::new(0);
    report("minimal", recipe.clone(), 1000)?;
    for symmetry in [Symmetry::None, Symmetry::Rotational, Symmetry::Full] {
        for difficulty in [Easy, Medium, Hard, Diabolical] {
            (recipe.symmetry, recipe.difficulty) = (symmetry, Some(difficulty));
            report(&format!("{difficulty}, {symmetry}"), recipe.clone(), 200)?;
        }
    }
    recipe.symmetry = Symmetry::Rotational;
    for kind in [PuzzleKind::Killer, PuzzleKind::Jigsaw] {
        for difficulty in [Easy, Medium, Hard, Diabolical] {
            (recipe.kind, recipe.difficulty) = (kind, Some(difficulty));
            report(&format!("{difficulty} {kind}"), recipe.clone(), 40)?;
        }
    }
    recipe = Recipe::new(0);
    for clues in [36, 22, 20] {
        recipe.clues = Some(clues);
        report(&format!("{clues} clues"), recipe.clone(), 40)?;
    }
    recipe = Recipe::new(0);
    for size in [4, 6, 12, 16] {
        recipe.size = size;
        report(&format!("{size}×{size}"), recipe.clone(), 20)?;
    }
    recipe.difficulty = Some(Diabolical);
    report("16×16, diabolical", recipe, 5)?;
    recipe = Recipe::new(0);
    recipe.rules.diagonals = Some(Diagonals::Both);
    report("diagonal", recipe.clone(), 20)?;
    (recipe.rules.diagonals, recipe.rules.anti_knight) = (None, true);
    report("anti-knight", recipe, 20)
}
