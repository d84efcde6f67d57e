//! Tables of puzzles: every row and column is kept, and more columns are added.
//!
//! A `Cutter` turns bytes into text, makes a `Plan` from the first rows, and cuts the rest into
//! blocks of whole rows. Any thread can then `fill` a block.

mod column;
mod cutter;
mod decode;
mod facts;
mod fill;
mod plan;
mod rows;
mod survey;
#[cfg(test)]
mod tests;
mod write;

pub use column::Column;
pub use cutter::{Block, Cutter};
pub use fill::{Filled, fill};
pub use plan::{Form, Plan, Wishes, has_puzzles};
