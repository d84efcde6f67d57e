//! Of the digits beside a black dot with a number, one is so many times the other.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "ratio",
    form: Form::Edge,
    value: Value::Needed(2, 25),
    wording: Wording { name: || phrase!("rule-ratio"), meaning: || phrase!("rule-ratio-meaning") },
    constrain: |clue, draft| draft.chain(&clue.cells, &|a, b| a.max(b) == clue.number() * a.min(b)),
    draw: |clue, sketch| sketch.dot(&clue.cells, true, clue.value),
    fpuzzles: "ratio",
    talk: "black circle ratio shown kropki dot pair between separated connected connect joined \
           indicate show mean two given possible necessarily existing negative",
    #[cfg(test)]
    checker: Checker::of(|it| it.has_ratio(it.value)),
    ..ClueRule::USUAL
};
