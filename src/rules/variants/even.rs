//! A grey square holds an even digit.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "even",
    form: Form::Mark,
    wording: Wording { name: || phrase!("rule-even"), meaning: || phrase!("rule-even-meaning") },
    constrain: |clue, draft| draft.allow(&clue.cells, draft.digits(|digit| digit % 2 == 0)),
    draw: |clue, sketch| sketch.square(clue.cells[0], GREY, 34, false),
    fpuzzles: "even",
    talk: "even grey gray square opaque shaded",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits[0] % 2 != 1),
    ..ClueRule::USUAL
};
