//! Lists, and long work in slices: what the command line and WebAssembly both build on.

#[cfg(feature = "wasm")]
pub(crate) mod analysis;
pub(crate) mod answers;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub(crate) mod cutter;
pub(crate) mod isolation;
#[cfg(feature = "cli")]
pub(crate) mod judge;
pub(crate) mod lines;
pub(crate) mod meter;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub(crate) mod reading;
#[cfg(feature = "wasm")]
pub(crate) mod searches;
mod shares;
pub(crate) mod solving;
#[cfg(feature = "cli")]
pub(crate) mod stream;
#[cfg(all(test, feature = "cli"))]
mod tests;
#[cfg(feature = "cli")]
pub(crate) mod threads;
pub(crate) mod verdict;

/// What the `sudoku` program uses beyond the API, of which this is no part.
#[cfg(feature = "cli")]
pub mod for_program {
    pub use super::isolation::isolated;
    pub use super::judge::{judge, solved};
    pub use super::stream::{Share, Shares, StreamError, read_in_shares};
    pub use super::threads::{Piece, in_order, useful_threads};
}
