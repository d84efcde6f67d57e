//! A part: some records of a file and their answers, in one buffer that can move between threads.
//!
//! ```text
//!   part:          | length | 5 totals | from | to | runs | record ... | run ... | ids | notes |
//!
//!   plain record:  | 81 cells, each given << 4 | solution                 | code         |
//!   noted record:  | span of source | span of result | span of line | ... | code | NOTED |
//!   run:           | a record's index | its line in the file |
//! ```
//!
//! Numbers are little-endian `u32`, and a span is the start and end of a note in the part. A
//! record that is more than a classic 9×9's givens has three notes: its source, which is the JSON
//! of its puzzle or error; its result, which is a grid string or that error; and its printed line.
//! A code is a status or `INVALID`, and the totals count each code. The records of a run stand on
//! consecutive lines. `ids` is the span of a JSON list of indexes with ids, or empty. A job
//! solves the records `from..to`: all, unless the solver has failed on
//! some. `www/lib/runtime/part.js` reads this.

use super::answer::{STATUSES, status_code, write_solution};
use super::values::json;
use crate::error::Error;
use crate::grid::PlainGrid;
use crate::jobs::answers::Answers;
use crate::jobs::lines::{INVALID_LINE, write_line, write_plain_line};
use crate::jobs::reading::{needs_full, read_one};
use crate::solve::{Answer, Verdict};
use crate::text::Records;
use std::ops::Range;

const TOTALS: usize = 4;
const FROM: usize = 24;
const TO: usize = 28;
const RUNS: usize = 32;
const HEADER: usize = 36;
const CELLS: usize = 81;
const RECORD: usize = CELLS + 1;
const RUN: usize = 8;
const SPAN: usize = 8;
const NOTED: u8 = 0x80;
const INVALID: u8 = 4;
const SOURCE: usize = 0;
const RESULT: usize = 8;
const LINE: usize = 16;

pub(super) struct Part(pub Vec<u8>);

// The loops over records stay out of line: their callers are compiled for size, without SIMD.
impl Part {
    /// These records, not yet solved.
    #[inline(never)]
    pub fn of(records: &Records) -> Part {
        let (length, runs) = (records.len(), &records.lines.runs);
        let first_run = HEADER + length * RECORD;
        let mut part = Part(vec![0; first_run + runs.len() * RUN + SPAN]);
        part.set_word(0, length);
        part.set_word(TO, length);
        part.set_word(RUNS, runs.len());
        for (run, &(index, line)) in runs.iter().enumerate() {
            part.set_word(first_run + run * RUN, index);
            part.set_word(first_run + run * RUN + 4, line);
        }
        if cfg!(feature = "full") && !records.lines.ids.is_empty() {
            let notes = part.0.len();
            part.0.extend(json(&records.lines.ids));
            part.set_word(notes - SPAN, notes);
            part.set_word(notes - SPAN + 4, part.0.len());
        }
        for (index, other) in &records.others {
            match other {
                Ok(puzzle) => part.set_source(*index, &json(puzzle)),
                Err(error) => part.set_error(*index, error),
            }
        }
        let mut plain = records.plain.iter();
        for index in 0..length {
            if !part.is_noted(index)
                && let Some(givens) = plain.next()
            {
                part.set_givens(index, givens);
            }
        }
        part
    }

    /// The records to solve.
    #[inline(never)]
    pub fn unsolved(&self) -> Result<Records, Error> {
        let mut records = Records::default();
        records.plain.reserve_exact(self.wanted().len());
        for index in self.wanted() {
            match self.code(index) {
                0 => records.plain.push(self.givens(index)),
                NOTED if !cfg!(feature = "full") => return Err(needs_full()),
                NOTED => {
                    let puzzle = read_one(&self.0[self.span(index, SOURCE)]);
                    records.others.push((records.len(), puzzle));
                }
                _ => {}
            }
        }
        Ok(records)
    }

    /// Takes the answers for the [`unsolved`](Part::unsolved) records.
    #[inline(never)]
    pub fn fill(&mut self, answers: &Answers) {
        let (mut plain, mut others) = (answers.plain.iter(), answers.others.iter());
        for index in self.wanted() {
            match self.code(index) {
                0 => plain.next().into_iter().for_each(|verdict| self.set_verdict(index, verdict)),
                NOTED if cfg!(feature = "full") => match others.next().map(|other| &other.1) {
                    Some(Ok((answer, symbols))) => {
                        self.set_answer(index, answer, symbols.as_deref())
                    }
                    Some(Err(error)) => self.set_error(index, error),
                    None => {}
                },
                _ => {}
            }
        }
    }

