//! Reads a file as it arrives, and cuts its records into parts of about equal work.

use super::part::Part;
use super::reading::ListReader;
use super::values::{Thrown, json};
use crate::{Error, Puzzle, Records};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

/// The work of a record, where a plain 9×9 is 1. Rough figures serve.
fn weight_of(other: &Result<Puzzle, Error>) -> usize {
    other.as_ref().map_or(4, |puzzle| puzzle.size().pow(2) / 2)
}

/// A reader, and the records that it has read and nobody has taken.
#[wasm_bindgen]
#[derive(Default)]
pub struct Cutter {
    reader: ListReader,
    records: Records,
    plain_taken: usize,
    others_taken: usize,
    /// The weight of the records not yet taken.
    waiting: usize,
    weight_read: f64,
    records_read: f64,
}

#[wasm_bindgen]
impl Cutter {
    /// A cutter at the start of a file.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Cutter {
        Cutter::default()
    }

    /// Reads the next piece of the file, or with `last` its final one.
    pub fn push(&mut self, piece: &[u8], last: bool) -> Result<(), Thrown> {
        self.forget_taken();
        let (plain, others) = (self.records.plain.len(), self.records.others.len());
        self.reader.push(piece, last, &mut self.records)?;
        let mut weight = self.records.plain.len() - plain;
        for (_, other) in &self.records.others[others..] {
            weight += weight_of(other);
        }
        self.waiting += weight;
        self.weight_read += weight as f64;
        self.records_read += (self.records.len() - plain - others) as f64;
        Ok(())
    }

    /// The next records, up to about `weight`, as a part that is not yet solved.
    pub fn take(&mut self, weight: usize) -> Option<Uint8Array> {
        let first = self.plain_taken + self.others_taken;
        let (length, weight) = self.measure(first, weight);
        let mut part = Part::new(length);
        for index in 0..length {
            if let Some(other) = other_at(&self.records, self.others_taken, first + index) {
                match other {
                    Ok(puzzle) => part.set_source(index, &json(puzzle)),
                    Err(error) => part.set_error(index, error),
                }
                self.others_taken += 1;
            } else {
                part.set_givens(index, &self.records.plain[self.plain_taken]);
                self.plain_taken += 1;
            }
        }
        self.waiting -= weight;
        (length > 0).then(|| Uint8Array::new_from_slice(&part.0))
    }

    /// The weight of the records not yet taken.
    pub fn waiting(&self) -> usize {
        self.waiting
    }

    /// The weight of all records so far.
    #[wasm_bindgen(js_name = weightRead)]
    pub fn weight_read(&self) -> f64 {
        self.weight_read
    }

    /// The number of records so far.
    #[wasm_bindgen(js_name = recordsRead)]
    pub fn records_read(&self) -> f64 {
        self.records_read
    }
}

impl Cutter {
    /// How many records from `first` on it takes to reach `wanted`, and their weight.
    fn measure(&self, first: usize, wanted: usize) -> (usize, usize) {
        let (mut place, mut others, mut weight) = (first, self.others_taken, 0);
        while place < self.records.len() && weight < wanted {
            let other = other_at(&self.records, others, place);
            weight += other.map_or(1, weight_of);
            others += usize::from(other.is_some());
            place += 1;
        }
        (place - first, weight)
    }

    fn forget_taken(&mut self) {
        let taken = self.plain_taken + self.others_taken;
        self.records.plain.drain(..self.plain_taken);
        self.records.others.drain(..self.others_taken);
        self.records.others.iter_mut().for_each(|(place, _)| *place -= taken);
        (self.plain_taken, self.others_taken) = (0, 0);
    }
}

/// The record at `place` if it is the one that follows `others` others, and so not plain.
fn other_at(records: &Records, others: usize, place: usize) -> Option<&Result<Puzzle, Error>> {
    records.others.get(others).filter(|other| other.0 == place).map(|other| &other.1)
}
