//! Runs of cells: the fields of a line that could be a whole puzzle.

use super::cells::size_for;
use std::ops::Range;

/// A run of cells this long is no row: rows end at 25 cells and two labels.
pub const LONGEST_ROW: usize = 27;

/// Whether `text` has a run of cells that looks like a puzzle.
pub fn is_in(text: &[u8]) -> bool {
    !all(text).is_empty()
}

/// The fields of `text` that are long and made mostly of cells.
pub fn all(text: &[u8]) -> Vec<Range<usize>> {
    let is_separator = |byte: &u8| KINDS[usize::from(*byte)] == SEPARATOR;
    let mut runs = Vec::new();
    let (mut start, mut words, length) = (0, 0, text.trim_ascii().len());
    for field in text.split(is_separator) {
        let cells = || field.iter().filter(|&&byte| KINDS[usize::from(byte)] == CELL).count();
        let is_run = match field.len() {
            // Alone on its line, this could be a row of a 16×16.
            16 => length > 16 && is_4x4(field) && words <= 1,
            ..=LONGEST_ROW => false,
            length => cells() * 3 > length || size_for(length).is_some() && is_one_case(field),
        };
        if is_run {
            runs.push(start..start + field.len());
        }
        start += field.len() + 1;
        words += usize::from(!field.is_empty());
    }
    runs
}

const CELL: u8 = 1;
const SEPARATOR: u8 = 2;
const KINDS: [u8; 256] = {
    let mut kinds = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        kinds[byte] = match byte as u8 {
            b'0'..=b'9' | b'.' | b'x' | b'X' | b'*' | b'_' | b'-' | b'?' | b'+' => CELL,
            b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'=' | b'#' | b'"' | b'\'' | b'`' => {
                SEPARATOR
            }
            b'(' | b')' | b'[' | b']' | b'{' | b'}' => SEPARATOR,
            _ => 0,
        };
        byte += 1;
    }
    kinds
};

/// A 4×4 that repeats a digit, as no row can.
fn is_4x4(field: &[u8]) -> bool {
    let repeats = |digit: u8| field.iter().filter(|&&byte| byte == digit).count() > 1;
    field.iter().all(|byte| matches!(byte, b'0'..=b'4' | b'.')) && (b'1'..=b'4').any(repeats)
}

fn is_one_case(field: &[u8]) -> bool {
    !field.iter().any(u8::is_ascii_lowercase) || !field.iter().any(u8::is_ascii_uppercase)
}
