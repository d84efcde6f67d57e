//! Reading and writing puzzles.

mod accounting;
mod applications;
#[path = "../common/mod.rs"]
mod common;
mod docs;
mod forms;
mod iss;
mod lists;
mod misread;
#[cfg(feature = "full")]
mod overlapping;
mod pastes;
mod properties;
mod refusals;
mod samples;
mod setters;
mod writing;

use lowbit_sudoku::{Error, Puzzle, Reader, Records};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first and last rows and columns are empty.
const HOLLOW: &str =
    "...........2195.4..9834.56..5.76142..2685.79...39248...6153.28..8.419.3..........";

/// The cells of a grid string, a row at a time.
fn cells(grid: &str, blank: &str) -> Vec<Vec<String>> {
    let cell = |c: char| if c == '.' { blank.into() } else { c.to_string() };
    let cells: Vec<String> = grid.chars().map(cell).collect();
    cells.chunks(cells.len().isqrt()).map(<[_]>::to_vec).collect()
}

/// A line a row, as `draw` writes it from its number and cells.
fn drawn(grid: &str, blank: &str, draw: impl Fn(usize, &[String]) -> String) -> String {
    cells(grid, blank).iter().enumerate().map(|(at, row)| draw(at, row) + "\n").collect()
}

fn rows(grid: &str, blank: &str, between: &str) -> String {
    drawn(grid, blank, |_, row| row.join(between))
}

/// A row in groups of `width` cells.
fn boxed(row: &[String], width: usize, between: &str, bar: &str) -> String {
    row.chunks(width).map(|group| group.join(between)).collect::<Vec<_>>().join(bar)
}

type Outcome = (Vec<Result<Puzzle, Error>>, Result<(), Error>);

fn read_pieces<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Outcome {
    let (mut reader, mut records, mut all) = (Reader::new(), Records::default(), Vec::new());
    let pushed = pieces.into_iter().try_for_each(|piece| {
        let result = reader.push(piece, &mut records);
        all.extend(records.iter());
        records.clear();
        result
    });
    let end = pushed.and_then(|()| reader.finish(&mut records));
    all.extend(records.iter());
    (all, end)
}

/// Fails with every case that `check` finds fault with, not only the first.
fn check_all<T>(
    cases: impl IntoIterator<Item = (String, T)>,
    check: impl Fn(&str, T) -> Option<String>,
) {
    let fault = |(text, expected): (String, T)| {
        Some(format!("{text:.900}\n=> {}\n", check(&text, expected)?))
    };
    let faults: Vec<String> = cases.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{} cases failed:\n{}", faults.len(), faults.join("\n"));
}
