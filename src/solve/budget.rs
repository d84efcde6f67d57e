//! A limit on work.

/// How many search nodes may still be visited.
///
/// Work is limited by a count and never by a clock, so that answers repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u64);

impl Budget {
    /// A budget of `nodes` search nodes.
    pub const fn new(nodes: u64) -> Budget {
        Budget(nodes)
    }

    /// More nodes than any search will live to visit.
    pub const fn unlimited() -> Budget {
        Budget(u64::MAX)
    }

    /// The nodes that are left.
    pub const fn left(self) -> u64 {
        self.0
    }

    /// Pays for one node, if one is left.
    #[inline]
    pub(crate) fn spend(&mut self) -> bool {
        let paid = self.0 > 0;
        self.0 -= u64::from(paid);
        paid
    }

    /// Lets `work` spend at most `nodes` of this budget.
    #[inline(always)]
    pub(crate) fn lend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Budget) -> T) -> T {
        let lent = self.0.min(nodes);
        let mut share = Budget(lent);
        let result = work(&mut share);
        self.0 -= lent - share.0;
        result
    }
}
