//! The digits along the diagonal of a little killer add up to its number, and may repeat.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "littleKiller",
    form: Form::Diagonal,
    value: Value::TOTAL,
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-little-killer"),
        meaning: || phrase!("rule-little-killer-meaning"),
    },
    constrain: |clue, draft| draft.total(&clue.cells, clue.number()),
    draw: |clue, sketch| sketch.slanted(&clue.cells, clue.number().to_string()),
    iss: "LittleKiller",
    fpuzzles: "littlekillersum",
    talk: "little killer diagonal arrow sum total along indicated point toward respective clue \
           outside edge side direction nearest closest first indicate show view",
    #[cfg(test)]
    checker: Checker::of(|it| total(it.digits) == it.value),
    ..ClueRule::USUAL
};
