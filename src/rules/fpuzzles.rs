//! How f-puzzles, and SudokuPad after it, state a rule: a key with `true` or a list of entries.

use super::json::{Json, named};
use crate::error::{Error, ErrorCode};
use crate::grid::Cell;
use crate::words::Phrase;

/// One entry of a key's list, or the whole value where that is no list.
pub(super) struct Entry<'a> {
    pub key: &'a str,
    pub json: &'a dyn Json,
    pub size: usize,
    /// Whether the puzzle has regions in place of boxes.
    pub has_regions: bool,
}

/// What a rule made of an [`Entry`].
pub(super) enum Reading {
    Taken,
    NotMine,
}

impl Entry<'_> {
    /// Sets `flag` if the entry has this key.
    pub fn set_if(&self, key: &str, flag: &mut bool) -> Reading {
        *flag |= self.key == key;
        if self.key == key { Reading::Taken } else { Reading::NotMine }
    }

    pub fn cells(&self) -> Result<Vec<Cell>, Error> {
        self.json.member("cells").map_or(Ok(Vec::new()), |names| self.cells_in(names))
    }

    /// The number on it, unless that is blank or 0.
    pub fn value(&self) -> Option<u16> {
        self.json.member("value")?.as_number().filter(|&value| value > 0)
    }

    fn cells_in(&self, names: &dyn Json) -> Result<Vec<Cell>, Error> {
        let cell = |name: &dyn Json| {
            let (row, column) = name.text()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
            let index = |text: &str| text.parse().ok().filter(|at| (1..=self.size).contains(at));
            Some(Cell::at(index(row)? - 1, index(column)? - 1, self.size))
        };
        let cells = names.items().and_then(|names| names.into_iter().map(cell).collect());
        cells.ok_or_else(|| self.broken())
    }

    fn broken(&self) -> Error {
        self.json.mark(Error::new(ErrorCode::Unreadable, phrase!("fpuzzles-broken-cells")))
    }
}

/// Offers each entry of a member to `read`, and returns the names of what it did not take.
pub(super) fn offer_each(
    key: &str,
    value: &dyn Json,
    size: usize,
    has_regions: bool,
    read: &mut dyn FnMut(&Entry) -> Result<Reading, Error>,
) -> Result<Vec<Phrase>, Error> {
    let mut lacking = Vec::new();
    for json in value.items().unwrap_or_else(|| vec![value]) {
        match read(&Entry { key, json, size, has_regions })? {
            Reading::Taken => {}
            Reading::NotMine => lacking.push(named(key)),
        }
        lacking.dedup();
    }
    Ok(lacking)
}
