//! The columns that can be added.

use crate::error::Error;
use crate::words::excerpt;
use std::str::FromStr;

/// A column to add. `NAMES` has the words for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "`docs/publishing.md` describes them")]
pub enum Column {
    Solution,
    Status,
    Count,
    Clues,
    Rating,
    Difficulty,
    Technique,
    Canonical,
    Minimal,
    Problem,
}

/// The first name heads the column.
const NAMES: [(Column, &[&str]); 10] = [
    (Column::Solution, &["solution"]),
    (Column::Status, &["status"]),
    (Column::Count, &["count"]),
    (Column::Clues, &["clues", "givens"]),
    (Column::Rating, &["rating"]),
    (Column::Difficulty, &["difficulty"]),
    (Column::Technique, &["technique", "hardest"]),
    (Column::Canonical, &["canonical", "minlex"]),
    (Column::Minimal, &["minimal"]),
    (Column::Problem, &["problem", "cause", "error"]),
];

impl Column {
    /// The columns that are named, with commas between. `all` names every one.
    pub fn list(words: &str) -> Result<Vec<Column>, Error> {
        match words {
            "all" => Ok(NAMES.map(|named| named.0).into()),
            _ => words.split(',').map(|word| word.trim().parse()).collect(),
        }
    }

    /// Each once, in their order; or else the usual three.
    pub(super) fn or_usual(mut asked: Vec<Column>) -> Vec<Column> {
        let mut seen = [false; NAMES.len()];
        asked.retain(|&column| !std::mem::replace(&mut seen[column as usize], true));
        if asked.is_empty() {
            vec![Column::Status, Column::Solution, Column::Problem]
        } else {
            asked
        }
    }

    /// Its name, or that with a number if the table has such a column already.
    pub(super) fn heading(self, is_taken: impl Fn(&str) -> bool) -> String {
        let name = NAMES[self as usize].1[0];
        let mut names =
            [name.into()].into_iter().chain((2..).map(|it: u32| format!("{name}_{it}")));
        names.find(|name| !is_taken(name)).unwrap_or_default()
    }

    pub(super) fn needs_verdict(self) -> bool {
        !matches!(self, Column::Clues | Column::Canonical | Column::Problem)
    }

    /// Whether one row may take milliseconds.
    pub(super) fn is_slow(self) -> bool {
        use Column::{Count, Difficulty, Rating, Technique};
        matches!(self, Count | Rating | Difficulty | Technique)
    }
}

impl FromStr for Column {
    type Err = Error;

    fn from_str(word: &str) -> Result<Column, Error> {
        let is_named = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        NAMES.iter().find(|(_, names)| is_named(names)).map(|named| named.0).ok_or_else(|| {
            let known: Vec<_> = NAMES.iter().map(|(_, names)| names[0]).collect();
            Error::invalid(phrase!("table-unknown-column", word = excerpt(word), known))
        })
    }
}
