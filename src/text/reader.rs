//! Cuts a stream of bytes into records.

use super::{Records, plain};
use crate::{Error, ErrorCode, Grid};

/// Reads a list piece by piece.
#[derive(Default)]
pub struct Reader {
    rest: Vec<u8>,
    any: bool,
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Reads the next piece, and adds the records that are now certain.
    pub fn push(&mut self, bytes: &[u8], records: &mut Records) -> Result<(), Error> {
        self.any |= !bytes.is_empty();
        self.rest.extend_from_slice(bytes);
        self.rest = plain::lines(&self.rest, &mut records.plain).to_vec();
        Ok(())
    }

    /// Ends the input, and adds the last records.
    pub fn finish(self, records: &mut Records) -> Result<(), Error> {
        let unreadable = || Error::new(ErrorCode::Unreadable, "No puzzle was found.");
        let mut cells = Vec::new();
        for line in self.rest.split(|&byte| byte == b'\n').filter(|line| line.len() >= 9) {
            let is_cell = |byte: &&u8| byte.is_ascii_digit() || **byte == b'.';
            cells.extend(line.iter().filter(is_cell).map(|byte| byte.saturating_sub(b'0')));
        }
        if !self.any || cells.len() % 81 != 0 {
            return Err(unreadable());
        }
        cells.chunks(81).for_each(|cells| records.push(Grid::new(cells).map(Into::into)));
        Ok(())
    }
}
