//! Digits that stand twice where a rule forbids it.

use crate::{Cell, Digit, DigitSet, Grid, Layout};
use serde::Serialize;

/// One digit, given more than once in one unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clash {
    /// The digit.
    pub digit: Digit,
    /// The cells that hold it, two or more.
    pub cells: Vec<Cell>,
    /// Where: `row 4`, `box 2`, `cage 7` and the like, or the rule `anti-knight` or `anti-king`.
    pub unit: String,
}

pub(super) fn find(givens: &Grid, layout: &Layout) -> Vec<Clash> {
    let mut clashes = Vec::new();
    let mut check = |group: &[Cell], name: &dyn Fn() -> String| {
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in group.iter().filter_map(|&cell| givens.get(cell)).map(DigitSet::only) {
            (seen, repeated) = (seen | digit, repeated | seen & digit);
        }
        for digit in repeated.iter() {
            let cells = group.iter().copied().filter(|&cell| givens.get(cell) == Some(digit));
            clashes.push(Clash { digit, cells: cells.collect(), unit: name() });
        }
    };
    for unit in &layout.units {
        check(&unit.cells, &|| unit.name());
    }
    for (number, cage) in layout.cages.iter().enumerate() {
        check(&cage.cells, &|| format!("cage {}", number + 1));
    }
    for &(a, b, rule) in &layout.apart {
        check(&[a, b], &|| rule.into());
    }
    clashes
}
