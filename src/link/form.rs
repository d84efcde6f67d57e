//! What a link holds, and the start of its present form.

use serde::Serialize;

/// The modes of the page. A link that names none opens in the first.
pub(super) const MODES: [&str; 3] = ["solve", "play", "set"];
pub(super) const VERSION: &str = "v2:";
pub(super) const CLASSIC_CELLS: usize = 81;

/// An opened link.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Link {
    pub mode: &'static str,
    /// The puzzle, for the readers.
    pub text: String,
    /// How many blanks had been cut from its end, and were put back.
    pub restored: usize,
}

impl Link {
    pub(super) fn new(mode: &'static str, text: impl Into<String>) -> Link {
        Link { mode, text: text.into(), restored: 0 }
    }
}

/// The mode and the body of a payload in the present form.
pub(super) fn split(payload: &str) -> Option<(&'static str, &str)> {
    let rest = payload.strip_prefix(VERSION)?;
    MODES.into_iter().find_map(|mode| Some((mode, rest.strip_prefix(mode)?.strip_prefix('-')?)))
}

/// A payload of either form that is one whole classic grid.
pub(super) fn classic(payload: &str) -> Option<Link> {
    let (mode, grid) = split(payload).unwrap_or((MODES[0], payload));
    (grid.len() == CLASSIC_CELLS && grid.bytes().all(|byte| is_cell(&byte)))
        .then(|| Link::new(mode, grid))
}

pub(super) fn is_cell(byte: &u8) -> bool {
    byte.is_ascii_digit() || *byte == b'.'
}
