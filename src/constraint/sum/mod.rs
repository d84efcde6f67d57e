//! Digits, some added and the rest subtracted, that come to a total.

mod listing;
mod reach;
mod terms;

/// It has at most [`terms::MOST_TERMS`] cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sum {
    /// How many of the cells, from the first, are added.
    pub added: usize,
    pub total: i32,
    /// Whether all are added and must differ, as in a cage.
    pub distinct: bool,
}

impl Sum {
    pub fn narrow(&self, digits: &mut [u32], work: &mut usize) -> Option<u32> {
        if self.distinct
            && let Ok(certain) = listing::narrow(digits, self.total, work)
        {
            return certain;
        }
        reach::narrow(digits, self.added, self.total).then_some(0)
    }
}
