//! The style `judge`: bare rows, as the online judges take them. They are read as rows.

use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::text::format::Context;
use crate::text::write;

pub fn write(puzzle: &Puzzle, context: Context) -> Result<String, Error> {
    let spread = write::Spread { blank: "0", gap: ".", between: ["", "", "\n"] };
    write::text(puzzle, context, spread, |sheet| {
        let has_letters = sheet.puzzle.size() > 9 || sheet.puzzle.symbols.is_some();
        // Candidates have no room here. Reading back finds that they are lost.
        let givens = write::Sheet { marks: None, ..sheet };
        sheet.rows(&givens.characters(if has_letters { '-' } else { '0' }), "")
    })
}
