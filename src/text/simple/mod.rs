//! The everyday forms alone, read strictly and in very little code, for the first WebAssembly module.
//!
//! Each function gives what the complete reader would, or declines. It never reports an error: to
//! say what is wrong, and to read any other form, is for the complete reader.

mod json;
mod lines;
mod rows;
#[cfg(test)]
mod tests;

pub(crate) use lines::List;

use crate::{Grid, Puzzle};

/// More than any puzzle in these forms, with room for a title.
const LONGEST: usize = 128 << 10;

/// One puzzle: a clean line, nine plain rows, or the JSON that JavaScript writes.
#[inline(never)]
pub(crate) fn one(bytes: &[u8]) -> Option<Puzzle> {
    let trimmed = bytes.trim_ascii();
    if bytes.len() > LONGEST {
        None
    } else if let Some(cells) = lines::grid(trimmed) {
        Some(Grid::from_plain(&cells).into())
    } else if matches!(trimmed.first(), Some(b'[' | b'{')) {
        json::read(trimmed)
    } else {
        Some(Grid::from_plain(&rows::read(str::from_utf8(bytes).ok()?)?).into())
    }
}
