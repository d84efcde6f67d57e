//! The constraint strings of the Interactive Sudoku Solver: `.AntiKnight.Cage~9~R1C1~R1C2`.

mod lines;
mod read;
mod spelling;
mod write;

pub use lines::open;
pub use write::write;

use crate::puzzle::Puzzle;
use crate::text::address::Address;
use crate::text::format::Context;
use crate::text::records::Record;

/// Its links hold the string in `?q=`.
pub fn read_link(address: &Address, _: Context) -> Option<Record> {
    let code = address.parameter("q").filter(|code| lines::is_code(code.as_bytes()))?;
    let code: Vec<u8> =
        code.bytes().filter(|it| !it.is_ascii_whitespace() && *it != b'+').collect();
    Some(read::puzzle(&code, None).map_err(|error| address.place.mark(error)))
}

/// An input that is one sound string and nothing else.
pub fn read_whole(input: &[u8]) -> Option<Puzzle> {
    let is_bare = || input.iter().fold(true, |all, byte| all & byte.is_ascii_graphic());
    (lines::is_code(input) && is_bare()).then(|| read::puzzle(input, None).ok())?
}
