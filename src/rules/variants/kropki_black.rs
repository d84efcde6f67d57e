//! Of the digits beside a black dot, one is twice the other.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "kropkiBlack",
    form: Form::Edge,
    wording: Wording {
        name: || phrase!("rule-kropki-black"),
        meaning: || phrase!("rule-kropki-black-meaning"),
    },
    constrain: |clue, draft| draft.chain(&clue.cells, &|a, b| a == 2 * b || b == 2 * a),
    draw: |clue, sketch| sketch.dot(&clue.cells, true, None),
    iss: "BlackDot",
    fpuzzles: "ratio",
    talk: "black ratio double twice other kropki dot pair between separated connected connect \
           joined indicate show mean two given possible necessarily existing negative",
    #[cfg(test)]
    checker: Checker::of(|it| it.has_ratio(2)),
    ..ClueRule::USUAL
};
