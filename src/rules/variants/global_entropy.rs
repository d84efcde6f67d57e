//! Every 2×2 holds a low, a middle and a high digit.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "globalEntropy",
    form: Form::Flag,
    wording: Wording {
        name: || phrase!("rule-global-entropy"),
        meaning: || phrase!("rule-global-entropy-meaning"),
    },
    constrain: |_, draft| {
        let size = draft.size();
        draft.mix_squares(&|digit| third(digit, size));
    },
    iss: "GlobalEntropy",
    talk: "123 456 789 global entropy least low middle medium high",
    #[cfg(test)]
    checker: Checker::of(|it| (0..3).all(|class| it.thirds().contains(&class)))
        .over(|_, scene| scene.squares()),
    ..ClueRule::USUAL
};
