//! Givens that break a unit or a clue by themselves. To find them takes no search.

use super::diagnosis::{BrokenClue, Clash};
use crate::constraint::{Constraint, Kind, Layout};
use crate::grid::{Cell, DigitSet, Grid};
use crate::words::Phrase;

/// The repeats in units, then in clues, then under rules over the whole board.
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
        check(&unit.cells, false, &|| unit.phrase());
    }
    // Without `full` there are no constraints, and saying so keeps their code out of the build.
    if !cfg!(feature = "full") {
        return clashes;
    }
    for is_under_rule in [false, true] {
        for it in layout.constraints.iter().filter(|it| it.keeps_apart()) {
            if layout.clues[it.clue].cells.is_empty() == is_under_rule {
                check(&it.cells, is_under_rule, &|| layout.words(it.clue).name);
            }
        }
    }
    clashes
}

/// The other constraints that the givens break.
pub(super) fn broken_clues(givens: &Grid, layout: &Layout) -> Vec<BrokenClue> {
    let broken = |constraint: &Constraint| {
        let cells = culprits(constraint, givens, layout.size)?;
        let clue_phrase = layout.words(constraint.clue).title;
        Some(BrokenClue { clue: clue_phrase.english(), clue_phrase, cells })
    };
    if !cfg!(feature = "full") {
        return Vec::new();
    }
    layout
        .constraints
        .iter()
        .filter(|it| matches!(it.kind, Kind::Combination(_)) || !it.keeps_apart())
        .filter_map(broken)
        .collect()
}

/// Givens with which `constraint` cannot hold, though it can without any one of them.
fn culprits(constraint: &Constraint, givens: &Grid, size: usize) -> Option<Vec<Cell>> {
    let fails_with = |kept: &[Cell]| {
        let given = |cell: &Cell| givens.get(*cell).filter(|_| kept.contains(cell));
        let options = |cell| given(cell).map_or(DigitSet::all(size), DigitSet::only);
        !constraint.narrow(&mut Vec::from_iter(constraint.cells.iter().map(options)))
    };
    let mut kept = constraint.cells.clone();
    kept.retain(|&cell| givens.get(cell).is_some());
    if !fails_with(&kept) {
        return None;
    }
    for at in (0..kept.len()).rev() {
        let cell = kept.remove(at);
        if !fails_with(&kept) {
            kept.insert(at, cell);
        }
    }
    (!kept.is_empty()).then_some(kept)
}
