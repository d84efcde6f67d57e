//! Turns work into budget nodes, so that a node takes about the same time on every size.

use crate::solve::budget::Budget;

/// The work in one node, a microsecond or two. The unit of work is the removal of a candidate.
pub(super) const WORK_PER_NODE: usize = 128;

/// The nodes that the last step cost beyond the one that it paid in advance.
#[derive(Default)]
pub(super) struct Meter {
    owed: usize,
}

impl Meter {
    /// Pays what is owed and a node for the next step. False if the budget ends first.
    pub fn settle(&mut self, budget: &mut Budget) -> bool {
        while budget.spend() {
            if self.owed == 0 {
                return true;
            }
            self.owed -= 1;
        }
        false
    }

    pub fn charge(&mut self, work: usize) {
        self.owed += work / WORK_PER_NODE;
    }
}
