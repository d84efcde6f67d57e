//! Work that runs in slices, so that it can report progress and be stopped.

use crate::error::Error;
use crate::solve::Budget;

/// The nodes between two questions whether the slice may go on.
const STRIDE: u64 = 128;

/// Says whether the slice may go on. It decides when work pauses, and never what the result is.
pub(crate) type More<'a> = &'a mut dyn FnMut() -> bool;

/// Work that can pause.
pub(crate) trait Task {
    type Output;

    /// The result, or `None` if the slice ended first.
    fn run(&mut self, meter: &mut Meter, more: More) -> Result<Option<Self::Output>, Error>;
}

/// Why metered work stopped.
#[derive(PartialEq)]
pub(crate) enum Stop {
    Finished,
    /// The caller's budget is used up.
    Spent,
    /// The slice is over, and the work can go on in the next.
    Paused,
}

/// Deals out the caller's budget, and keeps count of the progress.
pub(crate) struct Meter {
    left: Budget,
    /// The search nodes visited so far.
    pub nodes: u64,
    /// The solutions counted so far.
    #[cfg_attr(not(feature = "wasm"), expect(dead_code, reason = "only JavaScript asks"))]
    pub found: u64,
}

impl Meter {
    pub fn new(budget: Budget) -> Meter {
        Meter { left: budget, nodes: 0, found: 0 }
    }

    /// Calls `advance`, which returns whether the work is finished, until there is cause to stop.
    pub fn run(&mut self, more: More, advance: &mut dyn FnMut(&mut Budget) -> bool) -> Stop {
        loop {
            let before = self.left.left();
            let is_finished = self.left.lend(STRIDE, &mut *advance);
            self.nodes += before - self.left.left();
            if is_finished {
                return Stop::Finished;
            } else if self.left.left() == 0 {
                return Stop::Spent;
            } else if !more() {
                return Stop::Paused;
            }
        }
    }
}
