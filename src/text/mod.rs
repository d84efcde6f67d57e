//! Bytes to puzzles and back.
//!
//! [`Reader`] cuts bytes into lines, and `lines` tells what each one is: a whole puzzle
//! (`one_line`, `links`), a row (`rows`), or part of something larger (`code`, `rare`).
//! Each family yields cells as they were written, and `cells` makes the puzzle of them.

mod alphabet;
mod annotated;
mod cells;
mod code;
mod decode;
mod fault;
mod lines;
mod links;
mod one_line;
mod plain;
mod rare;
mod reader;
mod records;
mod remarks;
mod rows;
#[cfg(any(feature = "wasm", test))]
pub(crate) mod simple;
pub(crate) mod start_lines;
mod token;
mod write;

pub use reader::Reader;
pub use records::Records;
pub use write::{Style, format};

use crate::{Error, Grid, Puzzle};
use fault::{MAX_BYTES, Place};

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
    read_all(input.as_ref())?.iter().collect()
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
            return Err(Place::default().over_limit());
        }
        match bytes.trim_ascii_end().try_into().ok().and_then(plain::grid) {
            Some(cells) => Ok(Grid::from_plain(&cells).into()),
            None => only_record(&read_all(bytes)?),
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
fn read_all(bytes: &[u8]) -> Result<Records, Error> {
    let (mut reader, mut records) = (Reader::new(), Records::default());
    for piece in bytes.chunks(1 << 13) {
        let known = records.others.len();
        reader.push(piece, &mut records)?;
        if records.others[known..].iter().any(|(_, record)| record.is_err()) {
            return Ok(records);
        }
    }
    reader.finish(&mut records)?;
    Ok(records)
}

fn only_record(records: &Records) -> Result<Puzzle, Error> {
    let first_error = records.others.iter().find_map(|(_, record)| record.as_ref().err());
    match (first_error, records.get(0)) {
        (Some(error), _) => Err(error.clone()),
        (None, Some(record)) if records.len() == 1 => record,
        _ => Err(Place::default().ambiguous(format!(
            "There are {} puzzles here, and only one is wanted.",
            records.len()
        ))),
    }
}
