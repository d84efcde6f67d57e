//! All that an engine or an analysis knows of a puzzle's rules: units and a few kinds of constraint.
//!
//! A *unit* is a group of cells that holds every digit once. A cell's *peers* are the cells that
//! cannot hold the same digit. A *clue* is what a person sees of some constraints: one cage, one
//! thermometer, or a rule over the whole board.
#![cfg_attr(not(feature = "full"), allow(dead_code, unused_imports, reason = "boxes need few"))]

mod automaton;
mod combinations;
mod counts;
mod equation;
mod kind;
mod layout;
mod origin;
mod peers;
mod relation;
mod sum;
mod unit;

pub(crate) use automaton::Automaton;
pub(crate) use combinations::{Combinations, each_combination, small_sets};
pub(crate) use counts::{Count, Counts};
pub(crate) use equation::Equation;
pub(crate) use kind::{Constraint, Filter, Kind};
pub(crate) use layout::Layout;
pub(crate) use origin::{ClueWords, Origin, Wording};
pub(crate) use peers::Peers;
pub(crate) use relation::Relation;
pub(crate) use sum::Sum;
pub(crate) use unit::{Unit, UnitKind};
