//! Lists: bytes become parts, parts are solved, and solved parts become text.

use super::part::Part;
use super::values::{Thrown, budget_of, input_bytes, shared_array, text};
use crate::error::Error;
use crate::jobs::cutter;
use crate::jobs::meter::{Meter, More, Task};
use crate::jobs::solving::Solving;
use crate::solve::Budget;
use crate::text::{Records, simple};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

/// Reads a file as it arrives, and cuts it into parts.
#[cfg(not(lean))]
#[wasm_bindgen]
#[derive(Default)]
pub struct Cutter(cutter::Cutter);

#[cfg(not(lean))]
#[wasm_bindgen]
impl Cutter {
    /// A cutter at the start of a file.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Cutter {
        Cutter::default()
    }

    /// Reads the next piece of the file, or with `last` its final one.
    pub fn push(&mut self, piece: &[u8], last: bool) -> Result<(), Thrown> {
        Ok(self.0.push(piece, last)?)
    }

    /// Makes a line that ended an earlier reading a failed record.
    #[cfg(feature = "full")]
    pub fn avoid(&mut self, line: usize, cause: String) {
        self.0.avoid(line, cause);
    }

    /// The next records, up to about `weight`, as a part that is not yet solved.
    pub fn take(&mut self, weight: usize) -> Option<Uint8Array> {
        Some(Uint8Array::new_from_slice(&Part::of(&self.0.take(weight)?).0))
    }

    /// The weight of the records not yet taken.
    pub fn waiting(&self) -> usize {
        self.0.waiting
    }

    /// The weight of all records so far.
    #[wasm_bindgen(js_name = weightRead)]
    pub fn weight_read(&self) -> f64 {
        self.0.weight_read as f64
    }

    /// The number of records so far.
    #[wasm_bindgen(js_name = recordsRead)]
    pub fn records_read(&self) -> f64 {
        self.0.records_read as f64
    }
}

/// After a trap in `Cutter::push`, the line that it was reading. The simple reader says 0.
#[cfg(not(lean))]
#[wasm_bindgen(js_name = lineInHand)]
pub fn line_in_hand() -> usize {
    crate::isolation::LINE_IN_HAND.load(std::sync::atomic::Ordering::Relaxed)
}

/// Solves a part. Its array does not change until the end.
pub(super) struct PartTask {
    array: Uint8Array,
    part: Part,
    records: Records,
    solving: Solving,
}

impl PartTask {
    pub fn new(array: Uint8Array, per_puzzle: Budget) -> Result<PartTask, Error> {
        let part = Part(array.to_vec());
        Ok(PartTask { records: part.unsolved()?, array, part, solving: Solving::new(per_puzzle) })
    }
}

impl Task for PartTask {
    type Output = JsValue;

    fn run(&mut self, _: &mut Meter, more: More) -> Result<Option<JsValue>, Error> {
        let PartTask { array, part, records, solving } = self;
        // The first module has left any other record to the full one.
        if !solving.plain(records, more) || cfg!(feature = "full") && !solving.others(records, more)
        {
            return Ok(None);
        }
        part.fill(&solving.answers);
        // Where no note was added the caller's buffer is used again, so big files leave no garbage.
        if array.length() as usize != part.0.len() {
            return Ok(Some(Uint8Array::new_from_slice(&part.0).into()));
        }
        array.copy_from(&part.0);
        Ok(Some(array.clone().into()))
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
    let (mut part, mut solving) = (Part::of(&records), Solving::new(budget_of(budget)));
    solving.plain(&records, &mut || true);
    part.fill(&solving.answers);
    Some(shared_array(&part.0))
}

/// The text that `sudoku solve` prints for a solved part.
#[cfg(not(lean))]
#[wasm_bindgen]
pub fn lines(part: Vec<u8>) -> JsValue {
    text(&Part(part).lines())
}
