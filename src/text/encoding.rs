//! Bytes to text.

use super::fault::Place;
use super::line::{FOREIGN, twin};
use crate::error::Error;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// How many bytes tell UTF-16 and the files that are no text.
pub const TELLING_BYTES: usize = 8;

/// A decoder, if the input starts with UTF-16's byte order mark or two of its ASCII characters.
pub fn utf16(start: &[u8]) -> Option<Decoder> {
    match start {
        [0xff, 0xfe, ..] | [1..0x7f, 0, 1..0x7f, 0, ..] => Some(UTF_16LE.new_decoder()),
        [0xfe, 0xff, ..] | [0, 1..0x7f, 0, 1..0x7f, ..] => Some(UTF_16BE.new_decoder()),
        _ => None,
    }
}

/// A line as text: UTF-8 if it can be, else GBK or Windows-1252.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let western = WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let Some(chinese) = GBK.decode_without_bom_handling_and_without_replacement(bytes) else {
        return western;
    };
    // The detector knows words, not grids: middle dots as blanks look Korean to it.
    let is_grid = |text: &str| text.chars().all(|character| twin(character) != Some(FOREIGN));
    if !is_grid(&western) && (is_grid(&chinese) || is_chinese(bytes)) { chinese } else { western }
}

fn is_chinese(words: &[u8]) -> bool {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(words, true);
    // One line is little to go on, so it is also asked as for a Western site.
    let guess = |domain| detector.guess(domain, Utf8Detection::Deny);
    guess(None) == GBK || guess(Some(b"de")) != WINDOWS_1252
}

/// Refuses a file that is no text by its first bytes. It has no lines, so the error names none.
pub fn check_start(start: &[u8]) -> Result<(), Error> {
    Err(Place::default().unreadable(match start {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] | [0x1f, 0x8b, ..] => {
            phrase!("read-workbook")
        }
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'%', b'P', b'D', b'F', ..]
        | [b'G', b'I', b'F', b'8', _, b'a', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, 0, ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..]
        | [b'I', b'I', b'*', 0, ..]
        | [b'M', b'M', 0, b'*', ..]
        | [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => phrase!("read-picture"),
        _ => return Ok(()),
    }))
}

pub fn is_binary(line: &[u8]) -> bool {
    line.iter().fold(false, |any, &byte| any | (byte < 9))
}
