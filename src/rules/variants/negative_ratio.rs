//! Side neighbours with no dot between them are in no ratio that a black dot shows.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "negativeRatio",
    form: Form::Flag,
    wording: Wording {
        name: || phrase!("rule-negative-ratio"),
        meaning: || phrase!("rule-negative-ratio-meaning"),
    },
    constrain: |_, draft| {
        let mut ratios = Vec::from_iter(draft.clues_of("ratio").iter().map(Clue::number));
        ratios
            .extend((ratios.is_empty() || !draft.clues_of("kropkiBlack").is_empty()).then_some(2));
        let is_shown = |high: i32, low: i32| high % low == 0 && ratios.contains(&(high / low));
        draft.pairs(&draft.bare_edges(&DOTS), &|a, b| !is_shown(a.max(b), a.min(b)));
    },
    talk: "black dot ratio negative given possible",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let dots = it.scene.clues(&["kropkiBlack", "ratio"]);
        if dots.is_empty() {
            !it.has_ratio(2)
        } else {
            dots.iter().all(|dot| !it.has_ratio(dot.value.unwrap_or(2)))
        }
    })
    .over(|_, scene| scene.edges_without(&["kropkiWhite", "difference", "kropkiBlack", "ratio"])),
    ..ClueRule::USUAL
};