    /// The text that `sudoku solve` prints for a solved part.
    #[inline(never)]
    pub fn lines(&self) -> Vec<u8> {
        let mut out = Vec::with_capacity(self.word(0) * (CELLS + " multiple\n".len()));
        for index in 0..self.word(0) {
            let record = self.record(index);
            match STATUSES.get(usize::from(record[CELLS] & !NOTED)) {
                None => out.extend(INVALID_LINE),
                Some(_) if self.is_noted(index) => out.extend(&self.0[self.span(index, LINE)]),
                Some(&status) => {
                    let solution = std::array::from_fn(|cell| record[cell] & 15);
                    write_plain_line(&Verdict { status, solution }, &mut out);
                }
            }
        }
        out
    }

    fn wanted(&self) -> Range<usize> {
        self.word(FROM)..self.word(TO)
    }

    fn code(&self, index: usize) -> u8 {
        self.record(index)[CELLS]
    }

    fn is_noted(&self, index: usize) -> bool {
        self.code(index) & NOTED != 0
    }

    #[inline(never)]
    fn givens(&self, index: usize) -> PlainGrid {
        let mut givens = [0; CELLS];
        givens.iter_mut().zip(self.record(index)).for_each(|(given, cell)| *given = cell >> 4);
        givens
    }

    #[inline(never)]
    fn set_givens(&mut self, index: usize, givens: &PlainGrid) {
        self.record_mut(index).iter_mut().zip(givens).for_each(|(cell, given)| *cell = given << 4);
    }

    #[inline(never)]
    fn set_verdict(&mut self, index: usize, verdict: &Verdict) {
        let cells = self.record_mut(index).iter_mut();
        cells.zip(&verdict.solution).for_each(|(cell, digit)| *cell |= digit);
        self.set_code(index, status_code(verdict.status));
    }

    #[cold]
    fn set_source(&mut self, index: usize, source: &[u8]) {
        self.record_mut(index)[CELLS] = NOTED;
        self.add_note(index, SOURCE, &|notes| notes.extend(source));
    }

    #[cold]
    fn set_error(&mut self, index: usize, error: &Error) {
        self.add_note(index, RESULT, &|notes| notes.extend(json(error)));
        if !self.is_noted(index) {
            let at = HEADER + index * RECORD;
            self.0.copy_within(at + RESULT..at + LINE, at + SOURCE);
        }
        self.set_code(index, NOTED | INVALID);
    }

    fn set_answer(&mut self, index: usize, answer: &Answer, symbols: Option<&str>) {
        self.add_note(index, RESULT, &|notes| write_solution(answer, notes));
        self.add_note(index, LINE, &|notes| write_line(answer, symbols, notes));
        self.set_code(index, NOTED | status_code(answer.status));
    }

    fn set_code(&mut self, index: usize, code: u8) {
        self.record_mut(index)[CELLS] = code;
        let total = TOTALS + 4 * usize::from(code & !NOTED);
        self.set_word(total, self.word(total) + 1);
    }

    #[inline(never)]
    fn add_note(&mut self, index: usize, span: usize, write: &dyn Fn(&mut Vec<u8>)) {
        let at = HEADER + index * RECORD + span;
        self.set_word(at, self.0.len());
        write(&mut self.0);
        self.set_word(at + 4, self.0.len());
    }

    fn span(&self, index: usize, span: usize) -> Range<usize> {
        let at = HEADER + index * RECORD + span;
        self.word(at)..self.word(at + 4)
    }

    fn record(&self, index: usize) -> &[u8; RECORD] {
        &self.0[HEADER..].as_chunks().0[index]
    }

    fn record_mut(&mut self, index: usize) -> &mut [u8; RECORD] {
        &mut self.0[HEADER..].as_chunks_mut().0[index]
    }

    #[inline(never)]
    fn word(&self, at: usize) -> usize {
        u32::from_le_bytes(self.0[at..].as_chunks().0[0]) as usize
    }

    #[inline(never)]
    fn set_word(&mut self, at: usize, value: usize) {
        self.0[at..at + 4].copy_from_slice(&(value as u32).to_le_bytes());
    }
}
