//! The techniques that are patterns, a family a file. Chains have a module of their own.

pub(super) mod aligned;
pub(super) mod cages;
pub(super) mod clues;
mod combinations;
mod deadly;
pub(super) mod empty_rectangle;
pub(super) mod fish;
pub(super) mod grave;
pub(super) mod locked;
pub(super) mod loops;
mod prelude;
pub(super) mod singles;
pub(super) mod subsets;
mod sums;
pub(super) mod trial;
pub(super) mod wings;
