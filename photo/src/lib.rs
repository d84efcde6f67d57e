//! Reads a Sudoku from a photo or screenshot: [`decode()`] a file, [`Reading::find`] its grid, then
//! ask for [`Reading::digits`].
//!
//! The crate knows no rules of Sudoku. Its caller lends it a solver, and words its [`Refusal`]s.

mod cut;
mod decide;
mod decode;
mod find;
mod geometry;
mod mend;
mod network;
mod picture;
mod reading;
mod refusal;
mod regions;
mod roles;
mod shadow;
mod sheet;
mod statistics;
mod symbols;
mod twins;
mod verdict;
#[cfg(feature = "wasm")]
mod wasm;

#[doc(hidden)]
pub use cut::tiles;
pub use decide::Digits;
pub use decode::{check_header, decode, is_picture};
pub use geometry::Point;
pub use picture::Picture;
pub use reading::Reading;
pub use refusal::{MAX_PIXELS, Refusal};
pub use symbols::Alphabet;
pub use verdict::Verdict;
