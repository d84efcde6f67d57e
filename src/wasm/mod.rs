//! The JavaScript boundary: converts values for `jobs`, and holds no Sudoku logic.
//!
//! Every build has the same imports and exports, so that one piece of glue serves them all.
//! `www/lib/runtime` is the only caller.

mod answer;
mod host;
mod job;
mod lists;
mod part;
mod tasks;
mod values;
