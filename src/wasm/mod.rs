//! The JavaScript boundary: converts values for `jobs`, and holds no Sudoku logic.
//!
//! No build has an import or export that the full one lacks, so that its glue serves them all.
//! `www/lib/runtime` is the only caller.

mod answer;
mod host;
mod job;
mod lists;
mod part;
#[cfg(feature = "full")]
mod publish;
#[cfg(feature = "full")]
mod recipe;
mod tasks;
mod values;
