//! Deals out the caller's budget in slices of time.

use super::host::Deadline;
use crate::Budget;

/// The nodes between two looks at the clock.
const STRIDE: u64 = 128;

/// Why metered work stopped.
#[derive(PartialEq)]
pub(super) enum Stop {
    Finished,
    /// The caller's budget is used up.
    Spent,
    /// The slice is over, and the work can go on in the next.
    Paused,
}

pub(super) struct Meter {
    whole: Budget,
    left: Budget,
}

impl Meter {
    pub fn new(budget: Budget) -> Meter {
        Meter { whole: budget, left: budget }
    }

    pub fn whole(&self) -> Budget {
        self.whole
    }

    pub fn nodes(&self) -> u64 {
        self.whole.left() - self.left.left()
    }

    /// Calls `advance`, which returns whether the work is finished, until there is cause to stop.
    pub fn run(
        &mut self,
        deadline: &mut Deadline,
        advance: &mut dyn FnMut(&mut Budget) -> bool,
    ) -> Stop {
        loop {
            if self.left.lend(STRIDE, &mut *advance) {
                return Stop::Finished;
            } else if self.left.left() == 0 {
                return Stop::Spent;
            } else if deadline.has_passed() {
                return Stop::Paused;
            }
        }
    }
}
