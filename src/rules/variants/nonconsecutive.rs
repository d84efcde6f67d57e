//! Side neighbours with no dot between them are not consecutive.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "nonconsecutive",
    form: Form::Flag,
    wording: Wording {
        name: || phrase!("rule-nonconsecutive"),
        meaning: || phrase!("rule-nonconsecutive-meaning"),
    },
    constrain: |_, draft| draft.pairs(&draft.bare_edges(&DOTS), &|a, b| (a - b).abs() != 1),
    iss: "AntiConsecutive",
    fpuzzles: "nonconsecutive",
    talk: "non nonconsecutive consecutive orthogonally adjacent neighbouring neighboring edge \
           share negative given possible",
    #[cfg(test)]
    checker: Checker::of(|it| it.gap() != 1).over(|_, scene| {
        scene.edges_without(&["kropkiWhite", "difference", "kropkiBlack", "ratio"])
    }),
    ..ClueRule::USUAL
};
