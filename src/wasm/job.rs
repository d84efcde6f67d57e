//! A task as JavaScript holds it: it runs in slices of time.

use super::host::slice_of;
use super::tasks::{self, AnyTask};
use super::values::{Thrown, budget_of};
use crate::jobs::meter::Meter;
use wasm_bindgen::prelude::*;

/// A task with its budget.
#[wasm_bindgen]
pub struct Job {
    task: AnyTask,
    meter: Meter,
}

#[wasm_bindgen]
impl Job {
    /// Reads the input and sets up the task of that name. `number` is a limit or a seed.
    #[wasm_bindgen(constructor)]
    pub fn new(task: &str, input: &JsValue, budget: f64, number: f64) -> Result<Job, Thrown> {
        let budget = budget_of(budget);
        let task = tasks::start(task, input, budget, number as u64)?;
        Ok(Job { task, meter: Meter::new(budget) })
    }

    /// Works for about this long. Returns the result, or `undefined` to be called again.
    pub fn run(&mut self, milliseconds: f64) -> Result<JsValue, Thrown> {
        Ok(self.task.run(&mut self.meter, &mut slice_of(milliseconds))?.unwrap_or_default())
    }

    /// The search nodes visited so far.
    pub fn nodes(&self) -> f64 {
        self.meter.nodes as f64
    }

    /// The solutions counted so far.
    pub fn found(&self) -> f64 {
        self.meter.found as f64
    }
}

/// The first slice of a job, in one call and with no object for JavaScript to free.
#[wasm_bindgen]
pub fn attempt(
    task: &str,
    input: &JsValue,
    budget: f64,
    number: f64,
    milliseconds: f64,
) -> Result<JsValue, Thrown> {
    Job::new(task, input, budget, number)?.run(milliseconds)
}
