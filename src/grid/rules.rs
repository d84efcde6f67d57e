//! The rules of a puzzle, as stated. [`Layout`](super::Layout) checks them and draws the units.

use super::Cell;
use serde::{Serialize, Serializer};

/// The rules beyond rows and columns. The default is classic Sudoku.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rules {
    /// The shape of the boxes; when absent, [`BoxShape::usual`].
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub box_shape: Option<BoxShape>,
    /// Jigsaw: a region number per cell, in place of boxes. Any numbers serve.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<u16>>,
    /// Further groups of cells that hold every digit once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub extra_regions: Vec<Vec<Cell>>,
    /// The diagonals that hold every digit once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagonals: Option<Diagonals>,
    /// Cells a knight's move apart differ.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub anti_knight: bool,
    /// Cells a king's move apart differ.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub anti_king: bool,
    /// Killer cages.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cages: Vec<Cage>,
}

impl Rules {
    /// Whether the rules ask for nothing but rows, columns and boxes.
    pub(crate) fn are_boxes_only(&self) -> bool {
        self.regions.is_none()
            && self.extra_regions.is_empty()
            && self.diagonals.is_none()
            && !self.anti_knight
            && !self.anti_king
            && self.cages.is_empty()
    }

    pub(crate) fn are_unstated(&self) -> bool {
        self.box_shape.is_none() && self.are_boxes_only()
    }
}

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

    /// The number of the box that holds `cell`, from 0 in reading order.
    pub(crate) fn box_of(self, cell: Cell) -> usize {
        let (rows, columns) = (usize::from(self.rows), usize::from(self.columns));
        let size = rows * columns;
        cell.row(size) / rows * rows + cell.column(size) / columns
    }
}

impl Serialize for BoxShape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.rows, self.columns].serialize(serializer)
    }
}

/// Which main diagonals hold every digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Diagonals {
    /// Both of them.
    Both,
    /// From the top left to the bottom right.
    Down,
    /// From the bottom left to the top right.
    Up,
}

/// A killer cage: its digits differ and add up to `sum`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cage {
    /// The total of the digits.
    pub sum: u16,
    /// The cells.
    pub cells: Vec<Cell>,
}
