//! One line, dot, cage or number of a puzzle.

use super::json::{Json, named};
use crate::error::{Error, ErrorCode};
use crate::grid::Cell;
use crate::words::excerpt;
use serde::ser::{Serialize, SerializeMap, Serializer};

/// A clue of some [`Variant`](crate::Variant). `docs/variants.md` says which parts each one takes.
/// A rule over the whole board has one clue, the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// Its cells, in order. Those of a clue outside the grid start beside it.
    pub cells: Vec<Cell>,
    /// The number written on it.
    pub value: Option<i32>,
    /// Its further numbers, such as the digits of a quadruple.
    pub numbers: Vec<i32>,
    /// Its cells, where they fall into several groups.
    pub groups: Vec<Vec<Cell>>,
}

/// Keys of a clue in JSON that say nothing about its digits.
pub(super) const LABELS: [&str; 6] = ["id", "index", "name", "label", "color", "colour"];

impl Clue {
    /// A clue on the cells with these numbers.
    pub fn on(cells: impl IntoIterator<Item = usize>) -> Clue {
        Clue { cells: cells.into_iter().map(Cell::new).collect(), ..Clue::default() }
    }

    /// The same clue with a number on it.
    #[must_use]
    pub fn with_value(self, value: i32) -> Clue {
        Clue { value: Some(value), ..self }
    }

    pub(crate) fn all_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.cells.iter().chain(self.groups.iter().flatten()).copied()
    }

    /// The number on it, of a clue that has been checked to have one.
    pub(super) fn number(&self) -> i32 {
        self.value.unwrap_or_default()
    }

    /// It is an object; or just its cell, its cells or its groups.
    pub(super) fn read(json: &dyn Json, rule: &str) -> Result<Clue, Error> {
        let mut clue = Clue::default();
        let groups = |json: &dyn Json| json.list("groups", |group| group.cells());
        match json.items() {
            Some(items) if items.iter().any(|it| it.items().is_some()) => {
                clue.groups = groups(json)?
            }
            Some(_) => clue.cells = json.cells()?,
            None if json.text().is_some() => clue.cells = vec![json.cell()?],
            None => {}
        }
        for (key, json) in json.members() {
            match key {
                "cells" => clue.cells = json.cells()?,
                "cell" => clue.cells = vec![json.cell()?],
                "groups" => clue.groups = groups(json)?,
                "value" | "sum" => clue.value = Some(json.integer(key)?),
                "numbers" | "digits" => clue.numbers = json.list(key, |it| it.integer(key))?,
                _ if LABELS.contains(&key) => {}
                _ => {
                    let refusal =
                        phrase!("clue-unknown-key", rule = named(rule), key = excerpt(key));
                    return Err(json.mark(Error::new(ErrorCode::Unsupported, refusal)));
                }
            }
        }
        Ok(clue)
    }
}

impl Serialize for Clue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Clue { cells, value, numbers, groups } = self;
        match (cells.is_empty(), groups.is_empty()) {
            _ if value.is_some() || !numbers.is_empty() => {}
            (_, true) => return cells.serialize(serializer),
            (true, false) => return groups.serialize(serializer),
            (false, false) => {}
        }
        let mut map = serializer.serialize_map(None)?;
        value.iter().try_for_each(|value| map.serialize_entry("value", value))?;
        if !numbers.is_empty() {
            map.serialize_entry("numbers", numbers)?;
        }
        if !groups.is_empty() {
            map.serialize_entry("groups", groups)?;
        }
        map.serialize_entry("cells", cells)?;
        map.end()
    }
}
