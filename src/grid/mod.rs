//! What a Sudoku is: cells, digits, rules, and the units and peers that follow from them.
//!
//! A *unit* is a group of cells that holds every digit once. A cell's *peers* are the cells that
//! cannot hold the same digit. A *given* is a digit that the puzzle starts with.

mod cell;
mod digit;
mod digits;
mod layout;
mod puzzle;
mod rules;

pub use cell::Cell;
pub use digit::{Digit, DigitSet};
pub use digits::Grid;
pub(crate) use digits::PlainGrid;
#[cfg(feature = "full")]
pub(crate) use layout::Unit;
pub(crate) use layout::{Layout, UnitKind};
pub use puzzle::Puzzle;
pub use rules::{BoxShape, Cage, Diagonals, Rules};
