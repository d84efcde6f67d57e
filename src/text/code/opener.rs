//! Tells a bracket that opens data from one in a row, an index or a remark.

use crate::text::rows::trimmings::label_length;
use crate::text::runs;

/// Where in a line a list or object begins, if one does.
pub fn find(text: &[u8]) -> Option<usize> {
    if !text.iter().fold(false, |any, &byte| any | (byte | 0x20 == b'{') | (byte == b'(')) {
        return None;
    }
    let start = text.len() - text.trim_ascii_start().len();
    let has_index = text.contains(&b']');
    let at = (start..text.len()).find(|&at| opens_data(text, at, at == start, has_index))?;
    let is_row = text[label_length(text).min(at)..at].trim_ascii().is_empty()
        && is_one_row(text[at..].trim_ascii());
    (!is_row && !runs::is_in(&text[..at])).then_some(at)
}

/// Whether the character at `at` is a bracket with data after it, and not an index or a remark.
fn opens_data(text: &[u8], at: usize, is_first: bool, has_index: bool) -> bool {
    if !b"[{(".contains(&text[at]) {
        return false;
    }
    let before = text[..at].trim_ascii_end().last().copied().unwrap_or(b'=');
    let after = text[at + 1..].trim_ascii_start();
    let word =
        after.iter().take_while(|&&b| b.is_ascii_alphanumeric() || b"_.-".contains(&b)).count();
    match (text[at], after, after[word..].trim_ascii_start()) {
        (b'(', [] | [b'0'..=b'9', b',', ..], _) if makes_list(&text[..at]) => true,
        (b'(', _, _) if before != b'=' => false,
        (_, [] | [b'/', b'/', ..] | [b'#', ..], _) => {
            b"=(:]!".contains(&before)
                || before.is_ascii_lowercase() && text[at] == b'{' && has_index
        }
        (_, [b'[' | b'{' | b'(' | b'"' | b'\'', ..], _) => true,
        (b'{', _, [b':', ..]) => true,
        (b'[' | b'{', [b']' | b'}', ..], _) => is_first,
        (_, _, [b',', ..]) => word <= 4,
        (_, _, [b'!', b'[', ..]) => true,
        (_, [b'0'..=b'9' | b'.', ..], [] | [b'0'..=b'9' | b'.', ..]) => {
            before == b'=' && text[at] != b'('
        }
        _ => false,
    }
}

/// Whether `code` ends in a name such as PHP's `array`, Kotlin's `arrayOf` or Java's `List.of`.
fn makes_list(code: &[u8]) -> bool {
    [&b"array"[..], b"Array", b"Of", b".of", b"List"].iter().any(|name| code.ends_with(name))
}

/// Whether the line is one row in brackets, as a program prints them one below the other.
fn is_one_row(text: &[u8]) -> bool {
    let mut depth = 0;
    for byte in text {
        depth += i32::from(b"[{(".contains(byte)) - i32::from(b"]})".contains(byte));
        if depth > 1 || *byte == b':' {
            return false;
        }
    }
    let cells = text.iter().filter(|byte| !b" ,\"'[]{}()".contains(byte)).count();
    let commas = text.iter().filter(|&&byte| byte == b',').count();
    let are_rows = text.split(|byte| b",\"' []{}()".contains(byte)).any(|word| word.len() > 5)
        || text.split(|byte| b"\"'".contains(byte)).skip(1).step_by(2).any(|row| row.len() > 5)
        || text.contains(&b'"') && commas == 3 && cells == 16;
    let has_cells = cells > 0 || text.len() > 8;
    depth <= 0 && has_cells && commas < 25 && cells <= 4 * 25 && !are_rows && cells != 81
}
