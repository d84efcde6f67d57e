//! All that an engine or an analysis knows of a puzzle's rules: units and a few kinds of constraint.
//!
//! A *unit* is a group of cells that holds every digit once. A cell's *peers* are the cells that
//! cannot hold the same digit. A *clue* is what a person sees of some constraints: one cage, one
//! thermometer, or a rule over the whole board.
#![cfg_attr(not(feature = "full"), allow(dead_code, unused_imports, reason = "boxes need few"))]

mod automaton;
mod clue;
mod kind;
mod layout;
mod relation;
mod sum;
mod unit;

#[cfg_attr(not(test), allow(unused_imports, reason = "no rule of the table needs one yet"))]
pub(crate) use automaton::Automaton;
pub(crate) use clue::{Clue, ClueWords};
pub(crate) use kind::{Constraint, Kind};
pub(crate) use layout::Layout;
pub(crate) use relation::Relation;
pub(crate) use sum::Sum;
pub(crate) use unit::{Unit, UnitKind};
