//! The diagnosis, held against brute force.

mod limits;
mod solvable;
mod unsolvable;

use lowbit_sudoku::{Budget, Cell, Diagnosis, Grid, Puzzle, Status, diagnose, parse_one, solve};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// No given can be spared.
const MINIMAL: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn puzzle(text: &str) -> Puzzle {
    parse_one(text).unwrap()
}

fn diagnosed(puzzle: &Puzzle) -> Diagnosis {
    diagnose(puzzle, &mut Budget::unlimited()).unwrap()
}

fn status(puzzle: &Puzzle) -> Status {
    solve(puzzle).unwrap().status
}

fn edited(puzzle: &Puzzle, edits: &[(usize, u8)]) -> Puzzle {
    let mut edited = puzzle.clone();
    let mut values = puzzle.givens.values().to_vec();
    edits.iter().for_each(|&(cell, digit)| values[cell] = digit);
    edited.givens = Grid::new(&values).unwrap();
    edited
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

/// A puzzle with these rules and one solution, and as few givens as are quick to reach.
#[cfg(feature = "full")]
fn dug(size: usize, rules: &str) -> Puzzle {
    let blank = ".".repeat(size * size);
    let mut dug = puzzle(&format!(r#"{{"givens":"{blank}","rules":{{{rules}}}}}"#));
    dug.givens = solve(&dug).unwrap().solution.unwrap();
    for cell in (0..size * size).map(|step| step * 37 % (size * size)) {
        let fewer = edited(&dug, &[(cell, 0)]);
        let blanks = fewer.givens.values().iter().filter(|&&value| value == 0).count();
        let is_enough = size > 9 && blanks * 5 > size * size * 2;
        if !is_enough && status(&fewer) == Status::Unique {
            dug = fewer;
        }
    }
    dug
}
