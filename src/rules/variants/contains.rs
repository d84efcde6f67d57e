//! The listed digits stand in their area at least as often as they are listed.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "contains",
    form: Form::Area,
    numbers: Numbers::Digits,
    wording: Wording {
        name: || phrase!("rule-contains"),
        meaning: || phrase!("rule-contains-meaning"),
    },
    constrain: |clue, draft| draft.at_least(&clue.cells, &clue.numbers),
    draw: |clue, sketch| sketch.cage(&clue.cells, format!("∋{}", spelled(&clue.numbers, ","))),
    iss: "ContainAtLeast",
    talk: "least listed cage",
    #[cfg(test)]
    checker: Checker::of(|it| {
        it.clue.numbers.iter().all(|&digit| {
            it.count(digit) >= it.clue.numbers.iter().filter(|&&own| own == digit).count()
        })
    }),
    ..ClueRule::USUAL
};
