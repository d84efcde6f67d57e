//! The general engine: every size and rule, its worst cases, and rules that make no sense.
#![cfg(feature = "full")]

mod bad_rules;
mod clues;
#[path = "../common/mod.rs"]
mod common;
mod counts;
mod oracle;
mod published;
mod random_rules;
mod worst_cases;
mod wrong_verdicts;

/// The digits of a grid string.
const DIGITS: &str = "123456789ABCDEFGHIJKLMNOP";
