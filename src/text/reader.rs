//! Cuts a stream of bytes into lines.

use super::encoding::{self, TELLING_BYTES, is_binary, text_of};
use super::fault::{MAX_BYTES, Place};
use super::formats::{OUTERMOST, whole};
use super::found::Found;
use super::line::Line;
use super::plain;
use super::records::Records;
use super::scan::Scanner;
use crate::error::Error;
use crate::isolation::FatalLines;
use crate::puzzle::Puzzle;

/// Reads every puzzle in `input`, whatever its form. `docs/formats.md` lists the forms.
///
/// ```
/// let puzzles = lowbit_sudoku::parse("1.....2..3....24\n[[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,2,4]]")?;
/// assert_eq!(puzzles.len(), 2);
/// assert_eq!(puzzles[0], puzzles[1]);
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// The first record that cannot be read. A [`Reader`] goes on past such records.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Vec<Puzzle>, Error> {
    read_all(input.as_ref())?.records.iter().collect()
}

/// Reads the one puzzle in `input`.
///
/// ```
/// let error = lowbit_sudoku::parse_one("1 . . .\n. . 2 .\n. 3 .\n. . 2 4").unwrap_err();
/// assert_eq!(error.message, "Row 3 has 3 cells, not 4 (line 3).");
/// ```
///
/// # Errors
/// The input cannot be read, is larger than 1 MB, or holds several puzzles (`Ambiguous`).
pub fn parse_one(input: impl AsRef<[u8]>) -> Result<Puzzle, Error> {
    fn read(bytes: &[u8]) -> Result<Puzzle, Error> {
        if bytes.len() > MAX_BYTES {
            encoding::check_start(bytes)?;
            return Err(Place::default().over_limit());
        }
        match plain::owned(bytes.trim_ascii_end()) {
            Some(givens) => Ok(givens.into()),
            None => whole::read(bytes.trim_ascii()).map_or_else(|| read_all(bytes)?.only(), Ok),
        }
    }
    read(input.as_ref())
}

impl std::str::FromStr for Puzzle {
    type Err = Error;
    fn from_str(text: &str) -> Result<Puzzle, Error> {
        parse_one(text)
    }
}

/// The records up to the first bad one, and perhaps a few more.
fn read_all(bytes: &[u8]) -> Result<Found, Error> {
    let mut reader = Reader::new();
    for piece in bytes.chunks(1 << 13) {
        let known = reader.found.records.others.len().saturating_sub(2);
        reader.decode(piece)?;
        if reader.found.has_certain_error(known) {
            return Ok(reader.found);
        }
    }
    reader.end().map(|()| reader.found)
}

/// Reads a list of any length piece by piece, in linear time and bounded memory.
///
/// The records do not depend on where the pieces were cut, with one exception. A line or bare rows
/// are given up with the piece that ends them, and rules or regions that only come in the next
/// piece are then a bad record.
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
/// assert_eq!(records.line(1), Some(2));
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
pub struct Reader {
    /// The first bytes, while they are too few to tell the encoding.
    start: Option<Vec<u8>>,
    utf16: Option<encoding_rs::Decoder>,
    /// The start of a line whose end has not come.
    partial: Vec<u8>,
    /// How many lines have ended.
    number: usize,
    /// Whether the last byte was a CR, so that an LF now ends no line.
    after_cr: bool,
    /// Whether this line is past the limit, and if so, whether its parts are still being read.
    long_line: Option<bool>,
    scanner: Scanner,
    found: Found,
    pub(crate) fatal_lines: FatalLines,
}

impl Default for Reader {
    fn default() -> Reader {
        Reader::new()
    }
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Reader {
        Reader {
            start: Some(Vec::new()),
            utf16: None,
            partial: Vec::new(),
            number: 0,
            after_cr: false,
            long_line: None,
            scanner: Scanner::new(OUTERMOST),
            found: Found::default(),
            fatal_lines: FatalLines::default(),
        }
    }

    /// Reads the next piece, and adds to `records` those that are now certain.
    ///
    /// # Errors
    /// The input as a whole is unreadable. A bad record is no error: it takes its place in `records`.
    pub fn push(&mut self, bytes: &[u8], records: &mut Records) -> Result<(), Error> {
        self.found.borrow(records);
        let result = self.decode(bytes);
        self.found.give_back(records, result.is_err());
        result
    }

    /// Ends the input, and adds the last records.
    ///
    /// # Errors
    /// The input has no record at all.
    pub fn finish(mut self, records: &mut Records) -> Result<(), Error> {
        self.found.borrow(records);
        let result = self.end();
        self.found.give_back(records, true);
        result
    }

