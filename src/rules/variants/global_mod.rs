//! Every 2×2 holds all three remainders by 3.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "globalMod",
    form: Form::Flag,
    wording: Wording {
        name: || phrase!("rule-global-mod"),
        meaning: || phrase!("rule-global-mod-meaning"),
    },
    constrain: |_, draft| draft.mix_squares(&|digit| digit % 3),
    iss: "GlobalMod",
    talk: "147 258 369 global mod modular modulo remainder least",
    #[cfg(test)]
    checker: Checker::of(|it| (0..3).all(|rest| it.digits.iter().any(|digit| digit % 3 == rest)))
        .over(|_, scene| scene.squares()),
    ..ClueRule::USUAL
};
