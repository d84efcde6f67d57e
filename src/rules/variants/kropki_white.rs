//! The digits beside a white dot are consecutive.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "kropkiWhite",
    form: Form::Edge,
    wording: Wording {
        name: || phrase!("rule-kropki-white"),
        meaning: || phrase!("rule-kropki-white-meaning"),
    },
    constrain: |clue, draft| draft.chain(&clue.cells, &|a, b| (a - b).abs() == 1),
    draw: |clue, sketch| sketch.dot(&clue.cells, false, None),
    iss: "WhiteDot",
    fpuzzles: "difference",
    talk: "white consecutive difference differ kropki dot pair between separated connected \
           connect joined indicate show mean two given possible necessarily existing negative",
    #[cfg(test)]
    checker: Checker::of(|it| it.gap() == 1),
    ..ClueRule::USUAL
};
