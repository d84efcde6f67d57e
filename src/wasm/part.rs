//! A part: some records of a file and their answers, in one buffer that can move between threads.
//!
//! ```text
//!   part:          | length | 5 totals | record | record | ... | notes |
//!
//!   plain record:  | 81 cells, each given << 4 | solution                 | code         |
//!   noted record:  | span of source | span of result | span of line | ... | code | NOTED |
//! ```
//!
//! Numbers are little-endian `u32`, and a span is the start and end of a note in the part. A
//! record that is more than a classic 9×9's givens has three notes: its source, which is the JSON
//! of its puzzle or error; its result, which is a grid string or that error; and its printed line.
//! A code is a status or `INVALID`, and the totals count each code.
//! `www/lib/runtime/part.js` reads this.

use super::answer::{STATUSES, status_code, write_solution};
use super::values::{json, text};
use crate::{Answer, Error, PlainGrid, Verdict, write_line, write_plain_line};
use std::ops::Range;
use wasm_bindgen::prelude::*;

const HEADER: usize = 24;
const TOTALS: usize = 4;
const CELLS: usize = 81;
const RECORD: usize = CELLS + 1;
const NOTED: u8 = 0x80;
const INVALID: u8 = 4;
const SOURCE: usize = 0;
const RESULT: usize = 8;
const LINE: usize = 16;

pub(super) struct Part(pub Vec<u8>);

// The loops over cells stay out of line: their callers are compiled for size, without SIMD.
impl Part {
    /// A part of `length` empty grids.
    pub fn new(length: usize) -> Part {
        let mut part = Part(vec![0; HEADER + length * RECORD]);
        part.set_word(0, length);
        part
    }

    pub fn len(&self) -> usize {
        self.word(0)
    }

    pub fn is_noted(&self, index: usize) -> bool {
        self.record(index)[CELLS] & NOTED != 0
    }

    #[inline(never)]
    pub fn givens(&self, index: usize) -> PlainGrid {
        let mut givens = [0; CELLS];
        givens.iter_mut().zip(self.record(index)).for_each(|(given, cell)| *given = cell >> 4);
        givens
    }

    #[inline(never)]
    pub fn set_givens(&mut self, index: usize, givens: &PlainGrid) {
        self.record_mut(index).iter_mut().zip(givens).for_each(|(cell, given)| *cell = given << 4);
    }

    #[inline(never)]
    pub fn set_verdict(&mut self, index: usize, verdict: &Verdict) {
        let cells = self.record_mut(index).iter_mut();
        cells.zip(&verdict.solution).for_each(|(cell, digit)| *cell |= digit);
        self.set_code(index, status_code(verdict.status));
    }

    pub fn source(&self, index: usize) -> &[u8] {
        &self.0[self.span(index, SOURCE)]
    }

    pub fn set_source(&mut self, index: usize, source: &[u8]) {
        self.record_mut(index)[CELLS] = NOTED;
        self.add_note(index, SOURCE, &|notes| notes.extend(source));
    }

    pub fn is_invalid(&self, index: usize) -> bool {
        self.record(index)[CELLS] == NOTED | INVALID
    }

    pub fn set_error(&mut self, index: usize, error: &Error) {
        self.add_note(index, RESULT, &|notes| notes.extend(json(error)));
        self.add_note(index, LINE, &|notes| write_line(None, notes));
        if !self.is_noted(index) {
            let at = HEADER + index * RECORD;
            self.0.copy_within(at + RESULT..at + LINE, at + SOURCE);
        }
        self.set_code(index, NOTED | INVALID);
    }

    pub fn set_answer(&mut self, index: usize, answer: &Answer, symbols: Option<&str>) {
        self.add_note(index, RESULT, &|notes| write_solution(answer, notes));
        self.add_note(index, LINE, &|notes| write_line(Some((answer, symbols)), notes));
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

/// The text that `sudoku solve` prints for a solved part.
#[wasm_bindgen]
pub fn lines(part: Vec<u8>) -> JsValue {
    let part = Part(part);
    let mut out = Vec::with_capacity(part.len() * (CELLS + " multiple\n".len()));
    for index in 0..part.len() {
        if part.is_noted(index) {
            out.extend(&part.0[part.span(index, LINE)]);
        } else {
            let record = part.record(index);
            let status = STATUSES[usize::from(record[CELLS])];
            let solution = std::array::from_fn(|cell| record[cell] & 15);
            write_plain_line(&Verdict { status, solution }, &mut out);
        }
    }
    text(&out)
}
