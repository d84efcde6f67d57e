//! The one error type. A puzzle with no solution, or with several, is a result and not an error.

use crate::words::Phrase;
use serde::Serialize;
use std::fmt;

/// The kind of a failure, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The input is no puzzle in any known form.
    Unreadable,
    /// The input can be read in more than one way.
    Ambiguous,
    /// The puzzle has a rule or size that the operation lacks.
    Unsupported,
    /// The input is past a stated limit.
    TooLarge,
    /// An argument, or a part of a puzzle, makes no sense.
    InvalidArgument,
    /// The operation needs a puzzle with exactly one solution.
    NotUnique,
    /// The work was stopped before it had a result.
    GaveUp,
    /// The input needs the `full` feature, which this build lacks.
    NeedsFull,
    /// The solver itself failed. In a list, only this record is lost.
    Internal,
}

/// A failure, with its cause in words and, where one applies, its place in the input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Error {
    /// The kind of failure.
    pub code: ErrorCode,
    /// A whole sentence for people, in English. It names the place itself.
    pub message: String,
    /// What `message` was made from.
    pub phrase: Phrase,
    /// The line of the input, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The character in that line, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, phrase: Phrase) -> Error {
        Error { code, message: phrase.english(), phrase, line: None, column: None }
    }

    pub(crate) fn invalid(phrase: Phrase) -> Error {
        Error::new(ErrorCode::InvalidArgument, phrase)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
