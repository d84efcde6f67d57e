//! One file a format, and the table that lists them.

mod andoku;
mod arrays;
mod comment;
mod csv;
mod drawing;
mod exchange;
mod fpuzzles;
mod gnome;
mod hodoku;
mod iss;
mod json;
mod jsudoku;
mod judge;
mod ksudoku;
mod link;
mod literal;
mod markup;
mod one_line;
mod opensudoku;
mod page;
mod sections;
mod simple_sudoku;
mod solo;
mod sudokupad;
mod sudokuwiki;
#[cfg(feature = "full")]
mod svg;
pub(super) mod whole;
mod wrapped;

use super::format::Entry::{self, Element, Line, Link, Value, Writer};
use super::format::{Context, Style};
use crate::canonical::canonical;
use crate::error::Error;
use crate::puzzle::Puzzle;

/// The first entry that knows an input reads it, so the loosest of each kind comes last.
const FORMATS: &[Entry] = &[
    Line(page::read),
    Line(comment::read),
    Line(markup::open),
    Line(sections::open),
    Line(literal::open),
    Line(hodoku::read),
    Line(jsudoku::read),
    Line(solo::read),
    Line(iss::open),
    Line(link::read),
    Line(andoku::read),
    Line(simple_sudoku::read),
    Line(literal::read_escaped_rows),
    Line(wrapped::open),
    Line(one_line::read),
    Line(csv::open),
    Link(fpuzzles::read_link),
    Link(sudokupad::read_link),
    Link(iss::read_link),
    Link(solo::read_link),
    Link(sudokuwiki::read),
    Link(exchange::read),
    Link(link::read_any),
    Value(fpuzzles::read),
    Value(sudokupad::read),
    Value(gnome::read),
    Value(json::read),
    Value(arrays::read),
    Element("game", opensudoku::read),
    Element("ksudoku", ksudoku::read),
    Writer(Style::Line, "line", one_line::write),
    Writer(Style::Grid, "grid", drawing::write),
    Writer(Style::Judge, "judge", judge::write),
    Writer(Style::Csv, "csv", csv::write),
    Writer(Style::Json, "json", json::write),
    #[cfg(feature = "full")]
    Writer(Style::Svg, "svg", svg::write),
    Writer(Style::Minlex, "minlex", |puzzle, _| Ok(canonical(puzzle)?.to_string())),
    Writer(Style::FPuzzles, "fpuzzles", fpuzzles::write),
    Writer(Style::SudokuPad, "sudokupad", fpuzzles::write_for_sudokupad),
    Writer(Style::Iss, "iss", iss::write),
];

/// The context of text that is wrapped in nothing.
pub(super) const OUTERMOST: Context = Context { formats: FORMATS, depth: 0 };

fn styles() -> impl Iterator<Item = (Style, &'static str)> {
    FORMATS.iter().filter_map(|entry| match *entry {
        Writer(style, name, _) => Some((style, name)),
        _ => None,
    })
}

impl std::str::FromStr for Style {
    type Err = Error;
    fn from_str(name: &str) -> Result<Style, Error> {
        styles().find(|style| style.1 == name).map(|style| style.0).ok_or_else(|| {
            let names: Vec<_> = styles().map(|style| style.1).collect();
            Error::invalid(phrase!("write-no-such-style", names))
        })
    }
}

/// Writes `puzzle` in `style`, with no line end after the last line.
///
/// Only JSON holds a player's entries and marks; the other styles write the puzzle itself.
///
/// ```
/// use lowbit_sudoku::{Style, format, parse_one};
///
/// let puzzle = parse_one("1.....2..3....24")?;
/// assert_eq!(format(&puzzle, Style::Csv)?, "1,0,0,0\n0,0,2,0\n0,3,0,0\n0,0,2,4");
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
///
/// # Errors
/// `Unsupported`, where the style has no way to state a rule or the candidates of the puzzle.
pub fn format(puzzle: &Puzzle, style: Style) -> Result<String, Error> {
    puzzle.check_parts()?;
    let written = FORMATS.iter().find_map(|entry| match entry {
        Writer(own, _, write) if *own == style => Some(write(puzzle, OUTERMOST)),
        _ => None,
    });
    written.expect("each style has a writer")
}
