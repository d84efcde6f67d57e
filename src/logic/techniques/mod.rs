//! The techniques that are patterns, a family a file. Chains have a module of their own.

pub(super) mod aligned;
pub(super) mod big_fish;
pub(super) mod cages;
pub(super) mod clues;
pub(super) mod colours;
mod combinations;
mod deadly;
pub(super) mod duals;
pub(super) mod empty_rectangle;
pub(super) mod fish;
pub(super) mod grave;
pub(super) mod locked;
pub(super) mod loops;
mod prelude;
pub(super) mod rectangles;
pub(super) mod remote_pair;
pub(super) mod sets;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
mod sums;
pub(super) mod templates;
pub(super) mod trial;
pub(super) mod wings;
