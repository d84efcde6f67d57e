//! The tasks that search past the verdict: counts, solutions and traces.

use super::meter::{Meter, More, Stop, Task};
use crate::error::{Error, ErrorCode};
use crate::grid::Grid;
use crate::solve::{Count, Progress, Search, SearchEvent, Trace};

pub(crate) struct CountTask {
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
    type Output = Count;

    fn run(&mut self, meter: &mut Meter, more: More) -> Result<Option<Count>, Error> {
        let stop = meter.run(more, &mut |budget| {
            self.so_far = self.search.count(self.limit, budget);
            self.so_far.exact || self.so_far.count == self.limit
        });
        meter.found = self.so_far.count;
        Ok((stop != Stop::Paused).then_some(self.so_far))
    }
}

/// The most items in one result of a task that has many. An empty list ends them.
const GROUP: usize = 256;

pub(crate) struct SolutionsTask {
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
    type Output = Vec<Grid>;

    fn run(&mut self, meter: &mut Meter, more: More) -> Result<Option<Vec<Grid>>, Error> {
        let mut grids = Vec::new();
        let stop = meter.run(more, &mut |budget| {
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
            Stop::Spent if grids.is_empty() => {
                Err(Error::new(ErrorCode::GaveUp, phrase!("solutions-left-unfound")))
            }
            _ => {
                self.group = GROUP.min(2 * self.group);
                Ok(Some(grids))
            }
        }
    }
}

pub(crate) struct TraceTask(pub Trace);

impl Task for TraceTask {
    type Output = Vec<SearchEvent>;

    fn run(&mut self, _: &mut Meter, _: More) -> Result<Option<Self::Output>, Error> {
        Ok(Some(self.0.by_ref().take(GROUP).collect()))
    }
}
