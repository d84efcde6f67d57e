//! What the `sudoku` program, a crate of its own, uses beyond the API. This is no part of the API.

pub use super::judge::{judge, solved};
pub use super::stream::{Share, Shares, StreamError, read_in_shares};
pub use super::threads::{Piece, in_order, useful_threads};
pub use crate::isolation::isolated;
