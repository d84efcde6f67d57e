//! The moves below the grid in a game that Simple Sudoku or HoDoKu saved as `.ss`. Cells count
//! from 0: `I024` enters a 4 in r1c3, and `E05002` strikes the 2 off the marks of r1c6.

use crate::grid::{BoxShape, Cell, DigitSet};
use crate::puzzle::Puzzle;
use crate::text::cells;
use crate::text::format::{Context, Reading};
use crate::text::line::Line;
use crate::text::token::decimal;

pub fn read(line: &Line, _: Context) -> Option<Reading> {
    let (&kind, cell, number) = match line.content() {
        [kind @ b'I', rest @ ..] if rest.len() == 3 => (kind, &rest[..2], &rest[2..]),
        [kind @ b'E', rest @ ..] if rest.len() == 5 => (kind, &rest[..2], &rest[4..]),
        _ => return None,
    };
    let cell = Cell::new(decimal(cell).filter(|&cell| cell < 81)? as usize);
    let (digit, place) = (cells::digit(decimal(number)? as usize, 9), line.place());
    Some(Reading::Note(Box::new(move |mut puzzle| {
        if puzzle.size() != 9 || puzzle.givens.get(cell).is_some() {
            return Err(place.unreadable(phrase!("read-move")));
        } else if kind == b'I' {
            cells::enter(&mut puzzle, cell, digit);
        } else {
            let marks = marks(&puzzle, cell) - digit.into_iter().collect();
            cells::mark(&mut puzzle, cell, marks);
        }
        Ok(puzzle)
    })))
}

/// A cell's marks. The program starts with every digit that no given rules out.
fn marks(puzzle: &Puzzle, cell: Cell) -> DigitSet {
    let units = |at: Cell| [at.row(9), at.column(9), BoxShape { rows: 3, columns: 3 }.box_of(at)];
    let sees = |other: Cell| units(cell).iter().zip(units(other)).any(|(own, its)| *own == its);
    let seen = puzzle.givens.filled().filter(|(other, _)| sees(*other)).map(|(_, digit)| digit);
    let kept = puzzle.marks.as_ref().map(|marks| marks[cell.index()]).filter(|it| !it.is_empty());
    kept.unwrap_or_else(|| DigitSet::all(9) - seen.collect())
}
