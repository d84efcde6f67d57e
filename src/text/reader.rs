//! Cuts a stream of bytes into lines.

use super::decode::{Utf16, binary_kind, text_of};
use super::fault::{MAX_BYTES, Place};
use super::lines::Lines;
use super::{Records, annotated};
use crate::Error;

/// Reads a list of any length piece by piece, in linear time and bounded memory.
///
/// The records never depend on where the pieces were cut.
///
/// ```
/// use lowbit_sudoku::{Reader, Records};
///
/// let (mut reader, mut records) = (Reader::new(), Records::default());
/// reader.push(b"1.....2..3....", &mut records)?;
/// reader.push(b"24\nnot a puzzle\n", &mut records)?;
/// reader.finish(&mut records)?;
/// let sizes: Vec<_> = records.iter().map(|record| record.map(|p| p.size()).ok()).collect();
/// assert_eq!(sizes, [Some(4), None]);
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
#[derive(Default)]
pub struct Reader {
    encoding: Encoding,
    /// The start of a line whose end has not come.
    partial: Vec<u8>,
    /// How many lines have ended.
    number: usize,
    /// Whether the last byte was a CR, so that an LF now ends no line.
    after_cr: bool,
    /// Whether the rest of this line is past the limit.
    skipping: bool,
    lines: Lines,
}

enum Encoding {
    /// The first bytes, too few to tell.
    Open(Vec<u8>),
    Bytes,
    Utf16(Utf16),
}

impl Default for Encoding {
    fn default() -> Encoding {
        Encoding::Open(Vec::new())
    }
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Reads the next piece, and adds to `records` those that are now certain.
    ///
    /// # Errors
    /// The input as a whole is unreadable. A bad record is no error: it takes its place in `records`.
    pub fn push(&mut self, bytes: &[u8], records: &mut Records) -> Result<(), Error> {
        match &mut self.encoding {
            Encoding::Bytes => self.split(bytes, records),
            Encoding::Utf16(decoder) => {
                let text = decoder.decode(bytes);
                self.split(text.as_bytes(), records)
            }
            Encoding::Open(start) => {
                let (head, rest) = bytes.split_at(bytes.len().min(4 - start.len()));
                start.extend(head);
                if start.len() < 4 {
                    return Ok(());
                }
                self.choose_encoding(records)?;
                self.push(rest, records)
            }
        }
    }

    /// Ends the input, and adds the last records.
    ///
    /// # Errors
    /// The input has no record at all.
    pub fn finish(mut self, records: &mut Records) -> Result<(), Error> {
        self.choose_encoding(records)?;
        if !self.partial.is_empty() {
            self.end_line(&[], records)?;
        }
        self.lines.finish(records)
    }

    fn choose_encoding(&mut self, records: &mut Records) -> Result<(), Error> {
        let Encoding::Open(start) = &mut self.encoding else { return Ok(()) };
        let start = std::mem::take(start);
        self.encoding = Utf16::sniff(&start).map_or(Encoding::Bytes, Encoding::Utf16);
        self.push(start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&start), records)
    }

    fn split(&mut self, mut bytes: &[u8], records: &mut Records) -> Result<(), Error> {
        while !bytes.is_empty() {
            if std::mem::take(&mut self.after_cr) && bytes[0] == b'\n' {
                bytes = &bytes[1..];
            }
            if self.partial.is_empty() && !self.skipping && self.lines.is_between_records() {
                let (before, first) = (records.plain.len(), records.len());
                bytes = annotated::lines(bytes, &mut records.plain);
                if records.len() > first {
                    records.lines.note(first, self.number + 1);
                }
                self.number += records.plain.len() - before;
                self.lines.note_one_line_records(records.plain.len() - before);
            }
            let room = &bytes[..bytes.len().min(MAX_BYTES + 1 - self.partial.len())];
            let Some(end) = line_end(room) else {
                bytes = &bytes[room.len()..];
                self.hold(room, records)?;
                continue;
            };
            self.end_line(&bytes[..end], records)?;
            self.after_cr = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
        Ok(())
    }

    /// Keeps the start of a line. Only a list in brackets may pass the limit, and goes in parts.
    fn hold(&mut self, bytes: &[u8], records: &mut Records) -> Result<(), Error> {
        if !self.skipping {
            self.partial.extend_from_slice(bytes);
        }
        if self.partial.len() <= MAX_BYTES {
            return Ok(());
        }
        let place = Place::of_line(self.number + 1);
        if let Some(comma) = self.partial.iter().rposition(|&byte| byte == b',')
            && comma > MAX_BYTES / 2
            && self.lines.part_of_list(place.line, &text_of(&self.partial[..=comma]), records)?
        {
            self.partial.drain(..=comma);
            return Ok(());
        }
        let error = match binary_kind(&self.partial) {
            Some(kind) => Place::default().unreadable(kind),
            None => place.over_limit(),
        };
        self.partial.clear();
        self.skipping = true;
        self.lines.spoilt(error, records)
    }

    fn end_line(&mut self, tail: &[u8], records: &mut Records) -> Result<(), Error> {
        self.number += 1;
        if std::mem::take(&mut self.skipping) {
            return Ok(());
        }
        if !self.partial.is_empty() {
            self.partial.extend_from_slice(tail);
        }
        let line = if self.partial.is_empty() { tail } else { &self.partial };
        let result = match binary_kind(line) {
            Some(kind) => self.lines.spoilt(Place::of_line(self.number).unreadable(kind), records),
            None => self.lines.push(self.number, &text_of(line), records),
        };
        self.partial.clear();
        result
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    // Whole blocks first, with no early exit inside one, so that the search vectorises.
    let has_none = |block: &&[u8; 16]| !block.iter().fold(false, |any, byte| any | is_end(byte));
    let start = 16 * bytes.as_chunks().0.iter().take_while(has_none).count();
    Some(start + bytes[start..].iter().position(is_end)?)
}
