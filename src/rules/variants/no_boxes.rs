//! Only the rows and columns hold every digit once, and any regions.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "noBoxes",
    form: Form::Flag,
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-no-boxes"),
        meaning: || phrase!("rule-no-boxes-meaning"),
    },
    constrain: |_, draft| draft.has_boxes = false,
    draw: |_, sketch| sketch.drop_boxes(),
    iss: "NoBoxes",
    talk: "latin",
    #[cfg(test)]
    checker: Checker::of(|_| true).over(|_, _| Vec::new()),
    ..ClueRule::USUAL
};
