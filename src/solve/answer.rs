//! What a search finds.

use crate::grid::Grid;
use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};
use std::fmt;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Exactly one.
    Unique,
    /// Two or more.
    Multiple,
    /// No solution.
    None,
    /// The budget ran out first.
    Unknown,
}

impl Status {
    /// The verdict of a finished search that found `solutions`.
    pub(crate) const fn of(solutions: u64) -> Status {
        match solutions {
            0 => Status::None,
            1 => Status::Unique,
            _ => Status::Multiple,
        }
    }

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Status::Unique => "unique",
            Status::Multiple => "multiple",
            Status::None => "none",
            Status::Unknown => "unknown",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// A verdict and a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// How many solutions the puzzle has.
    pub status: Status,
    /// The solution, or one of several. An unknown verdict has one if it was found in time.
    pub solution: Option<Grid>,
    /// [What the verdict leaves out](crate::Puzzle::unenforced).
    pub unenforced: Vec<String>,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let solution = self.solution.as_ref();
        let rows: Option<Vec<_>> =
            solution.map(|grid| grid.values().chunks(grid.width()).collect());
        let mut fields = serializer.serialize_struct("Answer", 3)?;
        fields.serialize_field("status", &self.status)?;
        fields.serialize_field("solution", &solution)?;
        fields.serialize_field("rows", &rows)?;
        if cfg!(feature = "full") && !self.unenforced.is_empty() {
            fields.serialize_field("unenforced", &self.unenforced)?;
        }
        fields.end()
    }
}

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Count {
    /// The solutions found, at most the limit.
    pub count: u64,
    /// Whether there are no others. False when the limit or the budget ended the search.
    pub exact: bool,
}

/// Why a search stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It found a solution that it had not found before.
    Solution(Grid),
    /// It has found every solution.
    Done,
    /// The budget ran out. The search can go on with a new one.
    Paused,
}
