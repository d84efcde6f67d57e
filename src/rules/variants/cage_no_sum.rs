//! The digits of a cage differ.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "cageNoSum",
    form: Form::Area,
    differs: true,
    wording: Wording {
        name: || phrase!("rule-cage-no-sum"),
        meaning: || phrase!("rule-cage-no-sum-meaning"),
    },
    constrain: |clue, draft| draft.distinct(&clue.cells),
    draw: |clue, sketch| sketch.cage(&clue.cells, String::new()),
    iss: "AllDifferent",
    fpuzzles: "killercage",
    talk: "killer cage distinct different dashed",
    #[cfg(test)]
    checker: Checker::of(|it| differ(it.digits)),
    ..ClueRule::USUAL
};
