//! An inequality sign opens towards the greater digit.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "greaterThan",
    form: Form::Edge,
    wording: Wording {
        name: || phrase!("rule-greater-than"),
        meaning: || phrase!("rule-greater-than-meaning"),
    },
    constrain: |clue, draft| draft.chain(&clue.cells, &|a, b| a > b),
    draw: |clue, sketch| sketch.chevron([clue.cells[0], clue.cells[1]], 56, true),
    iss: "GreaterThan",
    talk: "inequality sign greater less than smaller larger point",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits[0] > it.digits[1]),
    ..ClueRule::USUAL
};
