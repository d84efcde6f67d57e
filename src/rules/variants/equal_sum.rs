//! Groups with the same label add up to the same total.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "equalSum",
    form: Form::Groups,
    wording: Wording {
        name: || phrase!("rule-equal-sum"),
        meaning: || phrase!("rule-equal-sum-meaning"),
    },
    constrain: |clue, draft| draft.same_totals(&clue.groups),
    draw: |clue, sketch| sketch.alike(&clue.groups, YELLOW, "Σ="),
    iss: "EqualSum",
    talk: "equal same sum total magic",
    #[cfg(test)]
    checker: Checker::of(|it| {
        it.groups().iter().all(|group| total(group) == total(&it.groups()[0]))
    }),
    ..ClueRule::USUAL
};
