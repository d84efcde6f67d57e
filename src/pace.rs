//! Long work that can pause and go on.
//!
//! Diagnosis, hints, ratings and the generator are `async` functions of a [`Pace`], so that the
//! compiler keeps their place. They wait for nothing but their next slice, and need no runtime.

use crate::error::{Error, ErrorCode};
use crate::solve::{Budget, Count};
use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Two accounts in nodes. The budget decides the result; the slice decides only when to pause.
pub(crate) struct Pace {
    budget: Cell<u64>,
    slice: Cell<u64>,
}

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;

impl From<Spent> for Error {
    fn from(_: Spent) -> Error {
        Error::new(ErrorCode::GaveUp, phrase!("budget-ran-out"))
    }
}

impl Pace {
    fn new(budget: Budget) -> Pace {
        Pace { budget: Cell::new(budget.left()), slice: Cell::new(0) }
    }

    /// Does all of `work` at once.
    pub fn finish<T>(budget: &mut Budget, work: impl AsyncFnOnce(&Pace) -> T) -> T {
        let pace = Pace::new(*budget);
        let mut work = pin!(work(&pace));
        loop {
            if let Some(result) = pace.run(work.as_mut(), u64::MAX) {
                *budget = Budget::new(pace.left());
                return result;
            }
        }
    }

    fn run<T>(&self, work: Pin<&mut (impl Future<Output = T> + ?Sized)>, nodes: u64) -> Option<T> {
        self.slice.set(nodes.max(1));
        match work.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// The nodes that are left in the budget.
    pub fn left(&self) -> u64 {
        self.budget.get()
    }

    /// Takes `nodes` from the budget. If it has fewer, that empties it and fails.
    pub fn pay(&self, nodes: u64) -> Result<(), Spent> {
        let left = self.left().checked_sub(nodes);
        self.budget.set(left.unwrap_or(0));
        left.map(drop).ok_or(Spent)
    }

    /// Counts work that took about as long as `nodes`. False once that has used the slice up.
    pub fn tally(&self, nodes: u64) -> bool {
        self.slice.set(self.slice.get().saturating_sub(nodes));
        self.slice.get() > 0
    }

    /// Counts such work, and pauses if the slice is used up.
    pub fn worked(&self, nodes: u64) -> impl Future<Output = ()> {
        self.tally(nodes);
        poll_fn(|_| if self.slice.get() > 0 { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Deals out up to `nodes` to `advance`, until that says it has finished. The budget is not
    /// touched.
    pub async fn deal(&self, mut nodes: u64, advance: &mut dyn FnMut(&mut Budget) -> bool) {
        loop {
            let dealt = nodes.min(self.slice.get());
            let mut share = Budget::new(dealt);
            let has_finished = advance(&mut share);
            nodes -= dealt - share.left();
            self.worked(dealt - share.left()).await;
            if has_finished || nodes == 0 {
                return;
            }
        }
    }

    /// The same, at the cost of the budget.
    pub async fn lend(&self, nodes: u64, advance: &mut dyn FnMut(&mut Budget) -> bool) {
        let mut paying = |share: &mut Budget| {
            let before = share.left();
            let has_finished = advance(share);
            self.budget.set(self.left() - (before - share.left()));
            has_finished
        };
        self.deal(nodes.min(self.left()), &mut paying).await;
    }
}

/// Whether a count up to `limit` has come to its end.
pub(crate) fn is_settled(count: Count, limit: u64) -> bool {
    count.exact || count.count == limit
}

/// Work under way. Its result, and what it takes from the budget, are the same for any slicing.
pub(crate) struct Paced<T> {
    whole: Budget,
    pace: Rc<Pace>,
    work: Pin<Box<dyn Future<Output = T>>>,
}

#[cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "only a browser needs slices"))]
impl<T> Paced<T> {
    pub fn new(budget: Budget, work: impl AsyncFnOnce(&Pace) -> T + 'static) -> Paced<T> {
        let pace = Rc::new(Pace::new(budget));
        let shared = Rc::clone(&pace);
        Paced { whole: budget, pace, work: Box::pin(async move { work(&shared).await }) }
    }

    /// Works for about the time of `nodes`. Call it again until it gives the result, and no more.
    pub fn advance(&mut self, nodes: u64) -> Option<T> {
        self.pace.run(self.work.as_mut(), nodes)
    }

    /// The nodes taken from the budget so far.
    pub fn nodes(&self) -> u64 {
        self.whole.left() - self.pace.left()
    }
}

#[cfg(test)]
pub(crate) mod testing {
    use crate::pace::{Pace, Paced};
    use crate::solve::Budget;
    use std::fmt::Debug;

    /// Asserts that slices of any length give the result, and take the nodes, that one long run
    /// does. Returns that result and the number of the shortest slices.
    pub fn in_any_slices<T: PartialEq + Debug>(
        budget: Budget,
        work: impl AsyncFnOnce(&Pace) -> T + Clone + 'static,
    ) -> (T, usize) {
        let mut rest = budget;
        let whole = Pace::finish(&mut rest, work.clone());
        let slices = |strides: &[u64]| {
            let mut paced = Paced::new(budget, work.clone());
            let mut results = strides.iter().cycle().map(|&nodes| paced.advance(nodes)).zip(1..);
            let (result, slices) = results.find(|(result, _)| result.is_some()).unwrap();
            assert_eq!(result.as_ref(), Some(&whole), "{strides:?}");
            assert_eq!(paced.nodes(), budget.left() - rest.left(), "{strides:?}");
            slices
        };
        slices(&[7, 300, 0, 2048, 31]);
        let shortest = slices(&[1]);
        (whole, shortest)
    }
}
