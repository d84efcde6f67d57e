//! What a format is to the rest: one or more entries of the table in `formats`.

use super::address::Address;
use super::code::value::Value;
use super::fault::Place;
use super::found::Found;
use super::line::Line;
use super::plain::Columns;
use super::records::Record;
use crate::error::Error;
use crate::puzzle::Puzzle;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// How often text may be wrapped in other text, as a grid in JSON in a link is.
const MAX_WRAPPING: usize = 4;

/// Where a format is met. A reader gives `None` for what is not its own.
pub enum Entry {
    /// A line of the input.
    Line(fn(&Line, Context) -> Option<Reading>),
    /// A web address.
    Link(fn(&Address, Context) -> Option<Record>),
    /// A list or an object, in JSON or a program.
    Value(fn(&Value, Context) -> Option<Reading>),
    /// The XML element of this name: its own tag, and then every tag inside it.
    Element(&'static str, ElementReader),
    /// A style, its name, and its writer.
    Writer(Style, &'static str, fn(&Puzzle, Context) -> Result<String, Error>),
}

pub type ElementReader = fn(&[Tag], Context) -> Record;

/// A way to write a puzzle. It parses from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// One line, a character a cell, with `.` for a blank.
    Line,
    /// Rows with the boxes drawn.
    Grid,
    /// Bare rows with `0` for a blank, as the online judges take them.
    Judge,
    /// Comma-separated rows with `0` for a blank.
    Csv,
    /// The whole puzzle, as one line of JSON.
    Json,
    /// The line of its `canonical` form.
    Minlex,
    /// A link to f-puzzles.
    FPuzzles,
    /// A link to SudokuPad.
    SudokuPad,
    /// The constraint string of the Interactive Sudoku Solver.
    Iss,
    /// A picture, as one line of XML.
    #[cfg(feature = "full")]
    Svg,
}

/// What a format makes of its input.
#[allow(clippy::large_enum_variant, reason = "the large one is the common one")]
pub enum Reading {
    Record(Record),
    /// Text that was wrapped in it, and may be in any format.
    Text(String),
    /// The start of something longer. It is given this line too.
    Block(Box<dyn Block>),
    /// A change to the puzzle above.
    Note(Box<dyn FnOnce(Puzzle) -> Record>),
    /// Nothing but, perhaps, a title.
    Remark(Option<String>),
}

impl From<Record> for Reading {
    fn from(record: Record) -> Reading {
        Reading::Record(record)
    }
}

/// A reader of several lines. While it is open, it is the first to be given each line.
pub trait Block: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn push(&mut self, line: &Line, found: &mut Found) -> Result<Step, Error>;

    fn finish(self: Box<Self>, _: &mut Found) -> Result<(), Error> {
        Ok(())
    }

    /// Whether it may be given a very long line in parts.
    fn takes_parts(&self) -> bool {
        false
    }

    /// Whether it is an item of a list of one-line puzzles.
    fn is_item(&self) -> bool {
        false
    }

    /// The shape of the clean lines that the fast path would read as it does, if there are such.
    fn fast_columns(&self) -> Option<Columns> {
        None
    }

    /// Which field of such a line is its id, and what parts the fields.
    fn id_field(&self) -> Option<(usize, u8)> {
        None
    }
}

/// What a block did with a line.
#[allow(clippy::large_enum_variant, reason = "it is returned at once, and never stored")]
pub enum Step {
    Took,
    /// It ends with this line.
    Closed,
    /// The line ends an item of a list, which began on the line of this number.
    Item(usize, Record),
    /// The line is not its own, but later ones may be.
    Passed,
    /// It ended before this line.
    Ended,
}

/// A start tag, and the text from there to the next tag.
pub struct Tag {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub place: Place,
}

impl Tag {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| &**value)
    }
}

/// The table itself, for formats that wrap other formats, and how many wrappers are round here.
#[derive(Clone, Copy)]
pub struct Context {
    pub formats: &'static [Entry],
    pub depth: usize,
}

impl Context {
    /// The context inside a wrapper at `place`.
    pub fn inside(self, place: Place) -> Result<Context, Error> {
        match self.depth {
            MAX_WRAPPING.. => Err(place.too_large(phrase!("read-wrapped-too-often"))),
            depth => Ok(Context { depth: depth + 1, ..self }),
        }
    }
}
