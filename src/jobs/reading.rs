//! Which reader a build has. The complete one would fill the first WebAssembly module's whole size
//! budget, so that has only the simple one, and leaves to the full module what it declines.

use crate::error::Error;
use crate::text::Records;
#[cfg(feature = "wasm")]
use crate::{error::ErrorCode, puzzle::Puzzle, text::simple};

#[cfg(feature = "wasm")]
pub(crate) fn needs_full() -> Error {
    Error::new(ErrorCode::NeedsFull, phrase!("needs-full-module"))
}

#[cfg(feature = "wasm")]
pub(crate) fn read_one(bytes: &[u8]) -> Result<Puzzle, Error> {
    match simple::one(bytes) {
        Some(puzzle) => Ok(puzzle),
        None if cfg!(feature = "full") => crate::text::parse_one(bytes),
        None => Err(needs_full()),
    }
}

/// Reads a file piece by piece.
#[derive(Default)]
pub(super) struct ListReader {
    #[cfg(feature = "full")]
    pub complete: crate::text::Reader,
    #[cfg(not(feature = "full"))]
    simple: simple::List,
}

impl ListReader {
    #[cfg(feature = "full")]
    pub fn push(&mut self, piece: &[u8], last: bool, records: &mut Records) -> Result<(), Error> {
        self.complete.push(piece, records)?;
        if last { std::mem::take(&mut self.complete).finish(records) } else { Ok(()) }
    }

    #[cfg(not(feature = "full"))]
    pub fn push(&mut self, piece: &[u8], last: bool, records: &mut Records) -> Result<(), Error> {
        self.simple.push(piece, last, records).ok_or_else(needs_full)
    }
}
