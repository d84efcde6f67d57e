//! Clean lines of 81 characters. Unlike its neighbours, this file is compiled for speed.

use super::one::{LONGEST, one};
use crate::text::plain;
use crate::text::records::Records;

/// Reads a list of clean lines piece by piece, or else one puzzle.
#[derive(Default)]
pub(crate) struct List {
    rest: Vec<u8>,
    /// How many clean lines have been read.
    lines: usize,
}

impl List {
    /// Reads the next piece, which may be the `last`.
    #[inline(never)]
    pub fn push(&mut self, piece: &[u8], last: bool, records: &mut Records) -> Option<()> {
        let before = records.len();
        self.rest.extend_from_slice(piece);
        let read = self.rest.len() - plain::lines(&self.rest, &mut records.plain).len();
        self.rest.drain(..read);
        if last {
            let rest = self.rest.trim_ascii_end();
            if let Some(cells) = plain::whole(rest) {
                records.plain.push(cells);
            } else if self.lines == 0 && records.len() == before {
                // Where a puzzle starts below a blank or ruled line is for the complete reader.
                let first = self.rest.split(|&byte| byte == b'\n').next()?;
                first.iter().find(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'[' | b'{'))?;
                records.push(Ok(one(&self.rest)?));
            } else if !rest.is_empty() {
                return None;
            }
        }
        if records.len() > before {
            records.lines.note(before, self.lines + 1);
            self.lines += records.len() - before;
        }
        (self.rest.len() <= LONGEST).then_some(())
    }
}
