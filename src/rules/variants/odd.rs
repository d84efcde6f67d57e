//! A grey disc holds an odd digit.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "odd",
    form: Form::Mark,
    wording: Wording { name: || phrase!("rule-odd"), meaning: || phrase!("rule-odd-meaning") },
    constrain: |clue, draft| draft.allow(&clue.cells, draft.digits(|digit| digit % 2 == 1)),
    draw: |clue, sketch| sketch.disc(clue.cells[0], GREY, 36),
    fpuzzles: "odd",
    talk: "odd grey gray circle opaque shaded",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits[0] % 2 != 0),
    ..ClueRule::USUAL
};
