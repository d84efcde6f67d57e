//! Lists as grids: flat, a list a row, or a string a row.

use crate::error::Error;
use crate::text::code::beside;
use crate::text::code::value::{Kind, Value};
use crate::text::fault::named;
use crate::text::format::{Context, Reading};
use crate::text::records::Record;
use crate::text::token::Token;
use crate::text::{cells, regions, rule_words};
use crate::words::excerpt;

fn is_row(value: &Value) -> bool {
    let items = value.items();
    items.iter().filter(|item| item.is_cell()).count() * 2 > items.len()
}

pub fn read(list: &Value, _: Context) -> Option<Reading> {
    let Kind::List(items) = &list.kind else { return None };
    let most =
        |test: &dyn Fn(&Value) -> bool| items.iter().filter(|i| test(i)).count() * 2 > items.len();
    let is_short_row = |item: &Value| is_row(item) && item.items().len() < 36;
    let is_4x4 = |item: &Value| {
        let is_small = |cell: &Value| cell.number().is_none_or(|number| number <= 4);
        item.items().len() == 16 && item.items().iter().all(is_small)
    };
    let cells = if items.is_empty() || is_row(list) {
        flat(list)
    } else if most(&is_short_row) && !(items.len() != 16 && items.iter().all(is_4x4)) {
        rows(list)
    } else if most(&|item| matches!(item.kind, Kind::Text(_)) && !item.is_grid_like)
        || items.len() == 16 && most(&|item| item.text().is_some_and(|t| t.len() == 16))
    {
        let rows: Vec<&str> = items.iter().map(|row| row.text().unwrap_or("?!")).collect();
        // Where every row has as many characters as there are rows, a space is a cell.
        let is_square = rows.iter().all(|row| row.len() == rows.len());
        return Some(Reading::Text(
            rows.join("\n").replace(' ', if is_square { "." } else { " " }),
        ));
    } else {
        return None;
    };
    let record = cells.and_then(|cells| cells::from_run(&cells, list.place));
    let first = items.first().map(|first| first.items().first().unwrap_or(first));
    let map = first.and_then(|cell| cell.get("region")).and_then(|_| beside::map(list));
    Some(record.map(|puzzle| map.into_iter().fold(puzzle, regions::state)).into())
}

/// The one grid in a list, of any size, with the shape of its boxes left open.
pub fn square(list: &Value) -> Option<Record> {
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
    let (rows, size) = (list.items(), list.items().len());
    let width = rows[0].items().len();
    if width != size && rows.iter().all(|row| row.items().len() == width) {
        return Err(list.place.unreadable(phrase!("read-row-count", count = size, size = width)));
    }
    let mut cells = Vec::new();
    for (number, row) in (1_usize..).zip(rows) {
        let count = row.items().len();
        if count != size {
            return Err(row.place.unreadable(phrase!("read-row-length", number, count, size)));
        }
        cells.extend(flat(row)?);
    }
    Ok(cells)
}

fn token(cell: &Value) -> Result<Token, Error> {
    let rules = cell.stated().filter(|(key, _)| *key != "region" && rule_words::may_be_rule(key));
    cell.place.unless_lacking((), rules.map(|(key, _)| named(key)).collect())?;
    let inner = cell.get("value").unwrap_or(cell);
    let (symbol, entry) = cell.symbol().ok_or_else(|| match inner.text() {
        Some(text) => inner.place.unreadable(phrase!("read-no-cell", text = excerpt(text))),
        None => inner.place.unreadable(phrase!("read-list-for-cell")),
    })?;
    Ok(Token { entry, ..Token::new(symbol, inner.place) })
}
