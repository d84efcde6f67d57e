//! The fast path: 81 characters, each a digit or a dot.

use crate::PlainGrid;

/// The grid that `text` spells, if it has nothing but `0`–`9` and `.`.
#[inline]
pub(super) fn grid(text: &[u8; 81]) -> Option<PlainGrid> {
    let mut cells = [0; 81];
    convert(text, &mut cells).then_some(cells)
}

/// No branch and no early exit, so that the loop becomes five vector steps.
#[inline(always)]
fn convert(text: &[u8; 81], cells: &mut PlainGrid) -> bool {
    let value = |byte: u8| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
    let mut highest = [0; 16];
    for (text, cells) in text.as_chunks::<16>().0.iter().zip(cells.as_chunks_mut::<16>().0) {
        for lane in 0..16 {
            cells[lane] = value(text[lane]);
            highest[lane] = cells[lane].max(highest[lane]);
        }
    }
    cells[80] = value(text[80]);
    highest.iter().fold(cells[80], |highest, &lane| lane.max(highest)) <= 9
}

/// Reads clean lines from the start of `bytes` for as long as they last. Returns the rest.
pub(super) fn lines<'a>(mut bytes: &'a [u8], grids: &mut Vec<PlainGrid>) -> &'a [u8] {
    while let Some((text, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..])) =
        bytes.split_first_chunk()
    {
        let Some(cells) = grid(text) else { break };
        grids.push(cells);
        bytes = rest;
    }
    bytes
}
