//! Work that runs in slices of time, so that it can report progress and be stopped.

use super::analysis_tasks::AnalysisTask;
use super::host::Deadline;
use super::meter::Meter;
use super::part_task::PartTask;
use super::reading::{needs_full, read_one};
use super::search_tasks::{CountTask, SolutionsTask, SolveTask, TraceTask};
use super::values::{Thrown, budget_of, input_bytes};
use crate::{Error, Search, Trace};
use wasm_bindgen::prelude::*;

/// The result, or `None` if the slice ended first.
pub(super) type Outcome = Result<Option<JsValue>, Error>;

pub(super) trait Task {
    fn run(&mut self, meter: &mut Meter, deadline: &mut Deadline) -> Outcome;

    /// The solutions counted so far.
    fn found(&self) -> u64 {
        0
    }
}

/// A task with its budget.
#[wasm_bindgen]
pub struct Job {
    task: Box<dyn Task>,
    meter: Meter,
}

#[wasm_bindgen]
impl Job {
    /// Reads the input and sets up the task of that name. `number` is a limit or a seed.
    #[wasm_bindgen(constructor)]
    pub fn new(task: &str, input: &JsValue, budget: f64, number: f64) -> Result<Job, Thrown> {
        let budget = budget_of(budget);
        let puzzle = || read_one(&input_bytes(input));
        let search = || Search::new(&puzzle()?);
        let task: Box<dyn Task> = match task {
            "solve" => Box::new(SolveTask(search()?)),
            "count" => Box::new(CountTask::new(search()?, number as u64)),
            "solutions" => Box::new(SolutionsTask::new(search()?)),
            "trace" => Box::new(TraceTask(Trace::new(&puzzle()?)?)),
            "part" => Box::new(PartTask::new(input.clone().unchecked_into(), budget)),
            "diagnose" => AnalysisTask::boxed(puzzle()?, crate::diagnose),
            #[cfg(feature = "full")]
            "hint" => AnalysisTask::boxed(puzzle()?, crate::hint),
            #[cfg(feature = "full")]
            "explain" => AnalysisTask::boxed(puzzle()?, crate::explain),
            #[cfg(feature = "full")]
            "rate" => AnalysisTask::boxed(puzzle()?, crate::rate),
            #[cfg(feature = "full")]
            "generate" => {
                let lines = input.as_string().unwrap_or_default();
                AnalysisTask::boxed(super::recipe::read(&lines, number as u64)?, crate::generate)
            }
            _ => return Err(needs_full().into()),
        };
        Ok(Job { task, meter: Meter::new(budget) })
    }

    /// Works for about this long. Returns the result, or `undefined` to be called again.
    pub fn run(&mut self, milliseconds: f64, may_overrun: bool) -> Result<JsValue, Thrown> {
        let deadline = &mut Deadline::after(milliseconds, may_overrun);
        Ok(self.task.run(&mut self.meter, deadline)?.unwrap_or_default())
    }

    /// The search nodes visited so far.
    pub fn nodes(&self) -> f64 {
        self.meter.nodes() as f64
    }

    /// The solutions counted so far.
    pub fn found(&self) -> f64 {
        self.task.found() as f64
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
    Job::new(task, input, budget, number)?.run(milliseconds, false)
}
