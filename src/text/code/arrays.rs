//! Lists as grids: flat, a list a row, a string a row, or a list of any of these.

use super::value::{Kind, Value};
use crate::text::decode::twin;
use crate::text::fault::{counted, excerpt};
use crate::text::lines::read_inner;
use crate::text::token::{Symbol, Token};
use crate::text::{Records, cells};
use crate::{Error, Puzzle};

/// Whether `value` could be one cell: a short word or string, or `{"value": 5}`.
fn is_cell(value: &Value) -> bool {
    match &value.kind {
        Kind::Word(word) => word.len() <= 24,
        Kind::Text(text) => text.chars().nth(2).is_none(),
        Kind::List(_) => false,
        Kind::Object(members) => members
            .iter()
            .any(|(key, inner)| key == "value" && inner.text().is_some_and(|t| t.len() <= 4)),
    }
}

fn is_row(value: &Value) -> bool {
    let items = value.items();
    items.iter().filter(|item| is_cell(item)).count() * 2 > items.len()
}

/// How many cells a flat list, a list of rows or a list of strings holds.
pub fn cell_count(list: &Value) -> usize {
    let is_written = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b',' | b'-' | b'_' | b'*');
    let count = |item: &Value| match &item.kind {
        _ if is_cell(item) => usize::from(token(item).is_ok()),
        Kind::List(row) => row.iter().filter(|cell| is_cell(cell) && token(cell).is_ok()).count(),
        Kind::Text(row) if row.bytes().filter(is_written).count() * 3 > row.len() => row.len(),
        _ => 0,
    };
    list.items().iter().map(count).sum()
}

pub fn read(list: &Value, depth: usize, records: &mut Records) {
    let items = list.items();
    let most =
        |test: &dyn Fn(&Value) -> bool| items.iter().filter(|i| test(i)).count() * 2 > items.len();
    let is_short_row = |item: &Value| is_row(item) && item.items().len() < 36;
    let is_4x4 = |item: &Value| {
        let is_small = |cell: &Value| cell.number().is_none_or(|number| number <= 4);
        item.items().len() == 16 && item.items().iter().all(is_small)
    };
    let is_text_row = |item: &Value| matches!(&item.kind, Kind::Text(_)) && !item.is_grid_like();
    if items.is_empty() || is_row(list) {
        records.push(flat(list).and_then(|cells| cells::from_run(&cells, list.place)));
    } else if most(&is_short_row) && !(items.len() != 16 && items.iter().all(is_4x4)) {
        records.push(rows(list).and_then(|cells| cells::from_run(&cells, list.place)));
    } else if most(&is_text_row)
        || items.len() == 16 && most(&|item| item.text().is_some_and(|t| t.len() == 16))
    {
        let rows: Vec<&str> = items.iter().map(|row| row.text().unwrap_or("?!")).collect();
        // Where every row has as many characters as there are rows, a space is a cell.
        let is_square = rows.iter().all(|row| row.len() == rows.len());
        let text = rows.join("\n").replace(' ', if is_square { "." } else { " " });
        read_inner(&text, list.place, depth, records);
    } else {
        items.iter().for_each(|item| item.read(depth, records));
    }
}

/// The one grid in a list, of any size, with the shape of its boxes left open.
pub fn square(list: &Value) -> Option<Result<Puzzle, Error>> {
    let cells = match list.items().first()? {
        _ if is_row(list) => flat(list),
        first if is_row(first) => rows(list),
        _ => return None,
    };
    Some(cells.and_then(|cells| match cells.len().isqrt() {
        size @ 4..=25 if size * size == cells.len() => cells::from_square(&cells, size),
        _ => Err(cells::wrong_count(cells.len(), list.place)),
    }))
}

fn flat(list: &Value) -> Result<Vec<Token>, Error> {
    list.items().iter().map(token).collect()
}

fn rows(list: &Value) -> Result<Vec<Token>, Error> {
    let rows = list.items();
    let size = rows.len();
    let width = rows[0].items().len();
    if width != size && rows.iter().all(|row| row.items().len() == width) {
        let (rows, cells) = (counted(size, "row"), counted(width, "cell"));
        return Err(list.place.unreadable(format!("The grid has {rows}, but a row has {cells}.")));
    }
    let mut cells = Vec::new();
    for (number, row) in (1..).zip(rows) {
        if row.items().len() != size {
            let found = counted(row.items().len(), "cell");
            return Err(row.place.unreadable(format!("Row {number} has {found}, not {size}.")));
        }
        cells.extend(flat(row)?);
    }
    Ok(cells)
}

fn token(cell: &Value) -> Result<Token, Error> {
    if let Kind::Object(members) = &cell.kind {
        let is_flag = |key: &str| {
            let key = key.to_ascii_lowercase();
            ["given", "fixed", "clue", "readonly", "initial"].iter().any(|flag| key.ends_with(flag))
        };
        let entry = members.iter().any(|(key, flag)| is_flag(key) && flag.is_nothing());
        let token = cell.get("value").map_or(Ok(Token::new(Symbol::NULL, cell.place)), token)?;
        return Ok(Token { entry: entry && !token.symbol.is_blank_or_zero(), ..token });
    }
    let Some(text) = cell.text() else {
        return Err(cell.place.unreadable("A list stands where a cell should."));
    };
    let word: Vec<u8> = text.chars().filter_map(twin).collect();
    match Symbol::of_field(word.trim_ascii()) {
        Some((symbol, entry)) if !matches!(symbol, Symbol::Number(26..)) => {
            Ok(Token { entry, ..Token::new(symbol, cell.place) })
        }
        _ => Err(cell
            .place
            .unreadable(format!("“{}” is neither a digit nor a blank.", excerpt(text)))),
    }
}
