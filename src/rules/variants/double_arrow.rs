//! The digits along a double arrow add up to its two circles together.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "doubleArrow",
    form: Form::Line,
    least: 3,
    wording: Wording {
        name: || phrase!("rule-double-arrow"),
        meaning: || phrase!("rule-double-arrow-meaning"),
    },
    constrain: |clue, draft| {
        let (cells, last) = (&clue.cells, clue.cells.len() - 1);
        draft.same_totals(&[&[cells[0], cells[last]], &cells[1..last]]);
    },
    draw: |clue, sketch| sketch.dumbbell(&clue.cells, RED),
    iss: "DoubleArrow",
    fpuzzles: "doublearrow",
    talk: "double arrow line circle circled sum add total between two end along",
    #[cfg(test)]
    checker: Checker::of(|it| {
        total(it.digits) == 2 * (it.digits[0] + it.digits[it.digits.len() - 1])
    }),
    ..ClueRule::USUAL
};
