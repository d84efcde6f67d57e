//! The errors of reading, and the limits that some of them name.

use crate::error::{Error, ErrorCode};
use crate::words::{Phrase, excerpt, printable};

/// The most bytes in one puzzle, one line or one decompressed link.
pub const MAX_BYTES: usize = 1 << 20;
/// The most brackets that may be open at once.
pub const MAX_NESTING: usize = 32;

/// A place in the input. Both count from 1; column 0 is the line as a whole.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn of_line(line: usize) -> Place {
        Place { line, column: 0 }
    }

    /// Names this place in `error`, unless it has a place already.
    pub fn mark(self, mut error: Error) -> Error {
        let Place { line, column } = self;
        if error.line.is_none() && line > 0 {
            let sentence = error.phrase;
            let placed = match column {
                0 => phrase!("at-line", sentence, line),
                _ => phrase!("at-character", sentence, line, column),
            };
            error = Error::new(error.code, placed);
            error.line = Some(line);
            error.column = (column > 0).then_some(column);
        }
        error
    }

    pub fn unreadable(self, message: Phrase) -> Error {
        self.mark(Error::new(ErrorCode::Unreadable, message))
    }

    pub fn ambiguous(self, message: Phrase) -> Error {
        self.mark(Error::new(ErrorCode::Ambiguous, message))
    }

    pub fn unsupported(self, message: Phrase) -> Error {
        self.mark(Error::new(ErrorCode::Unsupported, message))
    }

    pub fn too_large(self, message: Phrase) -> Error {
        self.mark(Error::new(ErrorCode::TooLarge, message))
    }

    pub fn over_limit(self) -> Error {
        self.too_large(phrase!("read-over-limit"))
    }

    /// Refuses a puzzle whose rules, `names`, the solver lacks.
    pub fn lacking(self, mut names: Vec<Phrase>) -> Error {
        names.dedup();
        names.truncate(20);
        self.unsupported(phrase!("read-lacking", names))
    }

    /// `puzzle`, unless it came with rules that the solver lacks.
    pub fn unless_lacking<T>(self, puzzle: T, names: Vec<Phrase>) -> Result<T, Error> {
        if names.is_empty() { Ok(puzzle) } else { Err(self.lacking(names)) }
    }
}

/// A rule's name as the input spells it.
pub fn named(name: &str) -> Phrase {
    phrase!("read-name", name = excerpt(name))
}

/// A title that is safe to print, unless `text` is too long for one.
pub fn as_title(text: &str) -> Option<String> {
    let title: String = text.trim_matches([' ', '\t', '\u{feff}']).chars().map(printable).collect();
    let is_fit = (1..=400).contains(&title.len()) && !title.contains(char::REPLACEMENT_CHARACTER);
    is_fit.then_some(title)
}
