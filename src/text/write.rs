//! Puzzles as text.

use crate::{Error, Puzzle};

/// A way to write a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// One line, a character a cell.
    Line,
    /// Rows with the boxes drawn.
    Grid,
    /// Bare rows, as the online judges take them.
    Judge,
    /// Comma-separated rows.
    Csv,
    /// The whole puzzle as one line of JSON.
    Json,
}

impl std::str::FromStr for Style {
    type Err = Error;
    fn from_str(name: &str) -> Result<Style, Error> {
        match name {
            "line" => Ok(Style::Line),
            "grid" => Ok(Style::Grid),
            "judge" => Ok(Style::Judge),
            "csv" => Ok(Style::Csv),
            "json" => Ok(Style::Json),
            _ => Err(Error::invalid("The style must be line, grid, judge, csv or json.")),
        }
    }
}

/// Writes `puzzle` in `style`, with no line end after the last line.
pub fn format(puzzle: &Puzzle, style: Style) -> Result<String, Error> {
    let rows = |between: &str| {
        let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(between);
        puzzle.givens.values().chunks(puzzle.size()).map(row).collect::<Vec<_>>().join("\n")
    };
    Ok(match style {
        Style::Line => puzzle.givens.to_string(),
        Style::Grid => rows(" "),
        Style::Judge => rows(""),
        Style::Csv => rows(","),
        Style::Json => serde_json::to_string(puzzle).map_err(|e| Error::invalid(e.to_string()))?,
    })
}
