//! A maximum is greater than each side neighbour that is no maximum.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "maximum",
    form: Form::Mark,
    wording: Wording {
        name: || phrase!("rule-maximum"),
        meaning: || phrase!("rule-maximum-meaning"),
    },
    constrain: |clue, draft| {
        draft.pairs(&draft.unmarked_sides(clue.cells[0], "maximum"), &|a, b| a > b)
    },
    draw: |clue, sketch| sketch.fortress(clue.cells[0], true),
    fpuzzles: "maximum",
    talk: "maximum max larger higher greater outward fortress grey gray white shaded than \
           orthogonally adjacent around arrow pointing",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits[0] > it.digits[1])
        .over(|clue, scene| scene.sides_without(clue.cells[0], "maximum")),
    ..ClueRule::USUAL
};
