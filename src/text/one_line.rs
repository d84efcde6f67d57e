//! A puzzle on one line, perhaps with an id before it and a rating, comment or solution after.

use super::cells::{self, size_for};
use super::decode::Line;
use super::plain;
use super::token::{Symbol, Token};
use crate::{Cell, DigitSet, Error, Grid, Puzzle};
use std::ops::Range;

/// A run of cells this long is no row: rows end at 25 cells and two labels.
pub(super) const LONGEST_ROW: usize = 27;

/// The puzzle in `line.text[..end]`, if a run of cells there looks like one.
pub(super) fn read(line: &Line, end: usize) -> Option<Result<Puzzle, Error>> {
    let runs = runs(&line.text[..end]);
    if runs.is_empty() {
        return with_spaces_for_blanks(&line.text).map(Ok);
    }
    // A hash or other id can look like a small grid, but never like a 9×9.
    let large = runs.iter().position(|run| run.len() >= 70);
    let small = || runs.iter().position(|run| read_run(line, run.clone()).is_ok());
    let mut chosen = runs.get(large.or_else(small).unwrap_or(0))?.clone();
    // What stands before a puzzle and is as long as half of one may be the true, broken puzzle.
    let is_no_id = |run: &&Range<usize>| {
        let text = &line.text[(*run).clone()];
        text.contains(&b'.') || text.len() > LONGEST_ROW && text.iter().all(u8::is_ascii_digit)
    };
    if let Some(broken) = runs.iter().take_while(|run| **run != chosen).find(is_no_id) {
        chosen = broken.clone();
    }
    let mut puzzle = match read_run(line, chosen.clone()) {
        Ok(puzzle) => puzzle,
        Err(error) => return Some(Err(error)),
    };
    for run in runs.iter().filter(|run| run.start > chosen.start && run.len() == chosen.len()) {
        let Ok(other) = read_run(line, run.clone()) else { continue };
        if is_solution(&puzzle, &other) && !is_full(&other) {
            puzzle = other;
        } else if other != puzzle && !is_solution(&other, &puzzle) {
            let message = "This line has a second grid that is no solution of the first: \
                           either could be the puzzle.";
            return Some(Err(line.place_at(run.start).ambiguous(message)));
        }
    }
    Some(Ok(puzzle))
}

/// Exactly 81 digits and spaces. A row that is merely spaced out has even gaps, or its own blanks.
fn with_spaces_for_blanks(text: &[u8]) -> Option<Puzzle> {
    let ([b'"', text @ .., b'"'] | text) = text;
    let text: &[u8; 81] = text.try_into().ok()?;
    let gaps = text.trim_ascii().split(u8::is_ascii_digit).map(<[u8]>::len);
    let widths = gaps.fold(0u128, |widths, width| widths | 1 << width);
    let is_grid = text.iter().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.iter().filter(|byte| byte.is_ascii_digit()).count() >= 17
        && widths.count_ones() > 3;
    let cells = plain::grid(&text.map(|byte| if byte == b' ' { b'.' } else { byte }))?;
    is_grid.then(|| Grid::from_plain(&cells).into())
}

/// Whether `text` has a run of cells that looks like a puzzle.
pub(super) fn is_in(text: &[u8]) -> bool {
    !runs(text).is_empty()
}

/// The fields of `text` that are long and made mostly of cells.
fn runs(text: &[u8]) -> Vec<Range<usize>> {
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
            b'0'..=b'9' | b'.' | b'x' | b'X' | b'*' | b'_' | b'-' | b'?' => CELL,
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

pub(super) fn read_run(line: &Line, mut run: Range<usize>) -> Result<Puzzle, Error> {
    // The end of a sentence passes for a blank, but is unlike the grid's own.
    if let [cells @ .., end @ (b'.' | b'?' | b'!')] = &line.text[run.clone()]
        && (size_for(cells.len()).is_some()
            || cells.len() == 80 && line.text[..run.start].iter().any(u8::is_ascii_alphabetic))
        && !cells.contains(end)
        && cells.iter().any(|cell| b"0.".contains(cell))
    {
        run.end -= 1;
    }
    let text = &line.text[run.clone()];
    if let Some(cells) = text.try_into().ok().and_then(plain::grid) {
        return Ok(Grid::from_plain(&cells).into());
    }
    if let [b'0'..=b'9', b'.', .., b'E' | b'e', b'+', _, _] = text {
        let message = "A spreadsheet has rounded this puzzle to a number: store it as text.";
        return Err(line.place_at(run.start).unreadable(message));
    }
    // Nine rows with a slash between them.
    if text.contains(&b'/') && text.split(|&byte| byte == b'/').all(|row| row.len() < LONGEST_ROW) {
        let is_cell = |&index: &usize| line.text[index] != b'/';
        let cells: Vec<_> = run.filter(is_cell).map(|at| Token::of_character(line, at)).collect();
        return cells::from_run(&cells, line.place());
    }
    let mut cells = Vec::with_capacity(run.len());
    while let Some(mut index) = run.next() {
        let entry = matches!(line.text[index..run.end], [b'+', b'1'..=b'9', ..]);
        if entry {
            index = run.next().unwrap_or(index);
        }
        cells.push(Token { entry, ..Token::of_character(line, index) });
    }
    if cells.len() == 729 {
        read_pencil_marks(&cells)
    } else {
        cells::from_run(&cells, line.place())
    }
}

/// Nine characters a cell, in which each candidate stands at its own place.
fn read_pencil_marks(slots: &[Token]) -> Result<Puzzle, Error> {
    let mut puzzle = Puzzle::new(Grid::blank(9));
    let mut candidates = vec![DigitSet::EMPTY; 81];
    for ((cell, slots), set) in Cell::all(9).zip(slots.chunks(9)).zip(&mut candidates) {
        for (digit, slot) in DigitSet::all(9).iter().zip(slots) {
            if slot.symbol == Symbol::Number(digit.get().into()) {
                set.insert(digit);
            } else if !slot.symbol.is_blank_or_zero() {
                return Err(slot.place.unreadable(format!(
                    "In 729 characters of pencil marks, this place of {} is for {} or a blank.",
                    cell.name(9),
                    digit.get()
                )));
            }
        }
        puzzle.givens.set(cell, set.single());
    }
    puzzle.candidates = Some(candidates);
    Ok(puzzle)
}

fn is_full(puzzle: &Puzzle) -> bool {
    !puzzle.givens.values().contains(&0)
}

/// Whether `full` is meant as the solution of `puzzle`. A map of jigsaw regions is full too, but
/// repeats digits in its rows.
fn is_solution(full: &Puzzle, puzzle: &Puzzle) -> bool {
    let values = full.givens.values();
    let agrees = |(&given, &solved): (&u8, &u8)| given == 0 || given == solved;
    let is_sound = |row: &[u8]| (1..row.len()).all(|at| !row[..at].contains(&row[at]));
    is_full(full)
        && (puzzle.givens.values().iter().zip(values).all(agrees)
            && is_sound(&values[..full.size()])
            || !is_full(puzzle) && values.chunks(full.size()).all(is_sound))
}
