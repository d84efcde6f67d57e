//! The `sudoku` program, run as a person or a script would run it.
#![cfg(feature = "cli")]

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod languages;
mod pictures;
mod publishing;
mod released;
mod run;
