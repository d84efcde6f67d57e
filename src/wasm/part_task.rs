//! Solves the records of a part.

use super::host::Deadline;
use super::job::{Outcome, Task};
use super::meter::Meter;
use super::part::Part;
use super::reading::read_one;
use super::search_tasks::SolveTask;
use super::values::{budget_of, input_bytes, shared_array};
use crate::text::simple;
use crate::{Budget, Error, ErrorCode, PlainGrid, Records, Search, solve_plain_while};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

pub(super) struct PartTask {
    array: Uint8Array,
    part: Part,
    per_puzzle: Budget,
    /// The plain records, which are solved first and together, and how many of them are.
    plain: Vec<PlainGrid>,
    plain_solved: usize,
    /// The next record to look at among the plain ones, and among the noted ones.
    next_plain: usize,
    next_noted: usize,
    under_way: Option<NotedSearch>,
}

struct NotedSearch {
    task: SolveTask,
    meter: Meter,
    symbols: Option<String>,
}

impl PartTask {
    pub fn new(array: Uint8Array, per_puzzle: Budget) -> PartTask {
        let part = Part(array.to_vec());
        let mut plain = Vec::with_capacity(part.len());
        for index in (0..part.len()).filter(|&index| !part.is_noted(index)) {
            plain.push(part.givens(index));
        }
        let (plain_solved, next_plain, next_noted, under_way) = (0, 0, 0, None);
        PartTask { array, part, per_puzzle, plain, plain_solved, next_plain, next_noted, under_way }
    }

    /// Returns whether every plain record is solved.
    fn solve_plain(&mut self, deadline: &mut Deadline) -> bool {
        let mut more = || !deadline.has_passed();
        let rest = &self.plain[self.plain_solved..];
        for verdict in &solve_plain_while(rest, self.per_puzzle, &mut more) {
            while self.part.is_noted(self.next_plain) {
                self.next_plain += 1;
            }
            self.part.set_verdict(self.next_plain, verdict);
            self.next_plain += 1;
            self.plain_solved += 1;
        }
        self.plain_solved == self.plain.len()
    }

    /// Returns whether every noted record is solved.
    #[cold]
    fn solve_noted(&mut self, deadline: &mut Deadline) -> Result<bool, Error> {
        while self.next_noted < self.part.len() {
            let index = self.next_noted;
            if let Some(search) = &mut self.under_way {
                let Some(answer) = search.task.answer(&mut search.meter, deadline) else {
                    return Ok(false);
                };
                self.part.set_answer(index, &answer, search.symbols.as_deref());
                self.under_way = None;
            } else if self.part.is_noted(index) && !self.part.is_invalid(index) {
                if deadline.has_passed() {
                    return Ok(false);
                }
                match self.start(index) {
                    Ok(search) => {
                        self.under_way = Some(search);
                        continue;
                    }
                    Err(error) if error.code == ErrorCode::NeedsFull => return Err(error),
                    Err(error) => self.part.set_error(index, &error),
                }
            }
            self.next_noted += 1;
        }
        Ok(true)
    }

    fn start(&self, index: usize) -> Result<NotedSearch, Error> {
        let puzzle = read_one(self.part.source(index))?;
        let task = SolveTask(Search::new(&puzzle)?);
        Ok(NotedSearch { task, meter: Meter::new(self.per_puzzle), symbols: puzzle.symbols })
    }
}

impl Task for PartTask {
    fn run(&mut self, _: &mut Meter, deadline: &mut Deadline) -> Outcome {
        if !self.solve_plain(deadline) || !self.solve_noted(deadline)? {
            return Ok(None);
        }
        // Where no note was added the caller's buffer is used again, so big files leave no garbage.
        if self.array.length() as usize != self.part.0.len() {
            return Ok(Some(Uint8Array::new_from_slice(&self.part.0).into()));
        }
        self.array.copy_from(&self.part.0);
        Ok(Some(self.array.clone().into()))
    }
}

/// Reads and solves a short file in one call. Returns nothing unless it is simple and plain.
#[wasm_bindgen(js_name = solveSmall)]
pub fn solve_small(file: &JsValue, budget: f64) -> Option<Uint8Array> {
    let mut records = Records::default();
    simple::List::default().push(&input_bytes(file), true, &mut records)?;
    if !records.others.is_empty() {
        return None;
    }
    let mut part = Part::new(records.len());
    let verdicts = solve_plain_while(&records.plain, budget_of(budget), &mut || true);
    for (index, (givens, verdict)) in records.plain.iter().zip(&verdicts).enumerate() {
        part.set_givens(index, givens);
        part.set_verdict(index, verdict);
    }
    Some(shared_array(&part.0))
}
