//! Undoes lz-string's `compressToBase64`, and stops at a limit.
//!
//! The stream is LZW over UTF-16 code units. Codes are read lowest bit first from the characters'
//! bits, highest first. Code 0 brings a new unit of 8 bits, 1 one of 16 bits, and 2 ends the
//! stream; code 3 and up name a phrase. A code is as wide as the next unused code.

use std::ops::Range;

pub enum Failure {
    Broken,
    TooLarge,
}

/// The text in `base64`, unless it is longer than `limit` code units.
pub fn decompress(base64: &str, limit: usize) -> Result<String, Failure> {
    let sextet = |byte: u8| match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    };
    let mut bits =
        base64.bytes().map_while(sextet).flat_map(|six| (0..6).rev().map(move |at| six >> at & 1));
    let mut read = |width: u32| {
        (0..width)
            .try_fold(0, |code, at| Some(code | usize::from(bits.next()?) << at))
            .ok_or(Failure::Broken)
    };
    // A phrase is a stretch of the output, so that memory stays within the limit too.
    let mut phrases: Vec<Range<usize>> = vec![0..0; 3];
    let mut output: Vec<u16> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = output.len();
        match read(phrases.len().ilog2() + 1)? {
            code @ (0 | 1) => {
                output.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&output)),
            code if code < phrases.len() => output.extend_from_within(phrases[code].clone()),
            code => {
                // The phrase that this very step defines: the last one and its own first unit.
                let last =
                    previous.clone().filter(|_| code == phrases.len()).ok_or(Failure::Broken)?;
                output.extend_from_within(last.clone());
                output.push(output[last.start]);
            }
        }
        if output.len() > limit {
            return Err(Failure::TooLarge);
        }
        if let Some(last) = previous.replace(start..output.len()) {
            phrases.push(last.start..last.end + 1);
        }
    }
}
