//! Side neighbours with no X or V between them add up to neither 10 nor 5.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "negativeXV",
    form: Form::Flag,
    wording: Wording {
        name: || phrase!("rule-negative-xv"),
        meaning: || phrase!("rule-negative-xv-meaning"),
    },
    constrain: |_, draft| {
        draft.pairs(&draft.bare_edges(&["xv"]), &|a, b| a + b != 5 && a + b != 10)
    },
    iss: "StrictXV",
    talk: "xv x v xs vs negative given possible",
    #[cfg(test)]
    checker: Checker::of(|it| ![5, 10].contains(&total(it.digits)))
        .over(|_, scene| scene.edges_without(&["xv"])),
    ..ClueRule::USUAL
};
