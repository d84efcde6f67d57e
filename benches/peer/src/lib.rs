//! The jobs that `npm run bench` times, the same natively and in WebAssembly.
//!
//! Each takes a file of 81-character lines and returns a checksum, by which the runner sees that
//! we and the peer did the same work.

use lowbit_sudoku::{Budget, Reader, Recipe, Records, Status, Trace};
use std::hint::black_box;

#[cfg(target_arch = "wasm32")]
mod exports;

/// More solutions than the counting jobs meet.
const COUNT_LIMIT: usize = 1_000_000_000;

/// How many puzzles the generating jobs make.
const NEW_PUZZLES: usize = 2000;

pub type Job = fn(&[u8]) -> usize;

pub const JOBS: [(&str, Job); 8] = [
    ("peer", peer),
    ("batch", batch),
    ("single", single),
    ("classic", classic),
    ("peer-count", peer_count),
    ("count", count),
    ("peer-generate", peer_generate),
    ("generate", generate),
];

fn lines(file: &[u8]) -> impl Iterator<Item = &[u8; 81]> {
    // Stepping by the line's length spares both sides a search for each line end.
    let stride = file.iter().position(|&byte| byte == b'\n').map_or(81, |end| end + 1);
    file.chunks(stride).filter_map(|line| line.first_chunk())
}

fn peer_grid(line: &[u8; 81]) -> sudoku::Sudoku {
    sudoku::Sudoku::from_bytes(line.map(|symbol| symbol.saturating_sub(b'0'))).expect("digits")
}

fn peer(file: &[u8]) -> usize {
    let mut found = [[0; 81]; 2];
    let solve = |line| peer_grid(line).solutions_up_to_buffer(black_box(&mut found), 2);
    lines(file).map(solve).sum()
}

fn batch(file: &[u8]) -> usize {
    let (mut reader, mut records) = (Reader::new(), Records::default());
    reader.push(file, &mut records).expect("a readable file");
    reader.finish(&mut records).expect("a readable file");
    let answers = black_box(lowbit_sudoku::solve_all(&records, Budget::unlimited()));
    answers.total(Status::Unique) + 2 * answers.total(Status::Multiple)
}

fn puzzles(file: &[u8]) -> impl Iterator<Item = lowbit_sudoku::Puzzle> {
    lines(file).map(|line| lowbit_sudoku::parse_one(line).expect("a puzzle"))
}

fn single(file: &[u8]) -> usize {
    let solutions = |puzzle| match black_box(lowbit_sudoku::solve(&puzzle)).expect("rules").status {
        Status::Unique => 1,
        Status::Multiple => 2,
        Status::None | Status::Unknown => 0,
    };
    puzzles(file).map(solutions).sum()
}

/// The bare classic search, to its first solution.
fn classic(file: &[u8]) -> usize {
    puzzles(file).filter_map(|puzzle| black_box(Trace::new(&puzzle).ok()?.last())).count()
}

fn peer_count(file: &[u8]) -> usize {
    lines(file).map(|line| peer_grid(line).solutions_count_up_to(COUNT_LIMIT)).sum()
}

fn count(file: &[u8]) -> usize {
    let counted = |puzzle| lowbit_sudoku::count(&puzzle, COUNT_LIMIT as u64).expect("rules").count;
    puzzles(file).map(counted).sum::<u64>() as usize
}

fn peer_generate(_: &[u8]) -> usize {
    let minimal = |_| sudoku::Sudoku::generate_with_symmetry(sudoku::Symmetry::None);
    black_box((0..NEW_PUZZLES).map(minimal).collect::<Vec<_>>()).len()
}

fn generate(_: &[u8]) -> usize {
    let made = lowbit_sudoku::generate_many(&Recipe::new(1), NEW_PUZZLES, &mut Budget::unlimited());
    black_box(made).expect("a request that can be met").len()
}
