//! Clean lines of 81 characters. Unlike its neighbours, this file is compiled for speed.

use super::{LONGEST, one};
use crate::text::plain;
use crate::{PlainGrid, Records};

#[inline(never)]
pub(super) fn grid(line: &[u8]) -> Option<PlainGrid> {
    plain::grid(line.try_into().ok()?)
}

/// Reads a list of clean lines piece by piece, or else one puzzle.
#[derive(Default)]
pub(crate) struct List {
    rest: Vec<u8>,
    has_lines: bool,
}

impl List {
    /// Reads the next piece, which may be the `last`.
    #[inline(never)]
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
        if let Some(cells) = grid(rest) {
            records.plain.push(cells);
        } else if !self.has_lines {
            records.push(Ok(one(&self.rest)?));
        } else if !rest.is_empty() {
            return None;
        }
        Some(())
    }
}
