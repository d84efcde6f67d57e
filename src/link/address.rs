//! Where in a web address the puzzle stands.

use super::form::{self, Link};
use super::payload;
use crate::error::{Error, ErrorCode};
use crate::puzzle::Puzzle;
use crate::words::Phrase;

const KEY: &str = "puzzle=";

/// The puzzle in an address: after `#puzzle=`, or else in the query.
pub(crate) fn open(address: &str) -> Result<Option<Link>, Error> {
    let in_fragment = after(address, b'#').and_then(|fragment| fragment.strip_prefix(KEY));
    let (raw, is_query) = match in_fragment.filter(|raw| !raw.is_empty()) {
        Some(raw) => (before(raw, b" \t\r\n"), false),
        None => (in_query(address).unwrap_or(""), true),
    };
    if raw.is_empty() {
        return Ok(None);
    }
    form::classic(raw).map_or_else(|| decode(raw, is_query), Ok).map(Some)
}

/// A link to `page`, less its query and fragment, that opens `puzzle` in `mode`.
pub(crate) fn write(page: &str, puzzle: &Puzzle, mode: &str) -> Result<String, Error> {
    Ok(format!("{}#{KEY}{}", before(page, b"?#"), payload::write(puzzle, mode)?))
}

fn in_query(address: &str) -> Option<&str> {
    let mut rest = after(before(address, b"#"), b'?')?;
    while !rest.starts_with(KEY) {
        rest = after(rest, b'&')?;
    }
    Some(before(rest.strip_prefix(KEY)?, b"& \t\r\n"))
}

fn decode(raw: &str, is_query: bool) -> Result<Link, Error> {
    if cfg!(not(feature = "full")) {
        return Err(Error::new(ErrorCode::NeedsFull, Phrase::default()));
    }
    // A plus is a space in a query, and itself in a fragment.
    let raw = raw.replace('+', if is_query { " " } else { "+" });
    payload::read(&percent_encoding::percent_decode_str(&raw).decode_utf8_lossy())
}

// The searchers of `str` would cost the first WebAssembly module more than all of this file.

fn before<'a>(text: &'a str, ends: &[u8]) -> &'a str {
    text.bytes()
        .position(|byte| ends.contains(&byte))
        .and_then(|end| text.get(..end))
        .unwrap_or(text)
}

fn after(text: &str, start: u8) -> Option<&str> {
    text.get(text.bytes().position(|byte| byte == start)? + 1..)
}
