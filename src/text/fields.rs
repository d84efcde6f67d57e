//! Reads the rows of a table that has been cut into fields already. Its errors name no place.

pub use super::columns::{names_rule, numbered, rank};

use super::columns::{Named, of_cells, with_rules};
use super::fault::Place;
use super::formats::OUTERMOST;
use super::records::Record;
use super::scan::read_one;
use super::{address, plain};
use crate::error::ErrorCode;
use crate::grid::Grid;

const NOWHERE: Place = Place { line: 0, column: 0 };

pub fn read_field(field: &str) -> Record {
    // An apostrophe is how a spreadsheet is told to keep digits as text.
    let field = field.trim().trim_start_matches('\'');
    match plain::whole(field.as_bytes()) {
        Some(cells) => Ok(Grid::from_plain(&cells).into()),
        None if field.is_empty() => Err(NOWHERE.unreadable(phrase!("read-row-empty"))),
        None if is_rounded(field) => Err(NOWHERE.unreadable(phrase!("table-rounded"))),
        None => read_one(field, NOWHERE, OUTERMOST),
    }
}

/// Such as `5.3007E+80`, or `5,3007E+80` in other locales.
fn is_rounded(field: &str) -> bool {
    let is_number = |text: &str| text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','));
    field.split_once("E+").is_some_and(|(digits, power)| is_number(digits) && is_number(power))
}

/// A link `beside` the puzzle comes first, since it holds the rules too.
pub fn read_row(puzzle: &str, beside: &[(&str, &str)]) -> Record {
    let links = beside.iter().filter(|(_, it)| address::find_in(it.as_bytes()).is_some());
    let holds_puzzle = |record: &Record| {
        record.as_ref().err().is_none_or(|error| error.code == ErrorCode::Unsupported)
    };
    let linked = links.map(|(_, link)| read_field(link)).find(holds_puzzle);
    linked.unwrap_or_else(|| with_rules(read_field(puzzle), &mut beside.iter().copied(), NOWHERE))
}

pub fn read_cells(cells: &mut dyn Iterator<Item = &str>, beside: Named) -> Record {
    with_rules(of_cells(cells, NOWHERE, OUTERMOST), beside, NOWHERE)
}
