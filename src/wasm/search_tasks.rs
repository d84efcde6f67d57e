//! The tasks that are one search.

use super::answer::pack;
use super::host::Deadline;
use super::job::{Outcome, Task};
use super::meter::{Meter, Stop};
use super::values::{json, text};
use crate::{Answer, Count, Error, ErrorCode, Progress, Search, Status, Trace};

pub(super) struct SolveTask(pub Search);

impl SolveTask {
    pub fn answer(&mut self, meter: &mut Meter, deadline: &mut Deadline) -> Option<Answer> {
        let mut answer = None;
        let stop = meter.run(deadline, &mut |budget| {
            answer.insert(self.0.verdict(budget)).status != Status::Unknown
        });
        answer.filter(|_| stop != Stop::Paused)
    }
}

impl Task for SolveTask {
    fn run(&mut self, meter: &mut Meter, deadline: &mut Deadline) -> Outcome {
        Ok(self.answer(meter, deadline).map(|answer| text(&pack(&answer))))
    }
}

pub(super) struct CountTask {
    search: Search,
    limit: u64,
    so_far: Count,
}

impl CountTask {
    pub fn new(search: Search, limit: u64) -> CountTask {
        CountTask { search, limit, so_far: Count { count: 0, exact: false } }
    }
}

impl Task for CountTask {
    fn run(&mut self, meter: &mut Meter, deadline: &mut Deadline) -> Outcome {
        let stop = meter.run(deadline, &mut |budget| {
            self.so_far = self.search.count(self.limit, budget);
            self.so_far.exact || self.so_far.count == self.limit
        });
        Ok((stop != Stop::Paused).then(|| text(&json(&self.so_far))))
    }

    fn found(&self) -> u64 {
        self.so_far.count
    }
}

/// The most items in one result of a task that has many. An empty list ends them.
const GROUP: usize = 256;

pub(super) struct SolutionsTask {
    search: Search,
    /// It doubles from 1, so that a caller who wants few solutions does not wait for many.
    group: usize,
}

impl SolutionsTask {
    pub fn new(search: Search) -> SolutionsTask {
        SolutionsTask { search, group: 1 }
    }
}

impl Task for SolutionsTask {
    fn run(&mut self, meter: &mut Meter, deadline: &mut Deadline) -> Outcome {
        let mut grids = Vec::new();
        let stop = meter.run(deadline, &mut |budget| {
            while grids.len() < self.group {
                match self.search.advance(budget) {
                    Progress::Solution(grid) => grids.push(grid),
                    Progress::Done => break,
                    Progress::Paused => return false,
                }
            }
            true
        });
        match stop {
            Stop::Paused if grids.is_empty() => Ok(None),
            // To end quietly would say that there are no more.
            Stop::Spent if grids.is_empty() => Err(Error::new(
                ErrorCode::GaveUp,
                "The budget ran out before every solution was found.",
            )),
            _ => {
                self.group = GROUP.min(2 * self.group);
                Ok(Some(text(&json(&grids))))
            }
        }
    }
}

pub(super) struct TraceTask(pub Trace);

impl Task for TraceTask {
    fn run(&mut self, _: &mut Meter, _: &mut Deadline) -> Outcome {
        Ok(Some(text(&json(&self.0.by_ref().take(GROUP).collect::<Vec<_>>()))))
    }
}
