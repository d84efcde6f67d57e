//! What the `sudoku` program, a crate of its own, uses beyond the API. This is no part of the API.

pub use super::judge::{judge, solved};
pub use super::pictures;
pub use super::qualified::Qualified;
pub use super::stream::{Share, Shares, StreamError, read_in_shares};
pub use super::threads::{Piece, in_order, useful_threads};
pub use crate::count::threads::count_on_threads;
pub use crate::isolation::isolated;
use crate::{puzzle::Puzzle, text::Records};

/// The puzzles that came with words or drawings, each with its index.
pub fn with_words(records: &Records) -> impl Iterator<Item = (usize, &Puzzle)> {
    let puzzles = records.others.iter().filter_map(|(at, it)| Some((*at, it.as_ref().ok()?)));
    puzzles.filter(|(_, it)| it.prose.is_some() || !it.drawings.is_empty())
}
