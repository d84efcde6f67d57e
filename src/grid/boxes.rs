//! The shape of a box.

use super::cell::Cell;
use serde::{Serialize, Serializer};

/// The height and width of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxShape {
    /// The height.
    pub rows: u8,
    /// The width.
    pub columns: u8,
}

impl BoxShape {
    /// Square where `size` allows, else the squarest shape that is wider than tall.
    /// A prime size has none: it needs jigsaw regions.
    pub fn usual(size: usize) -> Option<BoxShape> {
        let rows = (2..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows))?;
        Some(BoxShape { rows: rows.try_into().ok()?, columns: (size / rows).try_into().ok()? })
    }

    /// Whether such a box has a cell for each digit.
    pub(crate) fn fits(self, size: usize) -> bool {
        usize::from(self.rows) * usize::from(self.columns) == size
    }

    /// The number of the box that holds `cell`, from 0 in reading order.
    pub(crate) fn box_of(self, cell: Cell) -> usize {
        let (rows, columns) = (usize::from(self.rows), usize::from(self.columns));
        let size = rows * columns;
        cell.row(size) / rows * rows + cell.column(size) / columns
    }

    /// For each place in a box, the cells that have that place in theirs.
    pub(crate) fn disjoint_groups(self) -> Vec<Vec<Cell>> {
        let size = usize::from(self.rows) * usize::from(self.columns);
        let cell = |(row, column)| Cell::at(row, column, size);
        (0..size).map(|place| (0..size).map(|it| cell(self.locate(it, place))).collect()).collect()
    }

    /// The row and column of a place in a box. Boxes and places count in reading order.
    pub(crate) fn locate(self, number: usize, place: usize) -> (usize, usize) {
        let (rows, columns) = (usize::from(self.rows), usize::from(self.columns));
        (number / rows * rows + place / columns, number % rows * columns + place % columns)
    }
}

impl Serialize for BoxShape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.rows, self.columns].serialize(serializer)
    }
}
