//! What nearly every technique needs.

pub(super) use crate::grid::{Cell, Digit, DigitSet};
pub(super) use crate::logic::board::Board;
pub(super) use crate::logic::cells::{Cells, NARROW, ones};
pub(super) use crate::logic::deduction::{Choice, Deduction};
pub(super) use crate::logic::name::{Name, name};
pub(super) use crate::logic::proof::Proof;
pub(super) use crate::logic::seeker::{Flow, GO_ON, Seeker, Simplest};
pub(super) use crate::logic::step::{Candidate, Role};
pub(super) use crate::words::Phrase;
