//! Side neighbours with no dot between them are not consecutive, and neither is twice the other.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "negativeKropki",
    form: Form::Flag,
    wording: Wording {
        name: || phrase!("rule-negative-kropki"),
        meaning: || phrase!("rule-negative-kropki-meaning"),
    },
    constrain: |_, draft| {
        draft
            .pairs(&draft.bare_edges(&DOTS), &|a, b| (a - b).abs() != 1 && a.max(b) != 2 * a.min(b))
    },
    iss: "StrictKropki",
    talk: "kropki black white dot ratio consecutive negative given possible",
    #[cfg(test)]
    checker: Checker::of(|it| it.gap() != 1 && !it.has_ratio(2)).over(|_, scene| {
        scene.edges_without(&["kropkiWhite", "difference", "kropkiBlack", "ratio"])
    }),
    ..ClueRule::USUAL
};
