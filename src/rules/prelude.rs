//! What the file of a rule is written with.

pub(super) use super::draft::Draft;
pub(super) use super::fpuzzles::{Entry, Reading};
pub(super) use super::group::{Group, check_count};
pub(super) use super::json::{Json, named};
pub(super) use super::rule::Rule;
pub(super) use super::sketch::{Shape, Sketch};
pub(super) use crate::constraint::{Clue, ClueWords, Kind, Unit, UnitKind};
pub(super) use crate::error::Error;
pub(super) use crate::grid::{BoardShape, Cell};
