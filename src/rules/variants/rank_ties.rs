//! A row or column with a rank may read the same as another.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "rankTies",
    form: Form::Flag,
    wording: Wording {
        name: || phrase!("rule-rank-ties"),
        meaning: || phrase!("rule-rank-ties-meaning"),
    },
    iss: "FullRankTies",
    talk: "tie tied",
    #[cfg(test)]
    checker: Checker::of(|_| true).over(|_, _| Vec::new()),
    ..ClueRule::USUAL
};
