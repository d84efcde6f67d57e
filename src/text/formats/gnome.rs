//! GNOME Sudoku's saved games, and any list of only those cells of a 9×9 that hold something:
//! `{"cells": [{"position": [0, 1], "value": 7, "fixed": true, "earmarks": []}, …]}`.

use crate::grid::{Cell, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::text::cells;
use crate::text::code::value::Value;
use crate::text::code::{beside, cages};
use crate::text::format::{Context, Reading};

pub fn read(object: &Value, _: Context) -> Option<Reading> {
    let has_place = |cell: &Value| cell.get("position").or(cell.get("row")).is_some();
    let is_list = |(key, list): &(String, Value)| {
        let is_sparse = |first: &Value| {
            first.get("earmarks").is_some()
                || cells::size_for(list.items().len()).is_none_or(|size| size < 9)
        };
        ["cells", "givens", "clues"].contains(&&**key)
            && list
                .items()
                .first()
                .is_some_and(|first| first.is_cell() && has_place(first) && is_sparse(first))
    };
    let at = object.members().iter().position(is_list)?;
    let size = object.get("size").and_then(Value::number).filter(|&size| cells::has_boxes(size));
    let puzzle = puzzle(object.members()[at].1.items(), size.unwrap_or(9));
    let puzzle = puzzle.ok_or_else(|| object.place.unreadable(phrase!("read-cell-list")));
    Some(puzzle.and_then(|puzzle| beside::add(puzzle, object, &|own| own == at)).into())
}

fn puzzle(list: &[Value], size: usize) -> Option<Puzzle> {
    let places: Vec<&Value> =
        list.iter().map(|cell| cell.get("position").unwrap_or(cell)).collect();
    // GNOME counts from 0, even where the first row and column are empty.
    let from_zero = |place: &&Value| match place.items() {
        [row, column] if row.number()? < size && column.number()? < size => {
            Some(Cell::at(row.number()?, column.number()?, size))
        }
        _ => None,
    };
    let places = cages::cells(&places, size).or_else(|| places.iter().map(from_zero).collect())?;
    let mut puzzle = Puzzle::new(Grid::blank(size));
    let digit = |value: &Value| cells::digit(value.number()?, size);
    for (cell, saved) in places.into_iter().zip(list) {
        match saved.symbol()? {
            (symbol, _) if symbol.is_blank_or_zero() => {}
            (_, true) => cells::enter(&mut puzzle, cell, Some(digit(saved.get("value")?)?)),
            (_, false) => puzzle.givens.set(cell, Some(digit(saved.get("value")?)?)),
        }
        let marks = saved.get("earmarks").map_or(&[][..], Value::items).iter().filter_map(digit);
        cells::mark(&mut puzzle, cell, marks.collect::<DigitSet>());
    }
    Some(puzzle)
}
