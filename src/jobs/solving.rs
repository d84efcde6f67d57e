//! Solves a list: its classic 9×9s together, and then the other records one by one.

use super::answers::{Answers, Spelled};
use super::meter::{Meter, More, Task};
use super::verdict::SolveTask;
use crate::error::Error;
use crate::isolation::isolated;
use crate::puzzle::Puzzle;
use crate::solve::{Budget, Search, solve_plain_while};
use crate::text::Records;

/// Solves every record, each within the budget `per_puzzle`.
///
/// It gives the same answers as [`solve`](crate::solve) on each, and shares SIMD work between them.
/// Should the solver panic on a record, that record alone gets an `Internal` error.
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
    let together = |records: &Records| {
        let mut solving = Solving::new(per_puzzle);
        solving.plain(records, &mut || true);
        solving.others(records, &mut || true);
        solving.answers
    };
    isolated(|| together(records)).unwrap_or_else(|_| one_by_one(records, &together))
}

#[cold]
fn one_by_one(records: &Records, solve: &dyn Fn(&Records) -> Answers) -> Answers {
    let mut all = Answers::NONE;
    for (place, record) in records.clone().split(records.len()).iter().enumerate() {
        match isolated(|| solve(record)) {
            Ok(Answers { plain, others }) => {
                all.plain.extend(plain);
                all.others.extend(others.into_iter().map(|(_, other)| (place, other)));
            }
            Err(error) => all.others.push((place, Err(Error { line: record.line(0), ..error }))),
        }
    }
    all
}

/// A list on its way to being solved. Every call must be given the same records.
pub(crate) struct Solving {
    pub answers: Answers,
    per_puzzle: Budget,
    under_way: Option<(SolveTask, Meter)>,
}

impl Solving {
    pub fn new(per_puzzle: Budget) -> Solving {
        Solving { answers: Answers::NONE, per_puzzle, under_way: None }
    }

    /// Goes on with the classic 9×9s. Returns whether all are solved.
    pub fn plain(&mut self, records: &Records, more: More) -> bool {
        #[cfg(test)]
        assert!(!records.plain.contains(&[9; 81]), "a fault for the tests");
        let solved = &mut self.answers.plain;
        let verdicts = solve_plain_while(&records.plain[solved.len()..], self.per_puzzle, more);
        if solved.is_empty() {
            *solved = verdicts;
        } else {
            solved.extend_from_slice(&verdicts);
        }
        solved.len() == records.plain.len()
    }

    /// Goes on with the other records. Returns whether all are solved.
    pub fn others(&mut self, records: &Records, more: More) -> bool {
        for (place, record) in &records.others[self.answers.others.len()..] {
            let puzzle = record.as_ref().map_err(Error::clone);
            let Some(answer) = puzzle.and_then(|puzzle| self.other(puzzle, more)).transpose()
            else {
                return false;
            };
            self.answers.others.push((*place, answer));
            self.under_way = None;
            if !more() {
                break;
            }
        }
        self.answers.others.len() == records.others.len()
    }

    fn other(&mut self, puzzle: &Puzzle, more: More) -> Result<Option<Spelled>, Error> {
        #[cfg(test)]
        assert_ne!(puzzle.title.as_deref(), Some("a fault for the tests"));
        let (task, meter) = match &mut self.under_way {
            Some(under_way) => under_way,
            none => none.insert((SolveTask(Search::new(puzzle)?), Meter::new(self.per_puzzle))),
        };
        Ok(task.run(meter, more)?.map(|answer| (answer, puzzle.symbols.clone())))
    }
}
