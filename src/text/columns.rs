//! What the names of a table's columns mean, and how its fields make a puzzle.

use super::code::value::{Kind, Value};
use super::code::{beside, search};
use super::fault::Place;
use super::format::Context;
use super::found::Found;
use super::records::Record;
use super::{cells, rule_words};
use std::ops::Range;

/// Fields with the names of their columns.
pub type Named<'a, 'b> = &'a mut dyn Iterator<Item = (&'b str, &'b str)>;

/// How surely a column holds the puzzle.
pub fn rank(name: &str) -> Option<usize> {
    let is_loosely_named = ["grid", "sudoku", "input"].contains(&&*name.to_ascii_lowercase());
    search::rank(name).or(is_loosely_named.then_some(usize::MAX))
}

pub fn names_rule(name: &str) -> bool {
    rule_words::is_rule(name) || ["rules", "type"].contains(&&*name.to_ascii_lowercase())
}

/// The columns that hold a cell each: `0` to `80`, `c1` to `c81`, or `r1c1` to `r9c9`.
pub fn numbered(names: &[String]) -> Option<Range<usize>> {
    let number =
        |name: &String| name.replace(|c: char| !c.is_ascii_digit(), "").parse::<u32>().ok();
    let numbers: Vec<Option<u32>> = names.iter().map(number).collect();
    let first = numbers.iter().position(|number| matches!(number, Some(0 | 1 | 11)))?;
    let first = first + usize::from(numbers.get(first + 1) == Some(&numbers[first]));
    let count = 1 + numbers[first..].windows(2).take_while(|pair| pair[0] < pair[1]).count();
    (count >= 36 && cells::size_for(count).is_some()).then_some(first..first + count)
}

/// The column named `id`, or else one such as `puzzle_id`.
pub fn id_column(names: &[String]) -> Option<usize> {
    let is_id =
        |name: &String| ["id", "编号", "序号", "题号"].contains(&&*name.trim().to_lowercase());
    let is_its_id = |name: &String| matches!(&rule_words::words(name)[..], [of, id] if id == "id" && rank(of).is_some());
    names.iter().position(is_id).or_else(|| names.iter().position(is_its_id))
}

fn text(field: &str, place: Place) -> Value {
    Value::new(place, Kind::Text(field.trim().into()))
}

/// The puzzle that has a field for each cell.
pub fn of_cells(fields: &mut dyn Iterator<Item = &str>, place: Place, context: Context) -> Record {
    let list = Kind::List(fields.map(|field| text(field, place)).collect());
    let mut found = Found::default();
    search::read(&Value::new(place, list), context, &mut found);
    found.only()
}

/// Adds the rules of those columns that are named for one.
pub fn with_rules(puzzle: Record, columns: Named, place: Place) -> Record {
    let columns = columns.filter(|(name, _)| names_rule(name));
    let rules = columns.map(|(name, field)| (name.to_lowercase(), text(field, place))).collect();
    beside::add(puzzle?, &Value::new(place, Kind::Object(rules)), &|_| false)
}
