//! The listed digits stand in their area exactly as often as they are listed.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "containsExactly",
    form: Form::Area,
    numbers: Numbers::Digits,
    wording: Wording {
        name: || phrase!("rule-contains-exactly"),
        meaning: || phrase!("rule-contains-exactly-meaning"),
    },
    constrain: |clue, draft| {
        draft.counts(
            &clue.cells,
            tally(&clue.numbers).map(|(count, digit)| Count::exactly(count, digit)),
        )
    },
    draw: |clue, sketch| sketch.cage(&clue.cells, format!("∋!{}", spelled(&clue.numbers, ","))),
    iss: "ContainExact",
    talk: "listed cage",
    #[cfg(test)]
    checker: Checker::of(|it| {
        it.clue.numbers.iter().all(|&digit| {
            it.count(digit) == it.clue.numbers.iter().filter(|&&own| own == digit).count()
        })
    }),
    ..ClueRule::USUAL
};
