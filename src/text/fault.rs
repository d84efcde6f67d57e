//! The errors of reading, and the limits that some of them name.

use crate::{Error, ErrorCode, Phrase};

/// The most bytes in one puzzle, one line or one decompressed link.
pub(super) const MAX_BYTES: usize = 1 << 20;
/// The most brackets that may be open at once.
pub(super) const MAX_NESTING: usize = 32;

/// A place in the input. Both count from 1; column 0 is the line as a whole.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Place {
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

    pub fn unreadable(self, message: impl Into<Phrase>) -> Error {
        self.mark(Error::new(ErrorCode::Unreadable, message))
    }

    pub fn ambiguous(self, message: impl Into<Phrase>) -> Error {
        self.mark(Error::new(ErrorCode::Ambiguous, message))
    }

    pub fn unsupported(self, message: impl Into<Phrase>) -> Error {
        self.mark(Error::new(ErrorCode::Unsupported, message))
    }

    pub fn too_large(self, message: impl Into<Phrase>) -> Error {
        self.mark(Error::new(ErrorCode::TooLarge, message))
    }

    pub fn over_limit(self) -> Error {
        self.too_large("One puzzle may take 1 MB at most.")
    }

    /// Refuses a puzzle whose rules, `names`, the solver lacks.
    pub fn lacking(self, names: &str) -> Error {
        self.unsupported(format!("This puzzle has rules that are not supported: {names}."))
    }
}

/// A short piece of the user's text that is safe to print in a terminal.
pub(super) fn excerpt(text: &str) -> String {
    let mut shown: String = text.chars().take(24).map(printable).collect();
    if text.chars().nth(24).is_some() {
        shown.push('…');
    }
    shown
}

/// Control characters, line separators and direction overrides become spaces.
pub(super) fn printable(character: char) -> char {
    match character {
        '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            ' '
        }
        _ => character,
    }
}

/// "1 cell", "8 cells".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
