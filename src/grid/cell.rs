//! A place in a grid.

use serde::Serialize;

/// A cell, numbered from 0, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Cell(u16);

impl Cell {
    /// The cell with this number. A number too large for any grid stays too large.
    pub const fn new(index: usize) -> Cell {
        Cell(if index > u16::MAX as usize { u16::MAX } else { index as u16 })
    }

    /// The cell at `row` and `column`, both from 0, in a grid of `size` rows.
    pub const fn at(row: usize, column: usize, size: usize) -> Cell {
        Cell::new(row * size + column)
    }

    /// The cell's number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0, in a grid of `size` rows.
    pub const fn row(self, size: usize) -> usize {
        self.index() / size
    }

    /// The column, from 0, in a grid of `size` rows.
    pub const fn column(self, size: usize) -> usize {
        self.index() % size
    }

    /// The name used in messages.
    ///
    /// ```
    /// assert_eq!(lowbit_sudoku::Cell::new(22).name(9), "r3c5");
    /// ```
    pub fn name(self, size: usize) -> String {
        format!("r{}c{}", self.row(size) + 1, self.column(size) + 1)
    }

    pub(crate) fn all(size: usize) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..size * size).map(Cell::new)
    }
}
