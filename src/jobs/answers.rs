//! The answers for a list.

use super::lines::{INVALID_LINE, write_line, write_plain_line};
use crate::error::Error;
use crate::solve::{Answer, Status, Verdict};

/// The answers for a list of records, in their order.
#[derive(Clone, Debug)]
pub struct Answers {
    /// One for each of the records' plain grids.
    pub(crate) plain: Vec<Verdict>,
    /// The rest, each with its place among all.
    pub(crate) others: Vec<(usize, Result<Spelled, Error>)>,
}

/// An answer, and the alphabet that its puzzle came in.
pub(crate) type Spelled = (Answer, Option<String>);

impl Answers {
    pub(crate) const NONE: Answers = Answers { plain: Vec::new(), others: Vec::new() };

    /// The number of records, bad ones included.
    pub fn len(&self) -> usize {
        self.plain.len() + self.others.len()
    }

    /// Whether there was no record.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The answer for record `index`, or why it has none. `None` past the end.
    pub fn get(&self, index: usize) -> Option<Result<Answer, &Error>> {
        match self.others.binary_search_by_key(&index, |&(place, _)| place) {
            Ok(other) => Some(self.others[other].1.as_ref().map(|(answer, _)| answer.clone())),
            Err(others_before) => Some(Ok(self.plain.get(index - others_before)?.into())),
        }
    }

    /// How many puzzles have this status.
    pub fn total(&self, status: Status) -> usize {
        let others = self.others.iter().filter_map(|(_, other)| other.as_ref().ok());
        self.plain.iter().filter(|verdict| verdict.status == status).count()
            + others.filter(|(answer, _)| answer.status == status).count()
    }

    /// The bad records, each with its index.
    pub fn errors(&self) -> impl Iterator<Item = (usize, &Error)> {
        self.others.iter().filter_map(|(place, other)| Some((*place, other.as_ref().err()?)))
    }

    /// Appends a line for each record: the solution or `-`, a space, and the status or `invalid`.
    pub fn write_lines(&self, out: &mut Vec<u8>) {
        out.reserve(self.plain.len() * (81 + " multiple\n".len()));
        let mut plain = self.plain.iter();
        let mut written = 0;
        for (place, other) in &self.others {
            plain.by_ref().take(place - written).for_each(|verdict| write_plain_line(verdict, out));
            match other {
                Ok((answer, symbols)) => write_line(answer, symbols.as_deref(), out),
                Err(_) => out.extend(INVALID_LINE),
            }
            written = place + 1;
        }
        plain.for_each(|verdict| write_plain_line(verdict, out));
    }
}
