//! Finds grids: cell-shaped patches are seeds, and a lattice of crossings grows from each.

pub mod candidates;
mod lattice;
pub mod line;
pub mod mesh;
mod patches;
mod seeds;
