//! Two ways to search the same puzzle by turns, since each has traps that the other walks past.

use super::strategy::Strategy;
use crate::grid::Grid;
use crate::probe::{Path, reached, unless_hurried};
use crate::solve::answer::Progress;

type Start = Box<dyn FnOnce() -> Box<dyn Strategy> + Send + Sync>;

/// The first to end has reported every solution. A second solution ends the race too: whichever
/// found it goes on alone, so that only two are ever kept to be passed over.
pub(super) struct Race {
    first: Box<dyn Strategy>,
    second: Option<Box<dyn Strategy>>,
    start: Option<Start>,
    /// What the first may do before the second's next turn.
    lead: i64,
    /// What a unit of each one's work counts for.
    rates: [i64; 2],
    reported: Vec<Grid>,
    work: usize,
}

impl Race {
    /// The second joins once the first has done `head_start`. From then on they share the work as
    /// `shares` say.
    pub fn new(
        first: Box<dyn Strategy>,
        (head_start, shares): (i64, [i64; 2]),
        start: Start,
    ) -> Race {
        let rates = unless_hurried([shares[1], shares[0]], [1, 1]);
        let lead = unless_hurried(head_start, 1500) * rates[0];
        Race { first, second: None, start: Some(start), lead, rates, reported: Vec::new(), work: 0 }
    }
}

impl Strategy for Race {
    fn step(&mut self) -> Option<Progress> {
        if let Some(start) = self.start.take_if(|_| self.lead < 0) {
            self.second = Some(start());
        }
        let second = self.second.as_mut().filter(|_| self.lead < 0);
        let is_second = second.is_some();
        let runner = second.unwrap_or(&mut self.first);
        let (progress, work) = (runner.step(), runner.take_work());
        self.work += work;
        let rate = if is_second { self.rates[1] } else { -self.rates[0] };
        self.lead = self.lead.saturating_add(rate * (work as i64 + 1));
        match &progress {
            Some(Progress::Solution(grid)) if self.reported.contains(grid) => {
                reached(Path::RivalsSolution);
                return None;
            }
            Some(Progress::Solution(grid)) if self.reported.len() < 2 => {
                self.reported.push(grid.clone());
                if self.reported.len() < 2 {
                    return progress;
                }
            }
            Some(Progress::Done) => {}
            _ => return progress,
        }
        self.start = None;
        if let Some(second) = self.second.take().filter(|_| is_second) {
            reached(Path::SecondWins);
            self.first = second;
        }
        progress
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }
}
