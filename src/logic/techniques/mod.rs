//! The techniques that are patterns, a family a file. Chains have a module of their own.

pub(super) mod aligned;
pub(super) mod cages;
mod combinations;
mod deadly;
pub(super) mod empty_rectangle;
pub(super) mod fish;
pub(super) mod grave;
pub(super) mod locked;
pub(super) mod loops;
pub(super) mod singles;
pub(super) mod subsets;
mod sums;
pub(super) mod trial;
pub(super) mod wings;

/// What nearly every technique needs.
mod prelude {
    pub(super) use crate::logic::board::Board;
    pub(super) use crate::logic::cells::{Cells, ones};
    pub(super) use crate::logic::deduction::{Choice, Deduction, Flow, GO_ON, Seeker};
    pub(super) use crate::logic::proof::Proof;
    pub(super) use crate::{Candidate, Cell, Digit, DigitSet, Role};
}
