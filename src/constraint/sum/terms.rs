//! The limit on a sum, which lets its filters work on the stack.

/// The most cells in one sum: a cage as large as a unit.
pub(super) const MOST_TERMS: usize = 25;
