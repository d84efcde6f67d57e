//! The digits beside a white dot with a number differ by that number.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "difference",
    form: Form::Edge,
    value: Value::Needed(1, 24),
    wording: Wording {
        name: || phrase!("rule-difference"),
        meaning: || phrase!("rule-difference-meaning"),
    },
    constrain: |clue, draft| draft.chain(&clue.cells, &|a, b| (a - b).abs() == clue.number()),
    draw: |clue, sketch| sketch.dot(&clue.cells, false, clue.value),
    fpuzzles: "difference",
    talk: "white circle difference differ shown kropki dot pair between separated connected \
           connect joined indicate show mean two given possible necessarily existing negative",
    #[cfg(test)]
    checker: Checker::of(|it| it.gap() == it.value),
    ..ClueRule::USUAL
};
