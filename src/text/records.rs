//! The puzzles of a list, in a form that a million of them fit in.

use super::start_lines::StartLines;
use crate::error::Error;
use crate::grid::{Grid, PlainGrid};
use crate::puzzle::Puzzle;

/// A puzzle, or the reason why it could not be read.
pub(crate) type Record = Result<Puzzle, Error>;

/// The records of a list in order: each is a puzzle, or the reason why it could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The classic 9×9s that are nothing but givens.
    pub(crate) plain: Vec<PlainGrid>,
    /// Every other record, with its place among all records, ascending.
    pub(crate) others: Vec<(usize, Result<Puzzle, Error>)>,
    pub(crate) lines: StartLines,
}

impl Records {
    /// How many records there are, bad ones included.
    pub fn len(&self) -> usize {
        self.plain.len() + self.others.len()
    }

    /// Whether there is no record.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Forgets the records, and keeps their memory for the next ones.
    pub fn clear(&mut self) {
        self.plain.clear();
        self.others.clear();
        self.lines = StartLines::default();
    }

    /// The records in order.
    pub fn iter(&self) -> impl Iterator<Item = Result<Puzzle, Error>> + '_ {
        (0..self.len()).filter_map(|place| self.get(place))
    }

    /// The records in order, each with the line on which it starts.
    pub(super) fn with_lines(&self) -> impl Iterator<Item = (usize, Record)> + '_ {
        self.iter().enumerate().map(|(place, record)| (self.lines.get(place), record))
    }

    /// The line of the input, from 1, on which the record at `place` starts.
    pub fn line(&self, place: usize) -> Option<usize> {
        (place < self.len()).then(|| self.lines.get(place))
    }

    /// The record at `place`, from 0.
    pub(crate) fn get(&self, place: usize) -> Option<Result<Puzzle, Error>> {
        match self.others.binary_search_by_key(&place, |other| other.0) {
            Ok(found) => Some(self.others[found].1.clone()),
            Err(before) => Some(Ok(with_id(self.plain.get(place - before)?, self.lines.id(place)))),
        }
    }

    /// Adds a record that starts on `line`.
    pub(super) fn push_at(&mut self, line: usize, record: Record) {
        self.lines.note(self.len(), line);
        self.push(record);
    }

    /// Takes the last record, with its line.
    pub(super) fn pop(&mut self) -> Option<(usize, Record)> {
        let place = self.len().checked_sub(1)?;
        let line = self.lines.get(place);
        self.lines.runs.pop_if(|run| run.0 == place);
        Some(match self.others.pop_if(|other| other.0 == place) {
            Some((_, record)) => (line, record),
            None => {
                let id = self.lines.ids.pop_if(|id| id.0 == place).map(|id| id.1.into());
                (line, Ok(with_id(&self.plain.pop()?, id)))
            }
        })
    }

    pub(crate) fn push(&mut self, record: Result<Puzzle, Error>) {
        match record.as_ref().ok().and_then(only_givens) {
            Some(plain) => {
                if cfg!(feature = "full")
                    && let Ok(Puzzle { id: Some(id), .. }) = &record
                {
                    self.lines.ids.push((self.plain.len() + self.others.len(), id.as_str().into()));
                }
                self.plain.push(*plain);
            }
            None => self.others.push((self.len(), record)),
        }
    }
}

fn with_id(givens: &PlainGrid, id: Option<String>) -> Puzzle {
    Puzzle { id, ..Grid::from_plain(givens).into() }
}

fn only_givens(puzzle: &Puzzle) -> Option<&PlainGrid> {
    let bare = puzzle.entries.is_none()
        && puzzle.marks.is_none()
        && puzzle.symbols.is_none()
        && puzzle.title.is_none()
        && puzzle.prose.is_none()
        && puzzle.drawings.is_empty()
        && puzzle.rules.are_unstated();
    puzzle.as_plain().filter(|_| bare)
}
