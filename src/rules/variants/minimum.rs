//! A minimum is less than each side neighbour that is no minimum.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "minimum",
    form: Form::Mark,
    wording: Wording {
        name: || phrase!("rule-minimum"),
        meaning: || phrase!("rule-minimum-meaning"),
    },
    constrain: |clue, draft| {
        draft.pairs(&draft.unmarked_sides(clue.cells[0], "minimum"), &|a, b| a < b)
    },
    draw: |clue, sketch| sketch.fortress(clue.cells[0], false),
    fpuzzles: "minimum",
    talk: "minimum min smaller lower less inward fortress grey gray white shaded than \
           orthogonally adjacent around arrow pointing",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits[0] < it.digits[1])
        .over(|clue, scene| scene.sides_without(clue.cells[0], "minimum")),
    ..ClueRule::USUAL
};
