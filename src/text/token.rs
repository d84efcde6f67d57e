//! A cell as it was written, before the grid's size and alphabet are known.

use super::fault::Place;
use crate::words::printable;

/// What a cell holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    /// A blank, with the character that wrote it.
    Blank(u8),
    /// A digit, a decimal number or a list of pencil marks. Zero may be a blank or a digit.
    Number(u32),
    Letter(u8),
    Bad(char),
}

impl Symbol {
    /// An empty field, or a space between rules.
    pub const EMPTY: Symbol = Symbol::Blank(b' ');
    pub const MINUS_ONE: Symbol = Symbol::Blank(b'1');
    /// A plus is a blank only where it can be no bar and no sign of an entry.
    pub const PLUS: Symbol = Symbol::Blank(b'+');
    pub const NULL: Symbol = Symbol::Blank(b'n');

    pub fn of_byte(byte: u8) -> Option<Symbol> {
        match byte {
            b'0'..=b'9' => Some(Symbol::Number((byte - b'0').into())),
            b'.' | b'x' | b'X' | b'*' | b'_' | b'-' | b'?' => Some(Symbol::Blank(byte)),
            b'a'..=b'z' | b'A'..=b'Z' => Some(Symbol::Letter(byte)),
            _ => None,
        }
    }

    /// The cell that a whole word or field spells, and whether it is a player's entry.
    pub fn of_word(word: &[u8]) -> Option<(Symbol, bool)> {
        const NULLS: [&[u8]; 6] = [b"null", b"none", b"nil", b"nan", b"undefined", b"&nbsp;"];
        let symbol = match word {
            [] | [b'<', b'!', b'-', b'-', .., b'>'] => Symbol::EMPTY,
            [byte] => Symbol::of_byte(*byte)?,
            b"-1" => Symbol::MINUS_ONE,
            b"NA" => Symbol::NULL,
            b".." | b"--" | b"__" | b"xx" | b"XX" | b"\\_" | b"\\*" => Symbol::Blank(word[1]),
            [b'<', digit, b'>'] | [b'`', digit, b'`'] => Symbol::of_byte(*digit)?,
            [b'*', b'*', number @ .., b'*', b'*'] => Symbol::Number(decimal(number)?),
            [b'*', digit @ b'1'..=b'9', b'*'] | [b'u', digit @ b'1'..=b'9'] => {
                return Some((Symbol::of_byte(*digit)?, true));
            }
            _ if NULLS.iter().any(|null| word.eq_ignore_ascii_case(null)) => Symbol::NULL,
            [b'0', _, _, ..] => return None,
            _ => Symbol::Number(decimal(word).filter(|&n| n <= 25 || pencil_marks(n).is_some())?),
        };
        Some((symbol, false))
    }

    /// As [`Symbol::of_word`], where the cell's ends are certain: `5.0` and `99` are numbers too.
    pub fn of_field(field: &[u8]) -> Option<(Symbol, bool)> {
        let zeros = field.iter().rev().take_while(|&&byte| byte == b'0').count();
        let whole = match &field[..field.len() - zeros] {
            [whole @ .., b'.'] if matches!(whole, [.., b'0'..=b'9']) => whole,
            _ => field,
        };
        let number = || decimal(whole).filter(|_| whole.len() == 2);
        Symbol::of_word(whole).or_else(|| Some((Symbol::Number(number()?), false)))
    }

    /// As it is quoted in an error.
    pub fn spelled(self) -> String {
        match self {
            Symbol::Number(number) => number.to_string(),
            Symbol::Blank(byte) | Symbol::Letter(byte) => char::from(byte).into(),
            Symbol::Bad(character) => printable(character).into(),
        }
    }

    pub fn is_blank_or_zero(self) -> bool {
        matches!(self, Symbol::Blank(_) | Symbol::Number(0))
    }

    /// The least size of grid that can hold this symbol.
    pub fn least_size(self) -> usize {
        match self {
            Symbol::Number(number @ 0..=25) => number as usize,
            Symbol::Letter(letter) => letter_index(letter) + 1,
            _ => 0,
        }
    }
}

/// A symbol and its place.
#[derive(Clone, Copy)]
pub struct Token {
    pub symbol: Symbol,
    /// Whether a player put it there.
    pub entry: bool,
    pub place: Place,
    /// Where in its line it ends, for drawings in which only position tells the cell.
    pub end: usize,
}

impl Token {
    pub fn new(symbol: Symbol, place: Place) -> Token {
        Token { symbol, entry: false, place, end: 0 }
    }
}

/// The place of a letter in the alphabet, from 0.
pub fn letter_index(letter: u8) -> usize {
    usize::from(letter.to_ascii_uppercase() - b'A')
}

/// A number of one to nine decimal digits.
pub fn decimal(digits: &[u8]) -> Option<u32> {
    let is_number = (1..=9).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit);
    is_number.then(|| digits.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0')))
}

/// The digits of `number` as a set (bit 0 is digit 1), if they rise from left to right.
pub fn pencil_marks(mut number: u32) -> Option<u32> {
    let (mut set, mut above) = (0, 10);
    while number > 0 {
        let digit = number % 10;
        if digit == 0 || digit >= above {
            return None;
        }
        (set, above, number) = (set | 1 << (digit - 1), digit, number / 10);
    }
    Some(set)
}

/// Where `part` first stands in `text`.
pub fn find(text: &[u8], part: &[u8]) -> Option<usize> {
    text.windows(part.len()).position(|window| window == part)
}

/// Whether `word` is what a spreadsheet shows for a formula that failed: `#N/A`, `#VALUE!`.
fn is_sheet_error(word: &[u8]) -> bool {
    let is_code =
        |code: &[u8]| code.iter().all(|byte| matches!(byte, b'A'..=b'Z' | b'0' | b'/' | 0x80..));
    match word.strip_prefix(b"\"").and_then(|word| word.strip_suffix(b"\"")).unwrap_or(word) {
        b"#N/A" | b"#NV" | b"#N/D" | b"#N/B" | b"#GETTING_DATA" => true,
        [b'#', code @ .., b'!' | b'?'] => code.len() >= 3 && is_code(code),
        _ => false,
    }
}

/// Whether a field of a line is one.
pub fn has_sheet_error(text: &[u8]) -> bool {
    text.contains(&b'#')
        && text.split(|byte| b",;\t".contains(byte)).any(|field| is_sheet_error(field.trim_ascii()))
}

/// Adds to `text` what the escape at the start of `rest` stands for, and returns its length.
pub fn unescape(rest: &str, text: &mut String) -> usize {
    let unit = |at: usize| {
        u16::from_str_radix(rest.get(6 * at..6 * at + 6)?.strip_prefix("\\u")?, 16).ok()
    };
    let units: Vec<u16> = (0..).map_while(unit).collect();
    if !units.is_empty() {
        *text += &String::from_utf16_lossy(&units);
        return 6 * units.len();
    }
    let Some(escaped) = rest[1..].chars().next() else { return 1 };
    text.push("nrtbf".find(escaped).map_or(escaped, |at| b"\n\r\t\x08\x0c"[at].into()));
    1 + escaped.len_utf8()
}
