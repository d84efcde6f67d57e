//! Encodings, and the many characters that mean the same thing in a grid.

use super::fault::Place;
use std::borrow::Cow;

/// Stands in [`Line::text`] for a character that has no ASCII twin.
pub(super) const FOREIGN: u8 = 0x80;

/// One line of the input.
pub(super) struct Line<'a> {
    pub number: usize,
    /// As it was written.
    pub raw: &'a str,
    /// A byte a character: each look-alike is its ASCII twin, and invisible characters are gone.
    pub text: Cow<'a, [u8]>,
    /// The characters behind `text`, unless all are ASCII.
    originals: Vec<char>,
    /// Whether columns mean nothing to the user, as in text taken out of a link.
    inner: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, raw: &'a str, inner: bool) -> Line<'a> {
        if raw.bytes().fold(true, |plain, byte| plain & matches!(byte, b'\t' | b' '..=b'~')) {
            return Line { number, raw, text: raw.as_bytes().into(), originals: Vec::new(), inner };
        }
        let originals: Vec<char> = raw.chars().filter(|&c| twin(c).is_some()).collect();
        let text = originals.iter().filter_map(|&c| twin(c)).collect();
        Line { number, raw, text, originals, inner }
    }

    pub fn place(&self) -> Place {
        Place::of_line(self.number)
    }

    pub fn place_at(&self, index: usize) -> Place {
        Place { line: self.number, column: if self.inner { 0 } else { index + 1 } }
    }

    pub fn original(&self, index: usize) -> char {
        self.originals.get(index).copied().unwrap_or(self.text[index].into())
    }

    /// Where in `raw` the character at `index` of `text` begins.
    pub fn offset(&self, index: usize) -> usize {
        let mut visible = self.raw.char_indices().filter(|&(_, c)| twin(c).is_some());
        visible.nth(index).map_or(self.raw.len(), |(offset, _)| offset)
    }
}

/// The ASCII character that `character` stands for; `None` if it is invisible.
///
/// One by one and never by NFKC, which would turn `…` into three blanks and `²` into a clue.
pub(super) fn twin(character: char) -> Option<u8> {
    Some(match character {
        '\x0b' | '\x0c' | '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => return None,
        '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{feff}' => return None,
        '\0'..='\x7f' => character as u8,
        '\u{ff01}'..='\u{ff5e}' => (character as u32 - 0xfee0) as u8,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => b' ',
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' | '□' | '☐' | '⬜' => b'.',
        '⬛' | '■' | '▢' | '◻' | '◼' | '○' | '◦' => b'.',
        // Arabic, Persian and Devanagari digits.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => b'0' + (character as u8 & 15),
        '\u{966}'..='\u{96f}' => b'0' + (character as u32 - 0x966) as u8,
        '\u{2028}' | '\u{2029}' => b' ',
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '×' => b'x',
        '‘' | '’' => b'\'',
        '“' | '”' => b'"',
        '、' => b',',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => {
            b'|'
        }
        '\u{2500}'..='\u{257f}' => b'=',
        _ => FOREIGN,
    })
}

/// `text` without the codes that colour it in a terminal.
pub(super) fn uncoloured(text: &str) -> Cow<'_, str> {
    if !text.as_bytes().contains(&0x1b) {
        return text.into();
    }
    let mut parts = text.split("\x1b[");
    let mut plain = String::from(parts.next().unwrap_or(""));
    for part in parts {
        match part.trim_start_matches(|c| matches!(c, '0'..='9' | ';')).strip_prefix('m') {
            Some(rest) => plain += rest,
            None => plain.extend(["\x1b[", part]),
        }
    }
    plain.into()
}

/// A line as text: UTF-8 if it can be, else GBK or Windows-1252.
pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    // In Chinese text the high bytes come in pairs; in Western text they mostly stand alone.
    let pairs = bytes.split(u8::is_ascii).all(|run| run.len() % 2 == 0);
    let chinese = pairs && !bytes.contains(&0xa0) && bytes.iter().any(|&b| b > 0x7f && b != 0xb7);
    let mut rest = bytes.iter().copied();
    let mut text = String::new();
    while let Some(byte) = rest.next() {
        text.push(match byte {
            0..0x80 => byte.into(),
            _ if chinese => gbk(byte, rest.next().unwrap_or(0)),
            0x80..0xa0 => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or(' '),
            _ => byte.into(),
        });
    }
    text.into()
}

const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The part of GBK that a grid can be made of. Words are not decoded.
fn gbk(lead: u8, trail: u8) -> char {
    match (lead, trail) {
        (0xa1, 0xa1) => ' ',
        (0xa1, 0xa4 | 0xf5) => '.',
        (0xa3, 0xa1..=0xfe) => (trail - 0x80).into(),
        (0xa9, 0xa6 | 0xa7) => '|',
        (0xa9, 0xa4..=0xef) => '=',
        _ => char::REPLACEMENT_CHARACTER,
    }
}

/// Turns a stream of UTF-16 into UTF-8.
pub(super) struct Utf16 {
    big_endian: bool,
    half: Option<u8>,
    high_surrogate: Option<u16>,
}

impl Utf16 {
    /// A decoder, if the first four bytes are a byte order mark or two ASCII characters of UTF-16.
    pub fn sniff(start: &[u8]) -> Option<Utf16> {
        let big_endian = match start {
            [0xff, 0xfe, ..] | [1..0x7f, 0, 1..0x7f, 0, ..] => false,
            [0xfe, 0xff, ..] | [0, 1..0x7f, 0, 1..0x7f, ..] => true,
            _ => return None,
        };
        Some(Utf16 { big_endian, half: None, high_surrogate: None })
    }

    pub fn decode(&mut self, bytes: &[u8]) -> String {
        let mut text = String::with_capacity(bytes.len() / 2);
        for &second in bytes {
            let Some(first) = self.half.take() else {
                self.half = Some(second);
                continue;
            };
            let pair = if self.big_endian { [first, second] } else { [second, first] };
            push_utf16(&mut text, &mut self.high_surrogate, u16::from_be_bytes(pair));
        }
        text
    }
}

/// Adds a UTF-16 code unit to `text`. `high` holds the first half of a pair meanwhile.
pub(super) fn push_utf16(text: &mut String, high: &mut Option<u16>, unit: u16) {
    let earlier = high.take();
    let waits = (0xd800..0xdc00).contains(&unit);
    *high = waits.then_some(unit);
    let units = earlier.into_iter().chain((!waits).then_some(unit));
    text.extend(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)));
}

/// Why `bytes` are no text, if they are none.
pub(super) fn binary_kind(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Some("This is a workbook or an archive, not text: copy the cells, or save them as CSV.")
        }
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'%', b'P', b'D', b'F', ..] => {
            Some("This is a picture or a PDF, not text: type or paste the digits.")
        }
        _ if bytes.iter().fold(false, |any, &byte| any | (byte < 9)) => {
            Some("This is binary data, not text.")
        }
        _ => None,
    }
}
