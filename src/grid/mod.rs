//! Cells, digits, and the shape of a board. A *given* is a digit that the puzzle starts with.

mod bits;
mod board;
mod boxes;
mod cell;
mod digit;
mod digits;

pub(crate) use bits::bits;
pub(crate) use board::BoardShape;
pub use boxes::BoxShape;
pub use cell::Cell;
pub use digit::{Digit, DigitSet};
pub use digits::Grid;
pub(crate) use digits::PlainGrid;
