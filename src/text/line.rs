//! A line of the input, and the many characters that mean the same thing in a grid.

use super::fault::Place;
use super::runs;
use super::token::{Symbol, Token};
use std::borrow::Cow;
use std::ops::Range;

/// Stands in [`Line::text`] for a character that has no ASCII twin.
pub const FOREIGN: u8 = 0x80;

/// One line of the input.
pub struct Line<'a> {
    pub number: usize,
    /// As it was written, but for a terminal's colours.
    pub raw: Cow<'a, str>,
    /// A byte a character: each look-alike is its ASCII twin, and invisible characters are gone.
    pub text: Cow<'a, [u8]>,
    /// The characters behind `text`, unless all are ASCII.
    pub originals: Vec<char>,
    /// Whether the user can count its characters, as in text taken out of a link they cannot.
    pub has_columns: bool,
    /// Whether it is a part of a very long line, and not the last.
    pub goes_on: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, raw: &'a str, has_columns: bool) -> Line<'a> {
        let (text, originals) = (raw.as_bytes().into(), Vec::new());
        let mut line =
            Line { number, raw: raw.into(), text, originals, has_columns, goes_on: false };
        if !raw.bytes().fold(true, |plain, byte| plain & matches!(byte, b'\t' | b' '..=b'~')) {
            line.raw = uncoloured(raw).into();
            line.originals = line.raw.chars().filter(|&c| twin(c).is_some()).collect();
            line.text = line.originals.iter().filter_map(|&c| twin(c)).collect();
        }
        line
    }

    /// Where it begins, past any `>` that quotes it.
    pub fn start(&self) -> usize {
        self.text.iter().take_while(|byte| b" >".contains(byte)).count()
    }

    /// Its text without quoting and space at the ends.
    pub fn content(&self) -> &[u8] {
        self.text[self.start()..].trim_ascii()
    }

    /// The part between a forum's code tags, and before any comment.
    pub fn without_remarks(&self) -> Range<usize> {
        let (text, start) = (&*self.text, self.start());
        let is_tag = text.get(start..start + 6).is_some_and(|t| t.eq_ignore_ascii_case(b"[code]"));
        let start = start + if is_tag { 6 } else { 0 };
        if !text.iter().fold(false, |any, &byte| any | (byte == b'#') | (byte == b'/')) {
            return start..text.len();
        }
        // Inside a drawing, `#69` is pencil marks that somebody points at.
        let is_drawn = text.iter().filter(|&&byte| byte == b'|').count() >= 2;
        let is_mark = |at: usize| is_drawn && text.get(at + 2).is_some_and(u8::is_ascii_digit);
        let is_remark = |&at: &usize| match &text[at..] {
            [b' ' | b'\t', b'#', ..] => !is_mark(at),
            [b' ' | b'\t', b'/', b'/', ..] => true,
            rest => rest.get(..7).is_some_and(|tag| tag.eq_ignore_ascii_case(b"[/code]")),
        };
        // `Puzzle #1: 53..7` has its puzzle after the mark.
        let first = (start..text.len()).find(is_remark);
        start
            ..first
                .filter(|&at| runs::is_in(&text[..at]) || !runs::is_in(text))
                .unwrap_or(text.len())
    }

    pub fn place(&self) -> Place {
        Place::of_line(self.number)
    }

    pub fn place_at(&self, index: usize) -> Place {
        Place { line: self.number, column: if self.has_columns { index + 1 } else { 0 } }
    }

    pub fn original(&self, index: usize) -> char {
        self.originals.get(index).copied().unwrap_or(self.text[index].into())
    }

    /// The character at `index` as a cell.
    pub fn token(&self, index: usize) -> Token {
        let symbol = Symbol::of_byte(self.text[index]).unwrap_or(Symbol::Bad(self.original(index)));
        Token { symbol, entry: false, place: self.place_at(index), end: index + 1 }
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
pub fn twin(character: char) -> Option<u8> {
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
fn uncoloured(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let mut plain = String::from(parts.next().unwrap_or(""));
    for part in parts {
        match part.trim_start_matches(|c| matches!(c, '0'..='9' | ';')).strip_prefix('m') {
            Some(rest) => plain += rest,
            None => plain.extend(["\x1b[", part]),
        }
    }
    plain
}
