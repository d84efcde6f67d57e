//! A group of cells that holds every digit once.

use crate::grid::Cell;
use crate::words::Phrase;

/// How a [`Unit`] lies on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum UnitKind {
    Row,
    Column,
    Box,
    /// It stands in place of a box.
    Region,
    Falling,
    Rising,
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Unit {
    pub kind: UnitKind,
    /// Its place among the units of its kind, from 0.
    pub number: usize,
    pub cells: Vec<Cell>,
    /// Names it by its number from 1.
    pub naming: fn(usize) -> Phrase,
}

impl Unit {
    /// Its name, such as "row 4".
    pub fn phrase(&self) -> Phrase {
        (self.naming)(self.number + 1)
    }
}
