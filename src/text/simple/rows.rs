//! Nine rows of nine cells, perhaps with lines drawn between them.

use crate::grid::PlainGrid;

/// Blanks other than 0. Each is a multiple of 10.
pub(super) const DOT: u8 = 10;
const EMPTY_FIELD: u8 = 20;

/// The grid, unless it has two kinds of blank: a 0 may then be a digit, and an empty field a spacer.
pub(super) fn with_one_blank(mut cells: Vec<u8>) -> Option<PlainGrid> {
    let kinds = [0, DOT, EMPTY_FIELD].iter().filter(|blank| cells.contains(blank)).count();
    cells.iter_mut().for_each(|cell| *cell %= 10);
    cells.try_into().ok().filter(|_| kinds <= 1)
}

pub(super) fn read(text: &str) -> Option<PlainGrid> {
    let mut cells = Vec::new();
    let mut first_shape = None;
    // After the first band and after the second: whether the line there, if any, is empty.
    let mut between = [None; 2];
    for line in text.split('\n').map(|line| line.strip_suffix('\r').unwrap_or(line)) {
        if is_rule(line) {
            match cells.len() {
                0 | 81 => {}
                27 | 54 if between[cells.len() / 54].replace(line.is_empty()).is_none() => {}
                _ => return None,
            }
            continue;
        }
        let before = cells.len();
        let shape = match line.chars().find(|&symbol| matches!(symbol, ',' | ';' | '\t')) {
            Some(separator) => fields(line, separator, &mut cells)?,
            None => groups(line, &mut cells)?,
        };
        if cells.len() != before + 9 || *first_shape.get_or_insert(shape) != shape {
            return None;
        }
    }
    // A first row that counts from 1 to 9 may be the columns' labels.
    let has_labels = cells.starts_with(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);
    with_one_blank(cells).filter(|_| !has_labels && between[0] == between[1])
}

/// How a row sets its cells apart. Every row must do it alike.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Fields(char),
    /// A bit for each cell that starts a group, and one for each that follows a bar.
    Groups(u16, u16),
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║')
}

/// An empty line, or one that is drawn across the grid.
fn is_rule(line: &str) -> bool {
    let is_stroke = |symbol| matches!(symbol, '-' | '=' | '+' | '|' | ' ' | '─'..='╬');
    let is_drawn = line.as_bytes().windows(4).any(|run| matches!(run, b"----" | b"====" | b"---+"))
        || line.chars().any(|symbol| matches!(symbol, '─' | '━' | '═'));
    // Nine dashes may be a row of blanks.
    let is_blanks =
        line.bytes().filter(|&byte| byte == b'-').count() == 9 && !line.as_bytes().contains(&b'+');
    line.is_empty() || line.chars().all(is_stroke) && is_drawn && !is_blanks
}

fn cell(symbol: char) -> Option<u8> {
    match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '.' | '_' => Some(DOT),
        _ => None,
    }
}

/// A row of a spreadsheet, where a blank may be an empty field.
fn fields(line: &str, separator: char, cells: &mut Vec<u8>) -> Option<Shape> {
    let mut field = None;
    for symbol in line.chars().chain([separator]).filter(|&symbol| symbol != ' ') {
        if symbol == separator {
            cells.push(field.take().unwrap_or(EMPTY_FIELD));
        } else if field.replace(cell(symbol)?).is_some() {
            return None;
        }
    }
    // A row of empty fields may be a margin, or the gap between two grids.
    line.chars().any(|symbol| cell(symbol).is_some()).then_some(Shape::Fields(separator))
}

/// A row of cells that stand alone, in threes or all together.
fn groups(line: &str, cells: &mut Vec<u8>) -> Option<Shape> {
    let (mut starts, mut bars, mut count, mut is_apart) = (0, 0, 0, true);
    for symbol in line.chars() {
        let is_gap = symbol == ' ' || is_bar(symbol);
        bars |= u16::from(is_bar(symbol)).checked_shl(count)?;
        if !is_gap {
            starts |= u16::from(is_apart).checked_shl(count)?;
            count += 1;
            cells.push(cell(symbol)?);
        }
        is_apart = is_gap;
    }
    let is_even = matches!(starts, 0b111_111_111 | 0b001_001_001 | 1);
    let bars_fit = matches!(bars, 0 | 0b001_001_000 | 0b1_001_001_001);
    (is_even && bars_fit).then_some(Shape::Groups(starts, bars))
}
