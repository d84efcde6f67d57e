//! An exact count, or a share of one, as a task.

use super::meter::{Meter, More, Task};
use crate::count::exact;
use crate::count::tally::{SAFE, Share, Tally, Total};
use crate::error::Error;
use crate::pace::Paced;
use crate::puzzle::Puzzle;
use crate::solve::Budget;
use std::rc::Rc;

pub(crate) struct TotalTask {
    work: Paced<Result<Total, Error>>,
    tally: Rc<Tally>,
}

impl TotalTask {
    /// The largest `limit` stands for none.
    pub fn new(puzzle: Puzzle, share: Share, limit: u64, budget: Budget) -> TotalTask {
        let tally = Rc::new(Tally::up_to(if limit == u64::MAX { u128::MAX } else { limit.into() }));
        let own = Rc::clone(&tally);
        let work =
            Paced::new(budget, async move |pace| exact::paced(&puzzle, share, &own, pace).await);
        TotalTask { work, tally }
    }
}

impl Task for TotalTask {
    type Output = Total;

    fn run(&mut self, meter: &mut Meter, more: More) -> Result<Option<Total>, Error> {
        let result = self.work.run(meter, more);
        meter.found = self.tally.so_far().min(SAFE) as u64;
        result
    }
}
