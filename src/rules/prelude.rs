//! What the file of a rule is written with.

#[cfg(test)]
pub(super) use super::checker::{Checker, differ, total};
pub(super) use super::clue::Clue;
pub(super) use super::clue_rule::{ClueRule, Numbers, Value, each_once};
pub(super) use super::demands::{DOTS, bit, tally, third, weighted};
pub(super) use super::draft::Draft;
pub(super) use super::filters::*;
pub(super) use super::form::Form;
pub(super) use super::group::{Group, check_count};
pub(super) use super::json::{Json, named};
pub(super) use super::looks::*;
pub(super) use super::rule::Rule;
pub(super) use super::sketch::{Shape, Sketch};
pub(super) use crate::constraint::{Automaton, Count, Kind, Origin, Unit, UnitKind, Wording};
pub(super) use crate::error::Error;
pub(super) use crate::grid::{BoardShape, Cell, bits};
