//! The short way for an input that is one setter's link or string, and nothing else. The scanner
//! reads these the same, but takes longer over them than most searches do.

use super::{fpuzzles, iss, sudokupad};
use crate::puzzle::Puzzle;
use crate::text::records::Record;

type Read = fn(&str) -> Record;

const STARTS: [(&str, Read); 6] = [
    ("f-puzzles.com/?load=", fpuzzles::unpack),
    ("www.f-puzzles.com/?load=", fpuzzles::unpack),
    ("sudokupad.app/fpuzzles", fpuzzles::unpack),
    ("sudokupad.app/fpuz", fpuzzles::unpack),
    ("sudokupad.app/scl", sudokupad::unpack),
    ("sudokupad.app/ctc", sudokupad::unpack),
];

/// It leaves any fault to the scanner, which names its place.
pub fn read(input: &[u8]) -> Option<Puzzle> {
    let Some(link) = input.strip_prefix(b"https://") else { return iss::read_whole(input) };
    let (data, unpack) =
        STARTS.iter().find_map(|it| Some((link.strip_prefix(it.0.as_bytes())?, it.1)))?;
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() | matches!(byte, b'+' | b'/' | b'=');
    let is_packed =
        data.starts_with(b"N") && data.iter().fold(true, |all, byte| all & is_part(byte));
    unpack(str::from_utf8(data).ok().filter(|_| is_packed)?).ok()
}
