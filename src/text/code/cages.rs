//! Cells and cages as other programs write them in JSON.

use super::value::Value;
use crate::error::Error;
use crate::grid::Cell;
use crate::rules::Cage;

/// The cages under `key`, if they are a list of cells and a sum each, but not in our own spelling.
pub fn read(key: &str, list: &Value, size: usize) -> Result<Option<Vec<Cage>>, Error> {
    let key = key.to_ascii_lowercase();
    let is_named = ["cage", "area", "group", "region", "killer"].iter().any(|it| key.contains(it));
    let parts: Option<Vec<_>> = list.items().iter().map(parts).collect();
    let Some(parts) = parts.filter(|all| is_named && !key.contains("little") && !all.is_empty())
    else {
        return Ok(None);
    };
    let named: Vec<&Value> = parts.iter().flat_map(|(_, cells)| *cells).collect();
    let has_own_keys =
        list.items().iter().all(|cage| cage.get("sum").and(cage.get("cells")).is_some());
    if key == "cages" && has_own_keys && named.iter().all(|cell| cell.number().is_some()) {
        return Ok(None);
    }
    let Some(cells) = cells(&named, size) else {
        return Err(list.place.ambiguous(phrase!("read-cage-cells")));
    };
    let mut cells = cells.into_iter();
    let cage =
        |(sum, own): (u16, &[Value])| Cage { sum, cells: cells.by_ref().take(own.len()).collect() };
    Ok(Some(parts.into_iter().map(cage).collect()))
}

/// A cage's sum and cells. Any other key, such as a KenKen's operation, makes it no killer cage.
fn parts(cage: &Value) -> Option<(u16, &[Value])> {
    let (mut sum, mut cells) = (None, None);
    let inner = cage
        .items()
        .iter()
        .map(|value| (if value.text().is_some() { "sum" } else { "cells" }, value));
    for (key, value) in cage.stated().chain(inner) {
        let is = |names: &str| names.split(' ').any(|name| key.to_ascii_lowercase().contains(name));
        if is("sum total target value clue") && value.number().is_some() && sum.is_none() {
            sum = value.number();
        } else if is("cell position coord indices square member")
            && value.text().is_none()
            && cells.is_none()
        {
            cells = Some(value.items());
        } else if !is("id index size count length colo label name") {
            return None;
        }
    }
    Some((sum?.try_into().ok()?, cells?))
}

/// The cells that are `named` as `"r3c5"`, `[2, 4]`, `{"row": 2, "col": 4}` or `22`. Numbers count
/// from 0 if one is 0, and from 1 if one is the last; else it cannot be told.
pub fn cells(named: &[&Value], size: usize) -> Option<Vec<Cell>> {
    if let Some(cells) = named.iter().map(|name| cell_named(name.text()?, size)).collect() {
        return Some(cells);
    }
    let is_flat = named.iter().all(|name| name.text().is_some());
    let numbers = |name: &Value| {
        let part = |keys: &[&str]| keys.iter().find_map(|key| name.get(key));
        match name.items() {
            _ if is_flat => Some([name.number()?; 2]),
            [row, column] => Some([row.number()?, column.number()?]),
            _ => Some([
                part(&["row", "r", "y"])?.number()?,
                part(&["col", "column", "c", "x"])?.number()?,
            ]),
        }
    };
    let pairs: Vec<[usize; 2]> = named.iter().map(|name| numbers(name)).collect::<Option<_>>()?;
    let count = if is_flat { size * size } else { size };
    let first = match (*pairs.as_flattened().iter().min()?, *pairs.as_flattened().iter().max()?) {
        (0, highest) if highest < count => 0,
        (1.., highest) if highest == count => 1,
        _ => return None,
    };
    let cell = |[row, column]: [usize; 2]| {
        Cell::at(if is_flat { 0 } else { row - first }, column - first, size)
    };
    Some(pairs.into_iter().map(cell).collect())
}

/// `R3C5`.
pub fn cell_named(name: &str, size: usize) -> Option<Cell> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < size);
    Some(Cell::at(index(row)?, index(column)?, size))
}
