//! The fast path for collections: a clean puzzle with a short id before it, and a short rating or
//! its solution after it. Any other line is left to `one_line`, which reads these the same.

use super::plain;
use crate::PlainGrid;

/// Neither is long enough to be a grid.
const LONGEST_ID: usize = 15;
const LONGEST_REMARK: usize = 27;

/// Reads clean and annotated lines from the start of `bytes` while they last. Returns the rest.
pub(super) fn lines<'a>(mut bytes: &'a [u8], grids: &mut Vec<PlainGrid>) -> &'a [u8] {
    loop {
        bytes = plain::lines(bytes, grids);
        let Some((givens, rest)) = line(bytes) else { return bytes };
        grids.push(givens);
        bytes = rest;
    }
}

fn line(bytes: &[u8]) -> Option<(PlainGrid, &[u8])> {
    let id = bytes.iter().take(LONGEST_ID).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let (givens, mut rest) = grid(after_separator(&bytes[id..]).unwrap_or(bytes))?;
    if let Some((solution, after)) = after_separator(rest).and_then(grid) {
        rest = is_solution(&solution, &givens).then_some(after)?;
    }
    if let Some(remark) = after_separator(rest) {
        let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || b" \t,;.-".contains(byte);
        rest = &remark[remark.iter().take(LONGEST_REMARK).take_while(is_plain).count()..];
    }
    let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = rest else { return None };
    Some((givens, rest))
}

fn after_separator(bytes: &[u8]) -> Option<&[u8]> {
    let [b' ' | b'\t' | b',' | b';', rest @ ..] = bytes else { return None };
    Some(rest)
}

fn grid(bytes: &[u8]) -> Option<(PlainGrid, &[u8])> {
    let (text, rest) = bytes.split_first_chunk()?;
    Some((plain::grid(text)?, rest))
}

/// A map of jigsaw regions is full too, but repeats digits in its first row.
fn is_solution(full: &PlainGrid, givens: &PlainGrid) -> bool {
    let agrees = |(&solved, &given): (&u8, &u8)| (solved != 0) & ((given == 0) | (given == solved));
    full.iter().zip(givens).fold(true, |all, cell| all & agrees(cell))
        && full[..9].iter().fold(0u16, |digits, digit| digits | 1 << digit).count_ones() == 9
}
