//! The digits along an arrow add up to the digit in its circle.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "arrow",
    form: Form::Line,
    least: 2,
    wording: Wording { name: || phrase!("rule-arrow"), meaning: || phrase!("rule-arrow-meaning") },
    constrain: |clue, draft| draft.same_totals(&[&clue.cells[..1], &clue.cells[1..]]),
    draw: |clue, sketch| {
        sketch.arrow(&clue.cells, "soft");
        sketch.ring(clue.cells[0], "soft");
    },
    iss: "Arrow",
    fpuzzles: "arrow",
    talk: "arrow circle circled sum add total along attached bulb constitute",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits[0] == total(&it.digits[1..])),
    ..ClueRule::USUAL
};
