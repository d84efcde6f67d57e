//! Any three cells in a row on an entropic line hold a low, a middle and a high digit.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "entropic",
    form: Form::Line,
    wording: Wording {
        name: || phrase!("rule-entropic"),
        meaning: || phrase!("rule-entropic-meaning"),
    },
    constrain: |clue, draft| {
        let size = draft.size();
        draft.cycle(&clue.cells, 3, &|digit| third(digit, size));
    },
    draw: |clue, sketch| sketch.line(&clue.cells, ORANGE, 20),
    iss: "Entropic",
    fpuzzles: "entropicline",
    talk: "123 456 789 entropic entropy line orange peach three set sequential adjacent consecutive low \
           middle medium mid high along",
    #[cfg(test)]
    checker: Checker::of(|it| differ(&it.thirds())).in_windows::<3>(),
    ..ClueRule::USUAL
};
