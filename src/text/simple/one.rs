//! One puzzle.

use super::{json, rows};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::text::plain;

/// More than any puzzle in these forms, with room for a title.
pub(super) const LONGEST: usize = 128 << 10;

/// One puzzle: a clean line, nine plain rows, or the JSON that JavaScript writes.
#[inline(never)]
pub(crate) fn one(bytes: &[u8]) -> Option<Puzzle> {
    let trimmed = bytes.trim_ascii();
    if bytes.len() > LONGEST {
        None
    } else if let Some(cells) = plain::whole(trimmed) {
        Some(Grid::from_plain(&cells).into())
    } else if matches!(trimmed.first(), Some(b'[' | b'{')) {
        json::read(trimmed)
    } else if cfg!(feature = "full")
        && matches!(trimmed, [b'h', ..] | [b'.', b'A'..=b'Z' | b'~', ..])
    {
        // A link or constraints, which have a short way of their own.
        None
    } else {
        Some(Grid::from_plain(&rows::read(str::from_utf8(bytes).ok()?)?).into())
    }
}
