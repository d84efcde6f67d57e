//! Any relation between two digits, as a table.

use crate::grid::bits;
use std::sync::Arc;

/// Per digit, the digits that may follow it. Copies share the table.
#[derive(Clone, Debug)]
pub(crate) struct Relation(Arc<[u32]>);

impl Relation {
    /// `holds` takes two digits from 1 to `size`.
    pub fn new(size: usize, holds: &dyn Fn(i32, i32) -> bool) -> Relation {
        let digits = || 1..size as i32 + 1;
        let followers = |a| digits().rev().fold(0, |set, b| set << 1 | u32::from(holds(a, b)));
        Relation(digits().map(followers).collect())
    }

    /// Per digit, the digits that may follow it.
    pub fn followers(&self) -> &[u32] {
        &self.0
    }

    /// Keeps the digits that are on some way from the first cell to the last. False if none is.
    pub(super) fn narrow(&self, digits: &mut [u32]) -> bool {
        for at in 1..digits.len() {
            digits[at] &= bits(digits[at - 1]).fold(0, |set, digit| set | self.0[digit]);
        }
        for at in (1..digits.len()).rev() {
            let leading_on = bits(digits[at - 1]).filter(|&digit| self.0[digit] & digits[at] != 0);
            digits[at - 1] = leading_on.fold(0, |set, digit| set | 1 << digit);
        }
        !digits.contains(&0)
    }
}
