//! Digits that stand twice where a rule forbids it.

use super::diagnosis::Clash;
use crate::grid::{Cell, DigitSet, Grid, Layout};
use crate::words::Phrase;

pub(super) fn find(givens: &Grid, layout: &Layout) -> Vec<Clash> {
    let mut clashes = Vec::new();
    let mut check = |group: &[Cell], is_under_rule, name: &dyn Fn() -> Phrase| {
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in group.iter().filter_map(|&cell| givens.get(cell)).map(DigitSet::only) {
            (seen, repeated) = (seen | digit, repeated | seen & digit);
        }
        for digit in repeated.iter() {
            let cells = group.iter().copied().filter(|&cell| givens.get(cell) == Some(digit));
            let (cells, unit_phrase) = (cells.collect(), name());
            let unit = unit_phrase.english();
            clashes.push(Clash { digit, cells, unit, unit_phrase, is_under_rule });
        }
    };
    for unit in &layout.units {
        check(&unit.cells, false, &|| unit.name().into());
    }
    for (number, cage) in layout.cages.iter().enumerate() {
        check(&cage.cells, false, &|| format!("cage {}", number + 1).into());
    }
    for &(a, b, rule) in &layout.apart {
        check(&[a, b], true, &|| rule.into());
    }
    clashes
}
