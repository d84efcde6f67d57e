//! Grids written a row a line: bare, spaced, from a spreadsheet or drawn.

mod drawing;
pub mod four;
pub mod gather;
mod labels;
mod overlapping;
pub mod prose;
pub mod row;
mod sheet;
pub mod table;
pub mod trimmings;
