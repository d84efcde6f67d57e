//! The fast path: 81 characters, each a digit or a dot. It leaves any doubt to `formats::one_line`,
//! which reads these the same.

use crate::grid::{Grid, PlainGrid};

/// Neither is long enough to be a grid.
const LONGEST_ID: usize = 15;
const LONGEST_REMARK: usize = 27;

/// The grid that `text` spells, if it has nothing but `1`–`9` and one kind of blank.
#[inline]
fn grid(text: &[u8; 81]) -> Option<PlainGrid> {
    let with_dots = if has_early_zero(text) { None } else { with_blank::<b'.'>(text) };
    with_dots.or_else(|| with_blank::<b'0'>(text))
}

/// The same for text of any length. It stays out of line: its callers are compiled for size.
#[inline(never)]
pub fn whole(text: &[u8]) -> Option<PlainGrid> {
    grid(text.try_into().ok()?)
}

/// The same, written where it will stay: copies of fresh bytes cost more than the reading.
pub fn owned(text: &[u8]) -> Option<Grid> {
    // Inlined into the reader, it is not vectorised in WebAssembly.
    #[inline(never)]
    fn fill(text: &[u8; 81], cells: &mut PlainGrid) -> bool {
        !has_early_zero(text) && read::<b'.'>(text, cells) || read::<b'0'>(text, cells)
    }
    let (text, mut cells) = (text.try_into().ok()?, Box::new([0; 81]));
    fill(text, &mut cells).then(|| Grid::from_boxed(cells))
}

#[inline(always)]
fn has_early_zero(text: &[u8; 81]) -> bool {
    text[..16].iter().fold(false, |any, &byte| any | (byte == b'0'))
}

#[inline(always)]
fn with_blank<const BLANK: u8>(text: &[u8; 81]) -> Option<PlainGrid> {
    let mut cells = [0; 81];
    read::<BLANK>(text, &mut cells).then_some(cells)
}

#[inline(always)]
fn read<const BLANK: u8>(text: &[u8; 81], cells: &mut PlainGrid) -> bool {
    convert::<BLANK>(text, cells) && !may_be_map::<BLANK>(text)
}

/// No branch and no early exit, so that the loop becomes five vector steps.
#[inline(always)]
fn convert<const BLANK: u8>(text: &[u8; 81], cells: &mut PlainGrid) -> bool {
    // As a `match`, this is not vectorised.
    let value = |byte: u8| {
        let digit = if byte == BLANK { 0 } else { byte.wrapping_sub(b'0') };
        digit | if BLANK != b'0' && byte == b'0' { u8::MAX } else { 0 }
    };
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

/// In a jigsaw's map each corner has its digit beside it, which in a puzzle would be a clash.
#[inline(always)]
fn may_be_map<const BLANK: u8>(text: &[u8; 81]) -> bool {
    let is_joined = |corner: u8, a: u8, b: u8| (corner != BLANK) & ((corner == a) | (corner == b));
    // Where regions are numbered from 0, one corner may look blank.
    is_joined(text[0], text[1], text[9]) | (BLANK == b'0') & is_joined(text[80], text[79], text[71])
        && has_few_blanks(text)
}

#[cold]
#[inline(never)]
fn has_few_blanks(text: &[u8; 81]) -> bool {
    text.iter().filter(|&&byte| byte <= b'0').count() <= 9
}

/// Reads clean lines from the start of `bytes` for as long as they last. Returns the rest.
pub fn lines<'a>(mut bytes: &'a [u8], grids: &mut Vec<PlainGrid>) -> &'a [u8] {
    loop {
        let rest = lines_with::<b'0'>(lines_with::<b'.'>(bytes, grids), grids);
        if rest.len() == bytes.len() {
            return rest;
        }
        bytes = rest;
    }
}

fn lines_with<'a, const BLANK: u8>(mut bytes: &'a [u8], grids: &mut Vec<PlainGrid>) -> &'a [u8] {
    while let Some((text, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..])) =
        bytes.split_first_chunk()
    {
        let Some(cells) = with_blank::<BLANK>(text) else { break };
        grids.push(cells);
        bytes = rest;
    }
    bytes
}

/// What a table's header says of its rows.
#[derive(Clone, Copy)]
pub struct Columns {
    pub delimiter: u8,
    /// Whether the puzzle is the second field. If not, a short first one is a spoilt puzzle.
    pub has_id: bool,
}

/// The same, where a line may have a short id before it, and a rating or its solution after it.
pub fn annotated_lines<'a>(
    mut bytes: &'a [u8],
    columns: Option<Columns>,
    grids: &mut Vec<PlainGrid>,
) -> &'a [u8] {
    loop {
        if columns.is_none_or(|it| !it.has_id) {
            bytes = lines(bytes, grids);
        }
        let Some((givens, rest)) = annotated(bytes, columns) else { return bytes };
        grids.push(givens);
        bytes = rest;
    }
}

fn annotated<'a>(bytes: &'a [u8], columns: Option<Columns>) -> Option<(PlainGrid, &'a [u8])> {
    let after_separator = |bytes: &'a [u8]| {
        let [mark @ (b' ' | b'\t' | b',' | b';'), rest @ ..] = bytes else { return None };
        columns.is_none_or(|it| it.delimiter == *mark).then_some(rest)
    };
    let id = bytes.iter().take(LONGEST_ID).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let after_id = after_separator(&bytes[id..]);
    columns.is_none_or(|it| it.has_id == after_id.is_some()).then_some(())?;
    let (givens, mut rest) = first_grid(after_id.unwrap_or(bytes))?;
    if let Some((solution, after)) = after_separator(rest).and_then(first_grid) {
        rest = is_solution(&solution, &givens).then_some(after)?;
    }
    if let Some(remark) = after_separator(rest) {
        let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || b" \t,;.-".contains(byte);
        let length = remark.iter().take(LONGEST_REMARK).take_while(is_plain).count();
        // `.AntiKnight` is a rule.
        let is_rule = |pair: &[u8]| pair[0] == b'.' && pair[1].is_ascii_uppercase();
        rest = (!remark[..length].windows(2).any(is_rule)).then_some(&remark[length..])?;
    }
    let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = rest else { return None };
    Some((givens, rest))
}

fn first_grid(bytes: &[u8]) -> Option<(PlainGrid, &[u8])> {
    let (text, rest) = bytes.split_first_chunk()?;
    Some((grid(text)?, rest))
}

fn is_solution(full: &PlainGrid, givens: &PlainGrid) -> bool {
    let agrees = |(&solved, &given): (&u8, &u8)| (solved != 0) & ((given == 0) | (given == solved));
    full.iter().zip(givens).fold(true, |all, cell| all & agrees(cell))
        && full[..9].iter().fold(0u16, |digits, digit| digits | 1 << digit).count_ones() == 9
}
