//! What stands in a row and is no cell: its label, a program's syntax, brackets and dividers.

use crate::text::token::{Symbol, Token, find};

/// The length of a label such as `r1`, `Row 1:` or `A)` at the start, with what follows it.
pub fn label_length(text: &[u8]) -> usize {
    if let Some(length) = statement_length(text) {
        return length;
    }
    let mut rest = text.trim_ascii_start();
    // In a table, the label has a cell of its own.
    if let [b'|', cell @ ..] = rest
        && matches!(cell.trim_ascii_start(), [b'R' | b'r', b'o' | b'1'..=b'9', ..])
    {
        rest = cell.trim_ascii_start();
    }
    let word = [&b"row "[..], b"row", b"r"]
        .into_iter()
        .find(|word| rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)));
    rest = &rest[word.map_or(0, <[u8]>::len)..];
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let colons = text.iter().filter(|&&byte| byte == b':').count();
    let is_nine_cells = |row: &[u8]| row.iter().filter(|&&byte| byte != b' ').count() == 9;
    let length = match (word, digits, &rest[digits.min(2)..]) {
        (_, 1 | 2, [b':' | b')', b',' | b';' | b'\t', ..]) => digits + 2,
        (_, 1 | 2, [b':' | b')', b' ', ..]) if colons <= 1 => digits + 1,
        (Some(_), 1 | 2, [b'|', ..]) => digits,
        (None, 1, [b'.', b' ', row @ ..]) if is_nine_cells(row) => 2,
        (Some(_), 1 | 2, [b' ' | b',' | b';' | b'\t' | b':', _, ..]) => digits + 1,
        (None, 0, [b'A'..=b'Z' | b'a'..=b'z', b':' | b')', b' ', ..]) if colons <= 1 => 2,
        _ => return 0,
    };
    text.len() - rest.len() + length
}

/// `[5][3][ ]` is cells between bars; `[5, 3, 0],` is a row in brackets that mean nothing.
pub fn unwrap_brackets(text: &mut [u8]) {
    let is_bracket = |byte: &u8| b"[]{}()".contains(byte);
    if !text.trim_ascii().first().is_some_and(is_bracket) {
        return;
    }
    let round_cells = text.iter().filter(|byte| is_bracket(byte)).count() >= 8;
    let last = text.iter().rposition(is_bracket).unwrap_or(0);
    if matches!(text[last + 1..].trim_ascii(), b"," | b";") {
        text[last + 1..].fill(b' ');
    }
    for (at, byte) in text.iter_mut().enumerate().filter(|(_, byte)| is_bracket(byte)) {
        let opens = b"[{(".contains(byte) || at == last;
        *byte = if round_cells && opens { b'|' } else { b' ' };
    }
}

/// The length of `puzzle = """`, `row1 = `, `grid.append(` or YAML's `- ` before a row.
fn statement_length(text: &[u8]) -> Option<usize> {
    let end = text.iter().position(|byte| b"[\"'".contains(byte))?;
    let is_statement = match (text[..end].trim_ascii(), text[end]) {
        ([name @ .., b'='], b'[') => {
            find(name, b"row").is_some() && name.iter().any(u8::is_ascii_digit)
        }
        ([name @ .., b'='], _) => {
            matches!(name, [] | [b'a'..=b'z' | b'A'..=b'Z', ..]) && !name.contains(&b',')
        }
        (call, b'[') => call == b"-" || call.ends_with(b".append(") || call.ends_with(b".push("),
        _ => false,
    };
    is_statement.then_some(end)
}

/// `|_5_|___|` draws the floor of each cell.
pub fn remove_floors(text: &mut [u8]) {
    let Some(cells) = text.trim_ascii().strip_prefix(b"|") else { return };
    if cells.len() >= 16 && cells.chunks(4).all(|cell| matches!(cell, [b'_', _, b'_', b'|'])) {
        text.iter_mut().filter(|byte| **byte == b'_').for_each(|byte| *byte = b' ');
    }
}

/// NumPy saves a 5 as `5.000000000000000000e+00`.
pub fn remove_exponents(text: &mut [u8]) {
    for at in 5..=text.len() {
        if matches!(text[..at], [.., b'0'..=b'9', b'e' | b'E', b'+', b'0', b'0']) {
            text[at - 4..at].fill(b' ');
        }
    }
}

/// Takes out the dashes or stars of `530-070-000`, `5-3-0-…` and `* 5 3 0 * 0 7 0 * 0 0 0 *`.
/// They pass for blanks, but stand evenly among nine cells and nowhere else.
pub fn remove_dividers(cells: &mut Vec<Token>) {
    let (first, period) = match cells.len() {
        11 => (3, 4),
        13 => (0, 4),
        17 => (1, 2),
        _ => return,
    };
    let divider = cells[first].symbol;
    let is_in_place = |(at, cell): (usize, &Token)| {
        (cell.symbol == divider) == (at % period == first)
            && matches!(cell.symbol, Symbol::Number(0..=9) | Symbol::Blank(_))
    };
    if matches!(divider, Symbol::Blank(b'-' | b'*')) && cells.iter().enumerate().all(is_in_place) {
        cells.retain(|cell| cell.symbol != divider);
    }
}

/// Takes out what solvers write on pencil marks to point at them: `*124`, `#69`, `1-489`, `26a`.
pub fn remove_pointers(text: &mut [u8]) {
    let is_gap = |byte: &u8| b" |".contains(byte);
    let is_pointer = |byte: &u8| b"*#-@^%&$~'()[]<>".contains(byte) || byte.is_ascii_lowercase();
    let digits = |word: &[u8]| word.iter().filter(|byte| matches!(byte, b'1'..=b'9')).count();
    let is_marks = |word: &[u8]| {
        let pointers = word.iter().filter(|byte| is_pointer(byte) || **byte == b'+').count();
        digits(word) > 0 && pointers <= 3 && digits(word) + pointers == word.len()
    };
    let words = || text.split(is_gap).filter(|word| !word.is_empty());
    // Nine words of one length are the rows of a whole grid, with dashes for blanks.
    if !words().all(is_marks) || words().count() != 9 || words().all(|word| word.len() == 9) {
        return;
    }
    for word in text.split_mut(is_gap).filter(|word| Symbol::of_word(word).is_none()) {
        if word.iter().any(|byte| !byte.is_ascii_digit()) {
            word.iter_mut().filter(|byte| !byte.is_ascii_digit()).for_each(|byte| *byte = b' ');
            word.sort();
        }
    }
}

/// Whether the pluses of a row are its blanks: with them it has a row's cells, and no other blank.
pub fn has_plus_blanks(text: &[u8]) -> bool {
    let cells = || text.iter().filter(|byte| !b" |".contains(byte));
    text.contains(&b'+')
        && cells().all(|byte| matches!(byte, b'1'..=b'9' | b'+'))
        && matches!(cells().count(), 4 | 6 | 9)
}
