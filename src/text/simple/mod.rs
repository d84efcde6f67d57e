//! The everyday forms alone, read strictly and in very little code, for the first WebAssembly module.
//!
//! Each function gives what the complete reader would, or declines. It never reports an error: to
//! say what is wrong, and to read any other form, is for the complete reader.

mod json;
mod rows;
#[cfg(test)]
mod tests;

use super::{Records, plain};
use crate::{Grid, Puzzle};

/// More than any puzzle in these forms, with room for a title.
const LONGEST: usize = 128 << 10;

/// One puzzle: a clean line, nine plain rows, or the JSON that JavaScript writes.
pub(crate) fn one(bytes: &[u8]) -> Option<Puzzle> {
    let trimmed = bytes.trim_ascii();
    if bytes.len() > LONGEST {
        None
    } else if let Some(cells) = trimmed.try_into().ok().and_then(plain::grid) {
        Some(Grid::from_plain(&cells).into())
    } else if matches!(trimmed.first(), Some(b'[' | b'{')) {
        json::read(trimmed)
    } else {
        Some(Grid::from_plain(&rows::read(str::from_utf8(bytes).ok()?)?).into())
    }
}

/// Reads a list of clean lines piece by piece, or else one puzzle.
#[derive(Default)]
pub(crate) struct List {
    rest: Vec<u8>,
    has_lines: bool,
}

impl List {
    /// Reads the next piece, which may be the `last`.
    pub fn push(&mut self, piece: &[u8], last: bool, records: &mut Records) -> Option<()> {
        let before = records.plain.len();
        self.rest.extend_from_slice(piece);
        let read = self.rest.len() - plain::lines(&self.rest, &mut records.plain).len();
        self.rest.drain(..read);
        self.has_lines |= records.plain.len() > before;
        if !last {
            return (self.rest.len() <= LONGEST).then_some(());
        }
        let rest = self.rest.trim_ascii_end();
        if let Some(cells) = rest.try_into().ok().and_then(plain::grid) {
            records.plain.push(cells);
        } else if !self.has_lines {
            records.push(Ok(one(&self.rest)?));
        } else if !rest.is_empty() {
            return None;
        }
        Some(())
    }
}
