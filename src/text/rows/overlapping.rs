//! Rows that cross several grids.

use super::row::{Form, Row};
use crate::text::fault::Place;
use crate::text::overlapping::{from_ragged, from_rectangle, repeats};
use crate::text::records::Record;
use crate::text::token::{Symbol, Token};

/// Whether these rows can be no single grid, and look like several.
pub fn are_rows(rows: &[Row]) -> bool {
    let is_wide = |row: &&Row| {
        let is_written = |cell: &Token| cell.symbol != Symbol::EMPTY;
        let ends =
            row.cells.iter().position(is_written).zip(row.cells.iter().rposition(is_written));
        ends.is_some_and(|(first, last)| last - first >= 11)
    };
    let lengths = || rows.iter().map(|row| row.cells.len());
    let is_ragged = || lengths().all(|it| it % 3 == 0) && lengths().min() < lengths().max();
    rows.iter().filter(is_wide).count() >= 3
        && rows
            .iter()
            .flat_map(Row::filled)
            .all(|it| !matches!(it, Symbol::Letter(_) | Symbol::Number(10..)))
        && !lengths().all(|it| it == 27)
        && lengths().filter(|&it| matches!(it, ..9 | 16 | 25)).count() < 3
        && (rows.iter().filter(|row| repeats(&row.cells)).count() >= 2 || is_ragged())
}

/// The puzzle in rows that pass [`are_rows`].
pub fn from_rows(rows: &[Row]) -> Record {
    let place = Place::of_line(rows[0].place.line);
    let is_table = matches!(rows[0].form, Form::Fields(_));
    let width = rows.iter().fold(0, |most, row| row.cells.len().max(most));
    let width = if is_table { (width + 1) / 3 * 3 } else { width };
    if let Some((at, row)) = rows.iter().enumerate().find(|(_, row)| match is_table {
        true => row.cells.iter().skip(width).any(|it| it.symbol != Symbol::EMPTY),
        false => row.cells.len() % 3 != 0,
    }) {
        let fault = phrase!("read-grids-row", row = at + 1, count = row.cells.len());
        return Err(Place::of_line(row.place.line).unreadable(fault));
    }
    let spread = |width: usize, column: &dyn Fn(usize, usize) -> usize| {
        let mut cells = vec![Token::new(Symbol::EMPTY, place); rows.len() * width];
        for (y, row) in rows.iter().enumerate() {
            for (x, cell) in row.cells.iter().enumerate().take(width) {
                cells[y * width + column(y, x)] = *cell;
            }
        }
        cells
    };
    if is_table || rows.iter().all(|row| row.cells.len() == width) {
        return from_rectangle(&spread(width, &|_, x| x), width, place);
    }
    // Where spaces keep the cells in their columns, the place in the line tells the column.
    let mut ends: Vec<usize> = rows.iter().flat_map(|it| &it.cells).map(|it| it.end).collect();
    ends.sort_unstable();
    ends.dedup();
    let aligned = spread(ends.len(), &|y, x| ends.partition_point(|&it| it < rows[y].cells[x].end));
    from_rectangle(&aligned, ends.len(), place).or_else(|unclear| {
        from_ragged(&rows.iter().map(|row| &row.cells[..]).collect::<Vec<_>>(), unclear)
    })
}