    fn end(&mut self) -> Result<(), Error> {
        self.choose_encoding()?;
        if !self.partial.is_empty() {
            self.end_line(&[])?;
        }
        let finish = || self.scanner.finish(&mut self.found);
        self.fatal_lines.guard(self.number + 1, finish).unwrap_or_else(|fault| {
            self.start_anew(Place::of_line(self.number), fault);
            Ok(())
        })
    }

    fn decode(&mut self, mut bytes: &[u8]) -> Result<(), Error> {
        if let Some(start) = &mut self.start {
            start.extend(bytes.split_off(..bytes.len().min(TELLING_BYTES - start.len())).unwrap());
            if start.len() == TELLING_BYTES {
                self.choose_encoding()?;
            }
        }
        let Some(decoder) = &mut self.utf16 else { return self.split(bytes) };
        let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a piece fits in memory");
        let mut text = String::with_capacity(room);
        let _ = decoder.decode_to_string(bytes, &mut text, false);
        self.split(text.as_bytes())
    }

    fn choose_encoding(&mut self) -> Result<(), Error> {
        let Some(start) = self.start.take() else { return Ok(()) };
        encoding::check_start(&start)?;
        self.utf16 = encoding::utf16(&start);
        self.decode(start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&start))
    }

    fn split(&mut self, mut bytes: &[u8]) -> Result<(), Error> {
        while !bytes.is_empty() {
            if std::mem::take(&mut self.after_cr) && bytes[0] == b'\n' {
                bytes = &bytes[1..];
            }
            if self.partial.is_empty() && self.long_line.is_none() {
                self.number += self.scanner.fast_path(self.number + 1, &mut bytes, &mut self.found);
            }
            let room = &bytes[..bytes.len().min(MAX_BYTES + 1 - self.partial.len())];
            let Some(end) = line_end(room) else {
                bytes = &bytes[room.len()..];
                self.hold(room)?;
                continue;
            };
            self.end_line(&bytes[..end])?;
            self.after_cr = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
        Ok(())
    }

    /// Keeps the start of a line. Only a list may pass the limit: it goes in parts, each of which
    /// ends in a comma or a tag.
    fn hold(&mut self, bytes: &[u8]) -> Result<(), Error> {
        if self.long_line != Some(false) {
            self.partial.extend_from_slice(bytes);
        }
        if self.partial.len() > MAX_BYTES {
            let end = self.partial.iter().rposition(|byte| b",>".contains(byte));
            let end = end.filter(|&end| end > MAX_BYTES / 2).unwrap_or(MAX_BYTES);
            let part: Vec<u8> = self.partial.drain(..=end).collect();
            self.take(&part, true)?;
        }
        Ok(())
    }

    fn end_line(&mut self, tail: &[u8]) -> Result<(), Error> {
        if !self.partial.is_empty() {
            let mut line = std::mem::take(&mut self.partial);
            line.extend_from_slice(tail);
            self.take(&line, false)?;
        } else if self.long_line != Some(false) {
            self.take(tail, false)?;
        }
        (self.number, self.long_line) = (self.number + 1, None);
        Ok(())
    }

    /// Reads a line, or a part of one that `goes_on`.
    fn take(&mut self, bytes: &[u8], goes_on: bool) -> Result<(), Error> {
        let place = Place::of_line(self.number + 1);
        let error = if is_binary(bytes) {
            if !self.scanner.has_record() && (goes_on || self.found.has_first_fault()) {
                return Err(Place::default().unreadable(phrase!("read-binary")));
            }
            place.unreadable(phrase!("read-binary"))
        } else {
            let text = text_of(bytes);
            let line = Line::new(place.line, &text, self.long_line.is_none());
            let push = || self.scanner.push(&Line { goes_on, ..line }, &mut self.found);
            match self.fatal_lines.guard(place.line, push) {
                Ok(Err(error)) if goes_on || self.long_line.is_some() => error,
                Ok(result) => return result.map(|()| self.long_line = goes_on.then_some(true)),
                Err(fault) => {
                    self.start_anew(place, fault);
                    self.long_line = Some(false);
                    return Ok(());
                }
            }
        };
        self.partial.clear();
        self.long_line = Some(false);
        self.scanner.spoilt(place, error, &mut self.found);
        Ok(())
    }

    /// Gives a fault of the scanner a record, and trusts nothing that the scanner held.
    fn start_anew(&mut self, place: Place, fault: Error) {
        self.scanner = Scanner::new(OUTERMOST);
        self.scanner.item(place.line, Err(place.mark(fault)), &mut self.found);
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    // Whole blocks first, with no early exit inside one, so that the search vectorises.
    let has_none = |block: &&[u8; 16]| !block.iter().fold(false, |any, byte| any | is_end(byte));
    let start = 16 * bytes.as_chunks().0.iter().take_while(has_none).count();
    Some(start + bytes[start..].iter().position(is_end)?)
}
