//! A Sudoku solver that reads any paste, says what is wrong and explains the next step.

mod diagnose;
mod error;
#[cfg(feature = "full")]
mod generate;
mod grid;
#[cfg(feature = "full")]
mod logic;
mod solve;
mod text;
#[cfg(feature = "wasm")]
mod wasm;

#[allow(unused_imports)]
pub use {diagnose::*, error::*, grid::*, solve::*, text::*};
#[cfg(feature = "full")]
#[allow(unused_imports)]
pub use {generate::*, logic::*};
