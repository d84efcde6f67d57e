//! The tasks that cannot pause: diagnosis, logic and generation.
//!
//! In a worker each runs to its end. Elsewhere it gets a round of budget, and if that runs out it
//! starts again with twice as much, so that the caller's thread has its turn in between.

use super::host::Deadline;
use super::job::{Outcome, Task};
use super::meter::Meter;
use super::values::{json, text};
use crate::{Budget, Error};
use serde::Serialize;

/// A few milliseconds of work.
const FIRST_ROUND: u64 = 4000;

type Work = dyn Fn(&mut Budget) -> Result<Vec<u8>, Error>;

pub(super) struct AnalysisTask {
    work: Box<Work>,
    round: u64,
}

impl AnalysisTask {
    /// `work` must empty its budget when that cuts it short, and otherwise not depend on it.
    pub fn boxed<Input: 'static, Output: Serialize>(
        input: Input,
        work: impl Fn(&Input, &mut Budget) -> Result<Output, Error> + 'static,
    ) -> Box<dyn Task> {
        let work = move |budget: &mut Budget| Ok(json(&work(&input, budget)?));
        Box::new(AnalysisTask { work: Box::new(work), round: FIRST_ROUND })
    }
}

impl Task for AnalysisTask {
    fn run(&mut self, meter: &mut Meter, deadline: &mut Deadline) -> Outcome {
        let whole = meter.whole().left();
        let nodes = if deadline.may_overrun { whole } else { whole.min(self.round) };
        let mut budget = Budget::new(nodes);
        let result = (self.work)(&mut budget);
        if budget.left() == 0 && nodes < whole {
            self.round = self.round.saturating_mul(2);
            return Ok(None);
        }
        Ok(Some(text(&result?)))
    }
}
