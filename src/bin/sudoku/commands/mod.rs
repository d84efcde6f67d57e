//! One file for each command, or family of commands.

pub mod book;
pub mod convert;
pub mod count;
pub mod diagnose;
pub mod draw;
pub mod generate;
pub mod judge;
pub mod scan;
mod shared;
pub mod solve;
pub mod table;
pub mod teach;
