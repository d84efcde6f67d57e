//! Bytes to puzzles and back.
//!
//! `reader` cuts bytes into lines. `scan` offers each line to the table in `formats`, and gathers
//! what no format claims as `rows`. `found` collects the records, and joins to a puzzle what
//! belongs to it.
//!
//! A reader accounts for all its input: each line, key and field is used, known to be harmless,
//! or reported.

mod address;
mod alphabet;
mod cells;
mod code;
mod columns;
pub(crate) mod encoding;
pub(crate) mod fault;
#[cfg(any(feature = "cli", all(feature = "wasm", feature = "full")))]
pub(crate) mod fields;
mod format;
mod formats;
mod found;
mod line;
mod lz;
mod overlapping;
mod plain;
mod reader;
mod records;
mod regions;
mod rows;
mod rule_words;
mod runs;
mod scan;
mod setting;
#[cfg(any(feature = "wasm", test))]
pub(crate) mod simple;
pub(crate) mod start_lines;
mod token;
mod tree;
mod write;

pub use format::Style;
pub use formats::format;
pub use reader::{Reader, parse, parse_one};
pub use records::Records;
