//! Web addresses. Nothing is ever fetched.

use super::encoding::text_of;
use super::fault::Place;
use crate::error::Error;
use std::borrow::Cow;
use std::ops::Range;

/// Words in an address that name a rule, which the digits alone would lose.
const VARIANTS: [&str; 13] = [
    "killer", "jigsaw", "sudokux", "sudoku-x", "x-sudoku", "diagonal", "windoku", "hyper",
    "colour", "kenken", "kendoku", "str8ts", "samurai",
];

/// An address, with its percent codes decoded.
pub struct Address {
    pub text: String,
    pub lower: String,
    /// The rest of its line. A space that was a plus ends an address too early.
    pub rest: String,
    /// Whether no word stands before it.
    pub is_alone: bool,
    pub place: Place,
}

impl Address {
    pub fn new(line: &[u8], link: Range<usize>, place: Place) -> Address {
        let decoded = |bytes| percent_decoded(&String::from_utf8_lossy(bytes));
        let text: String = decoded(&line[link.clone()]).trim_end_matches([',', ';', '!']).into();
        let is_alone = !line[..link.start].iter().any(u8::is_ascii_alphanumeric);
        let (lower, rest) = (text.to_ascii_lowercase(), decoded(&line[link.end..]));
        Address { text, lower, rest, is_alone, place }
    }

    /// What follows `key`, up to the next parameter.
    pub fn after(&self, key: &str) -> Option<&str> {
        self.text[self.lower.find(key)? + key.len()..].split(['&', '?', '#']).next()
    }

    /// What lz-string has packed after one of these keys, with what a space has cut off it.
    pub fn packed(&self, keys: &[&str]) -> Option<String> {
        // So starts any JSON object.
        let is_packed = |data: &&str| data.starts_with("N4") && data.len() > 8;
        let data = keys.iter().find_map(|key| self.after(key).filter(is_packed))?;
        Some([data, if self.text.ends_with(data) { &self.rest } else { "" }].concat())
    }

    pub fn parameter(&self, key: &str) -> Option<&str> {
        self.after(&format!("?{key}=")).or_else(|| self.after(&format!("&{key}=")))
    }

    /// The variant that the address names outside its `data`.
    pub fn variant(&self, data: &str) -> Option<&'static str> {
        let rest = self.text.replace(data, "").to_ascii_lowercase();
        VARIANTS.into_iter().find(|name| rest.contains(name))
    }

    /// Refuses an address that names a variant.
    pub fn check_classic(&self, data: &str) -> Result<(), Error> {
        let names = self.variant(data).map(|name| phrase!("read-in-site-code", name));
        self.place.unless_lacking((), names.into_iter().collect())
    }
}

/// Where in `text` the first web address stands.
pub fn find_in(text: &[u8]) -> Option<Range<usize>> {
    if !text.iter().fold(false, |any, &byte| any | (byte == b'/')) {
        return None;
    }
    let is_host = |at: usize| {
        let ending = text[..at].iter().rev().take_while(|byte| byte.is_ascii_lowercase()).count();
        let before = &text[..at - ending];
        ending >= 2 && matches!(before, [.., b'a'..=b'z', b'.']) && text[at - 1] != b'x'
    };
    let slash = (0..text.len())
        .find(|&at| text[at] == b'/' && (text[..at].ends_with(b":/") || is_host(at)))?;
    let is_edge = |byte: &u8| b" \t\"'<>()[]".contains(byte);
    let start = text[..slash].iter().rposition(is_edge).map_or(0, |edge| edge + 1);
    Some(start..slash + text[slash..].iter().position(is_edge).unwrap_or(text.len() - slash))
}

pub fn percent_decoded(text: &str) -> String {
    text_of(&Cow::from(percent_encoding::percent_decode_str(text))).into_owned()
}
