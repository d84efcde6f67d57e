//! What a technique finds.

use super::name::Name;
use super::step::Candidate;
use crate::grid::{Cell, Digit};

/// A rating in tenths of a point.
pub(super) type Tenths = u8;

/// A set of candidates of which exactly one is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    /// The digits of a cell.
    Cell(Cell),
    /// The places of a digit in a unit.
    Unit(usize, Digit),
}

/// The bare result of a step.
#[derive(Clone, Default)]
pub(super) struct Deduction {
    /// Where it has none, the seeker puts in the name from the ladder.
    pub name: Option<Name>,
    /// What the technique adds to its rating on the ladder, until the seeker adds that.
    pub rating: Tenths,
    pub placement: Option<Candidate>,
    /// Further placements. They stand apart so that a single needs no allocation.
    pub also_placed: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
}

impl Deduction {
    pub fn placing(cell: Cell, digit: Digit) -> Deduction {
        Deduction { placement: Some(Candidate { cell, digit }), ..Deduction::default() }
    }

    pub fn removing(eliminations: Vec<Candidate>) -> Deduction {
        Deduction { eliminations, ..Deduction::default() }
    }

    pub fn placements(&self) -> impl Iterator<Item = Candidate> {
        self.placement.into_iter().chain(self.also_placed.iter().copied())
    }

    pub fn named(self, name: Name) -> Deduction {
        Deduction { name: Some(name), ..self }
    }

    pub fn technique(&self) -> Name {
        self.name.unwrap_or(Name::NONE)
    }

    pub fn plus(self, tenths: Tenths) -> Deduction {
        Deduction { rating: self.rating + tenths, ..self }
    }
}
