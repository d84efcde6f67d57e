//! The JSON of f-puzzles, with the keys that user scripts add, and the links that pack it.

mod clues;
mod cosmetics;
mod grid;
mod looks;
mod write;

pub use write::{write, write_for_sudokupad};

use crate::text::address::Address;
use crate::text::code::value::Value;
use crate::text::fault::Place;
use crate::text::format::{Context, Reading};
use crate::text::lz;
use crate::text::records::Record;
use crate::text::tree::Tree;

/// Keys that say nothing about which grids are solutions, or that are read apart.
const REMARKS: &str = "size grid title author ruleset solution disabledlogic truecandidatesoptions \
    highlightConflicts source successMessage nonconsecutive negative line circle rectangle text cage";

pub fn read_link(address: &Address, _: Context) -> Option<Record> {
    let keys = ["/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz", "?load=", "&load="];
    Some(unpack(&address.packed(&keys)?).map_err(|error| address.place.mark(error)))
}

pub fn unpack(base64: &str) -> Record {
    puzzle(&Tree::parse(&lz::decompress(base64)?).ok_or_else(broken)?)
}

/// It draws its grid as an object a cell.
pub fn read(object: &Value, _: Context) -> Option<Reading> {
    let first = object.get("grid")?.items().first()?.items().first()?;
    let record = || puzzle(&object.tree()).map_err(|error| object.place.mark(error));
    (object.get("size").is_some() && first.text().is_none()).then(|| record().into())
}

fn broken() -> crate::error::Error {
    Place::default().unreadable(phrase!("read-fpuzzles-grid"))
}

fn puzzle(object: &Tree) -> Record {
    let mut set = grid::read(object).ok_or_else(broken)?;
    for (key, value) in object.stated().filter(|it| !REMARKS.split(' ').any(|own| own == it.0)) {
        clues::read(&mut set, key, value).ok_or_else(|| {
            Place::default()
                .unreadable(phrase!("read-fpuzzles-clue", key = crate::words::excerpt(key)))
        })?;
    }
    clues::read_negatives(&mut set, object);
    let text = |key| object.text_of(key).filter(|it| !it.trim().is_empty()).map(String::from);
    (set.puzzle.title, set.puzzle.prose) = (text("title"), text("ruleset"));
    cosmetics::account_for(&mut set, object);
    let digit = |it: &Tree| it.number().map_or(0, |number| number.min(99) as u8);
    if set.is_refuted_by(&Vec::from_iter(object.items_of("solution").iter().map(digit))) {
        set.leave_out("solution");
    }
    set.finish()
}
