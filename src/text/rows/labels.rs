//! Numbers and letters round a grid that name its rows and columns.

use super::row::Row;
use crate::text::cells::is_common;
use crate::text::token::{Symbol, Token, letter_index};

/// Whether `symbols` count up from 0, 1 or `A`, and begin again after `period`.
pub fn count_up(symbols: impl Iterator<Item = Symbol>, period: usize) -> bool {
    let mut first = None;
    symbols.enumerate().all(|(at, symbol)| {
        let at = at % period.max(1);
        let symbol = if symbol == Symbol::Blank(b'X') { Symbol::Letter(b'X') } else { symbol };
        match (*first.get_or_insert(symbol), symbol) {
            (Symbol::Number(start @ 0..=1), Symbol::Number(number)) => number == start + at as u32,
            (Symbol::Number(start @ 0..=1), Symbol::Letter(letter)) => {
                letter_index(letter) + 10 == start as usize + at
            }
            // Some leave out the I, which looks like a 1.
            (Symbol::Letter(_), Symbol::Letter(letter)) => {
                letter_index(letter) == at || at >= 8 && letter_index(letter) == at + 1
            }
            _ => false,
        }
    })
}

/// Whether `row` could name the columns. It could as well be a row of the grid.
pub fn could_name_columns(row: &Row) -> bool {
    // Names have a gap between boxes at most; a row of a sheet has its blanks anywhere.
    let is_empty = |cell: &Token| cell.symbol == Symbol::EMPTY;
    let mut groups = row.cells.split(is_empty).map(<[Token]>::len).filter(|&length| length > 0);
    let is_even = groups.next().is_some_and(|first| groups.all(|length| length == first));
    is_even && row.filled().count() >= 4 && count_up(row.filled(), usize::MAX)
}

/// Whether ten rows of ten are rather a 9×9 with labels and a row too many: there is no 10, and
/// the first column rises.
pub fn are_slipped(rows: &[&Row]) -> bool {
    let label = |row: &Row| row.cells[0].symbol.least_size();
    let rises = rows.windows(2).filter(|pair| label(pair[0]) + 1 == label(pair[1])).count();
    let has_ten = |row: &&Row| {
        row.filled().any(|symbol| matches!(symbol, Symbol::Number(10) | Symbol::Letter(_)))
    };
    rows.len() == 10 && rises >= 7 && !rows.iter().any(has_ten)
}

/// Takes the labels off the ends of `rows`, if they have any.
pub fn strip_row_labels(rows: &mut [Row]) {
    let is_labelled = |row: &Row| row.stroke().is_none() && !row.is_aside();
    let labelled = || rows.iter().filter(|row| is_labelled(row));
    let Some(width) = labelled().next().map(|row| row.cells.len()) else { return };
    let count = labelled().count();
    let ends_count_up = |last: bool, size: usize| {
        let end =
            |row: &Row| if last { row.cells.last().copied() } else { row.cells.first().copied() };
        let ends = labelled().map(|row| end(row).map_or(Symbol::EMPTY, |cell| cell.symbol));
        // A bullet passes for a blank, but begins every row and stands nowhere else.
        let is_bullet = |mark: Symbol| {
            ends.clone().all(|end| end == mark)
                && labelled().all(|row| row.filled().filter(|&cell| cell == mark).count() == 1)
        };
        count_up(ends.clone(), size)
            || !last && size == 9 && b"-*".map(Symbol::Blank).into_iter().any(is_bullet)
    };
    let choices = [(1, 1), (1, 0), (0, 1)];
    let Some((left, right)) = choices.into_iter().find(|&(left, right)| {
        let size = width.saturating_sub(left + right);
        count >= 3
            && is_common(size)
            && (count % size == 0 || !is_common(width))
            && (left == 0 || ends_count_up(false, size))
            && (right == 0 || ends_count_up(true, size))
    }) else {
        return;
    };
    for row in rows.iter_mut().filter(|row| !row.is_aside() && row.cells.len() >= 2) {
        row.cells.truncate(row.cells.len() - right);
        row.cells.drain(..left);
    }
}
