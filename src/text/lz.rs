//! Undoes lz-string's `compressToBase64`. Unlike the library that writes it, this stops at a limit.
//!
//! The stream is LZW over UTF-16 code units. Codes are read lowest bit first from the characters'
//! bits, highest first. Code 0 brings a new unit of 8 bits, 1 one of 16 bits, and 2 ends the
//! stream; code 3 and up name a phrase. A code is as wide as the next unused code.

use super::fault::{MAX_BYTES, Place};
use crate::error::Error;

const STRAY: u8 = u8::MAX;
/// Per character, its six bits in the order in which they are read, from the lowest.
const SEXTETS: [u8; 256] = {
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let (mut table, mut value) = ([STRAY; 256], 0);
    while value < 64 {
        table[alphabet[value] as usize] = (value as u8).reverse_bits() >> 2;
        value += 1;
    }
    // What addresses make of the last two.
    (table[b' ' as usize], table[b'-' as usize]) = (table[b'+' as usize], table[b'/' as usize]);
    table
};

struct Bits<'a> {
    rest: std::slice::Iter<'a, u8>,
    held: u32,
    count: u32,
}

impl Bits<'_> {
    #[inline(always)]
    fn read(&mut self, width: u32) -> Option<usize> {
        while self.count < width {
            let sextet =
                Some(SEXTETS[usize::from(*self.rest.next()?)]).filter(|&it| it != STRAY)?;
            (self.held, self.count) = (self.held | u32::from(sextet) << self.count, self.count + 6);
        }
        let code = self.held & ((1 << width) - 1);
        (self.held, self.count) = (self.held >> width, self.count - width);
        Some(code as usize)
    }
}

/// The text in `base64`. The stream marks its own end, so words after it do no harm.
pub fn decompress(base64: &str) -> Result<String, Error> {
    match units(base64.as_bytes()) {
        None => Err(Place::default().unreadable(phrase!("read-does-not-unpack"))),
        Some(units) if units.len() > MAX_BYTES => {
            Err(Place::default().too_large(phrase!("read-unpacks-too-large")))
        }
        Some(units) if units.iter().fold(0, |all, unit| all | unit) < 0x80 => {
            Ok(String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).expect("ASCII"))
        }
        Some(units) => Ok(String::from_utf16_lossy(&units)),
    }
}

fn units(base64: &[u8]) -> Option<Vec<u16>> {
    let mut bits = Bits { rest: base64.iter(), held: 0, count: 0 };
    let room = base64.len().min(1 << 14);
    // A phrase is a stretch of the output, so that memory stays within the limit too.
    let mut phrases = Vec::with_capacity(room);
    phrases.extend([(0, 0); 3]);
    let mut output: Vec<u16> = Vec::with_capacity(4 * room);
    let mut previous = None;
    while output.len() <= MAX_BYTES {
        let start = output.len();
        let (from, to) = match bits.read(phrases.len().ilog2() + 1)? {
            code @ (0 | 1) => {
                output.push(bits.read(8 << code)? as u16);
                phrases.push((start, start + 1));
                (0, 0)
            }
            2 => break,
            // The phrase that this very step defines: the last one and its own first unit.
            code if code == phrases.len() => (previous?, start + 1),
            code => *phrases.get(code)?,
        };
        (from..to).for_each(|at| output.push(output[at]));
        phrases.extend(previous.replace(start).map(|last| (last, start + 1)));
    }
    Some(output)
}
