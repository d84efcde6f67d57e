//! Many puzzles in one call.

use super::lines::{write_line, write_plain_line};
use super::search::{FastSearch, PATIENCE, Verdict};
use super::simd::InstructionSet;
use super::sliced;
use crate::{Answer, Budget, Error, PlainGrid, Puzzle, Records, Search, Status};

/// Solves every record, each within the budget `per_puzzle`.
///
/// It gives the same answers as [`solve`](crate::solve) on each, and shares SIMD work between them.
///
/// ```
/// use lowbit_sudoku::{Budget, Reader, Records, Status, solve_all};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n";
/// let (mut reader, mut records) = (Reader::new(), Records::default());
/// reader.push(line.repeat(1000).as_bytes(), &mut records)?;
/// reader.finish(&mut records)?;
/// assert_eq!(solve_all(&records, Budget::unlimited()).total(Status::Unique), 1000);
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
pub fn solve_all(records: &Records, per_puzzle: Budget) -> Answers {
    let solve_other = |record: &Result<Puzzle, Error>| {
        let puzzle = record.as_ref().map_err(Error::clone)?;
        let answer = Search::new(puzzle)?.verdict(&mut { per_puzzle });
        Ok((answer, puzzle.symbols.clone()))
    };
    Answers {
        plain: solve_plain_while(&records.plain, per_puzzle, &mut || true),
        others: records
            .others
            .iter()
            .map(|(place, record)| (*place, solve_other(record)))
            .collect(),
    }
}

/// The same as [`solve_plain`](super::solve_plain) on each.
#[cfg(feature = "full")]
pub(crate) fn solve_plain_batch(puzzles: &[PlainGrid]) -> Vec<Verdict> {
    solve_plain_while(puzzles, Budget::unlimited(), &mut || true)
}

/// The verdicts of the first puzzles: at least one, and all unless `more` says to start no others.
/// It is asked every few microseconds.
pub(crate) fn solve_plain_while(
    puzzles: &[PlainGrid],
    per_puzzle: Budget,
    more: &mut dyn FnMut() -> bool,
) -> Vec<Verdict> {
    solve_on(InstructionSet::best(), puzzles, per_puzzle, more)
}

pub(super) fn solve_on(
    set: InstructionSet,
    puzzles: &[PlainGrid],
    per_puzzle: Budget,
    more: &mut dyn FnMut() -> bool,
) -> Vec<Verdict> {
    let solve_alone = |givens| FastSearch::new(givens, set).verdict(&mut { per_puzzle });
    let mut verdicts = Vec::with_capacity(puzzles.len());
    if puzzles.len() < sliced::SMALLEST_BATCH || per_puzzle.left() < PATIENCE {
        let started = puzzles.iter().enumerate().take_while(|(index, _)| index % 8 != 7 || more());
        verdicts.extend(started.map(|(_, givens)| solve_alone(givens)));
        return verdicts;
    }
    sliced::solve(set, puzzles, &mut verdicts, more);
    for (verdict, givens) in verdicts.iter_mut().zip(puzzles) {
        if verdict.status == Status::Unknown {
            *verdict = solve_alone(givens);
        }
    }
    verdicts
}

impl Records {
    /// Cuts the list into at most `parts` lists of about the same length, none of them empty, to
    /// share it between threads.
    pub fn split(self, parts: usize) -> Vec<Records> {
        let length = self.len().div_ceil(parts.max(1));
        if length == self.len() {
            return if self.is_empty() { Vec::new() } else { vec![self] };
        }
        let total = self.len();
        let (mut plain, mut others) = (self.plain.as_slice(), self.others.into_iter().peekable());
        let part = |start: usize| {
            let end = total.min(start + length);
            let within = std::iter::from_fn(|| others.next_if(|&(place, _)| place < end));
            let others: Vec<_> = within.map(|(place, other)| (place - start, other)).collect();
            let own;
            (own, plain) = plain.split_at(end - start - others.len());
            Records { plain: own.to_vec(), others, lines: self.lines.of(start..end) }
        };
        (0..total).step_by(length).map(part).collect()
    }
}

/// The answers for a list of records, in their order.
#[derive(Clone, Debug)]
pub struct Answers {
    /// One for each of the records' plain grids.
    plain: Vec<Verdict>,
    /// The rest, each with its place among all.
    others: Vec<(usize, Result<Spelled, Error>)>,
}

/// An answer, and the alphabet that its puzzle came in.
type Spelled = (Answer, Option<String>);

impl Answers {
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
            write_line(
                other.as_ref().ok().map(|(answer, symbols)| (answer, symbols.as_deref())),
                out,
            );
            written = place + 1;
        }
        plain.for_each(|verdict| write_plain_line(verdict, out));
    }
}
