//! A count under way, and how it is shared between threads.

use serde::ser::{Serialize, SerializeMap, Serializer};
use std::cell::Cell;
use std::fmt;

/// The last whole number that a float holds with all before it and the next.
pub(crate) const SAFE: u128 = (1 << 53) - 1;

/// A number of solutions that may be too large for a [`Count`](crate::Count).
///
/// In JSON it has the shape of one. Many readers of JSON round a number past 2⁵³, so there `count`
/// stops at 2⁵³ − 1 and is not `exact`, and `total` has an exact count's digits as a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Total {
    /// The solutions counted.
    pub count: u128,
    /// Whether there are no others.
    pub exact: bool,
}

impl Total {
    /// The count of a puzzle, from those of all its shares.
    #[cfg(any(feature = "cli", all(test, feature = "full")))]
    pub(crate) fn of_shares(shares: &[Total], limit: u128) -> Total {
        let sum = shares.iter().fold(0u128, |sum, share| sum.saturating_add(share.count));
        Total { count: sum.min(limit), exact: sum < limit && shares.iter().all(|it| it.exact) }
    }
}

impl Serialize for Total {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("count", &(self.count.min(SAFE) as u64))?;
        map.serialize_entry("exact", &(self.exact && self.count <= SAFE))?;
        if self.exact && self.count > SAFE {
            map.serialize_entry("total", &self.count.to_string())?;
        }
        map.end()
    }
}

/// The count, with a `+` unless it is exact.
impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.count, if self.exact { "" } else { "+" })
    }
}

/// The solutions counted so far. Whoever runs the count in slices reads its progress here.
pub(crate) struct Tally {
    pub limit: u128,
    counted: Cell<u128>,
    /// What an earlier way of counting had found, before this one began again from 0.
    at_least: Cell<u128>,
}

impl Tally {
    pub fn up_to(limit: u128) -> Tally {
        Tally { limit, counted: Cell::new(0), at_least: Cell::new(0) }
    }

    pub fn add(&self, solutions: u128) {
        self.counted.set(self.counted.get().saturating_add(solutions));
    }

    pub fn begin_again(&self) {
        self.at_least.set(self.counted.take());
    }

    pub fn is_full(&self) -> bool {
        self.counted.get() >= self.limit
    }

    pub fn so_far(&self) -> u128 {
        self.counted.get().max(self.at_least.get()).min(self.limit)
    }

    pub fn total(&self, has_ended: bool) -> Total {
        Total { count: self.so_far(), exact: has_ended && !self.is_full() }
    }
}

/// One of so many disjoint sets of solutions, which together are all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Share {
    pub number: usize,
    pub of: usize,
}

impl Share {
    pub const WHOLE: Share = Share { number: 0, of: 1 };

    /// Neighbouring pieces of work cost about the same, so they are dealt out in turn.
    pub fn has(self, piece: usize) -> bool {
        piece % self.of == self.number
    }
}
