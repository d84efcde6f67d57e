//! Rows from a spreadsheet, where an empty field may be a blank, a margin or a spacer.

use super::row::{Form, Row};
use crate::error::Error;
use crate::text::cells::{has_boxes, is_common};
use crate::text::token::{Symbol, Token};

/// Which of the rows or columns make the grid, given which are `empty`. `None` if that is open.
pub fn choose(empty: &[bool], size: usize) -> Option<Vec<usize>> {
    let used: Vec<usize> = (0..empty.len()).filter(|&at| !empty[at]).collect();
    if used.len() == size {
        return Some(used);
    }
    let (Some(&first), Some(&last)) = (used.first(), used.last()) else {
        return (empty.len() >= size).then(|| (0..size).collect());
    };
    let earliest = (last + 1).saturating_sub(size);
    let latest = first.min(empty.len().checked_sub(size)?);
    (earliest == latest).then(|| (earliest..earliest + size).collect())
}

/// Gives back the empty cells that an editor trimmed off the ends of tab-separated rows.
pub fn restore_trimmed_tabs(rows: &mut [Row], is_last: bool) {
    let is_tabbed = |row: &&Row| row.form == Form::Fields(b'\t');
    let ends_empty = |row: &Row| row.cells.last().is_some_and(|cell| cell.symbol == Symbol::EMPTY);
    let Some(widest) = rows.iter().filter(is_tabbed).map(|row| row.cells.len()).max() else {
        return;
    };
    if rows.iter().flat_map(Row::filled).any(Symbol::is_blank_or_zero) {
        return;
    }
    let all_trimmed = !rows.iter().filter(is_tabbed).any(ends_empty);
    let count = rows.len();
    let width = if all_trimmed && is_last && count == 9 { widest.max(9) } else { widest };
    for (at, row) in rows.iter_mut().enumerate() {
        let may_be_trimmed =
            all_trimmed && count > 3 || is_last && at + 1 == count && count == width;
        let is_cell = is_tabbed(&&*row) || row.cells.len() == 1 && row.prose.is_none() && at > 0;
        if may_be_trimmed && is_cell && !ends_empty(row) && row.cells.len() < width {
            row.cells.resize(width, Token::new(Symbol::EMPTY, row.place));
            row.form = Form::Fields(b'\t');
        }
    }
}

/// Takes out the columns that are margins or spacers. `is_whole`: no more rows will follow.
pub fn drop_empty_columns(rows: &mut [Row], width: usize, is_whole: bool) -> Result<(), Error> {
    let is_sheet = |row: &Row| matches!(row.form, Form::Fields(_)) && !row.is_aside();
    let written = || rows.iter().filter(|row| is_sheet(row) && row.stroke() != Some(Symbol::EMPTY));
    if written().flat_map(Row::filled).any(Symbol::is_blank_or_zero) {
        return drop_beside_written_blanks(rows);
    }
    let is_empty =
        |row: &Row, at: usize| row.cells.get(at).is_none_or(|c| c.symbol == Symbol::EMPTY);
    let empty: Vec<bool> = (0..width).map(|at| written().all(|row| is_empty(row, at))).collect();
    let columns = empty.iter().filter(|&&empty| !empty).count();
    let Some(first) = written().next().filter(|_| columns < width) else { return Ok(()) };
    let highest = written().flat_map(Row::filled).map(Symbol::least_size).max().unwrap_or(0);
    let least = columns.max(highest.min(width)).max(4);
    let is_9x9 = columns == 9 && highest <= 9 && written().count().is_multiple_of(9);
    let size = if is_common(width) && (rows.len() >= width || !is_whole) && !is_9x9 {
        width
    } else if (least..=width).contains(&9) && (rows.len() >= 9 || !is_whole || width == 9) {
        9
    } else {
        (least..width)
            .find(|&size| has_boxes(size) && size == rows.len().min(size))
            .unwrap_or(width)
    };
    let keep = choose(&empty, size)
        .ok_or_else(|| first.place.ambiguous(phrase!("read-empty-columns", size)))?;
    for row in rows.iter_mut().filter(|row| is_sheet(row) && row.cells.len() >= width) {
        let beyond = row.cells.split_off(width);
        row.cells = keep.iter().map(|&at| row.cells[at]).collect();
        if beyond.iter().any(|cell| cell.symbol != Symbol::EMPTY) || size == width {
            row.cells.extend(beyond);
        }
    }
    Ok(())
}

/// Where blanks are written out, an empty field is a cell only in a column that holds cells.
fn drop_beside_written_blanks(rows: &mut [Row]) -> Result<(), Error> {
    let is_sheet = |row: &Row| matches!(row.form, Form::Fields(_)) && !row.is_aside();
    let mut used = Vec::new();
    for row in rows.iter().filter(|row| is_sheet(row)) {
        used.resize(used.len().max(row.cells.len()), 0);
        for (used, cell) in used.iter_mut().zip(&row.cells) {
            *used += usize::from(cell.symbol != Symbol::EMPTY);
        }
    }
    // In hex, 0 is a digit and the empty fields are the blanks.
    let fullest = used.iter().copied().max().unwrap_or(0);
    if is_common(used.len()) && used.len() > 9 && used.iter().any(|&n| (1..fullest).contains(&n)) {
        return Ok(());
    }
    let longest = rows.iter().filter(|row| row.cells.len() == used.len()).count();
    let ends_in_delimiter = used.last() == Some(&0) && longest * 2 > rows.len();
    for row in rows.iter_mut().filter(|row| is_sheet(row)) {
        // Where every row ends in a comma, that comma must not make up for a missing cell.
        if ends_in_delimiter && row.cells.len() < used.len() {
            row.cells.pop_if(|cell| cell.symbol == Symbol::EMPTY);
        }
        let mut columns = used.iter();
        row.cells.retain(|cell| {
            let used = columns.next().copied().unwrap_or(0);
            cell.symbol != Symbol::EMPTY || used > 1 || used == 1 && fullest < 3
        });
    }
    Ok(())
}
