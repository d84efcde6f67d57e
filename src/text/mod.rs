//! Bytes to puzzles and back.

mod plain;
mod reader;
mod records;
mod write;

pub use reader::Reader;
pub use records::Records;
pub use write::{Style, format};

use crate::{Error, ErrorCode, Grid, Puzzle};

/// Reads every puzzle in `input`.
///
/// # Errors
/// The first record that cannot be read.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Vec<Puzzle>, Error> {
    let (mut reader, mut records) = (Reader::new(), Records::default());
    reader.push(input.as_ref(), &mut records)?;
    reader.finish(&mut records)?;
    records.iter().collect()
}

/// Reads the one puzzle in `input`.
///
/// # Errors
/// The input cannot be read, or holds several puzzles.
pub fn parse_one(input: impl AsRef<[u8]>) -> Result<Puzzle, Error> {
    if let Some(cells) = input.as_ref().trim_ascii_end().try_into().ok().and_then(plain::grid) {
        return Ok(Grid::from_plain(&cells).into());
    }
    let [puzzle] = parse(input)?
        .try_into()
        .map_err(|_| Error::new(ErrorCode::Ambiguous, "The text holds several puzzles."))?;
    Ok(puzzle)
}

impl std::str::FromStr for Puzzle {
    type Err = Error;
    fn from_str(text: &str) -> Result<Puzzle, Error> {
        parse_one(text)
    }
}
