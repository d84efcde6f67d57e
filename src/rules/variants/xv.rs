//! The digits beside an X add up to 10, and those beside a V to 5.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "xv",
    form: Form::Edge,
    value: Value::Needed(5, 10),
    is_sound: |clue, _| clue.number() % 5 == 0,
    wording: Wording { name: || phrase!("rule-xv"), meaning: || phrase!("rule-xv-meaning") },
    constrain: |clue, draft| draft.chain(&clue.cells, &|a, b| a + b == clue.number()),
    draw: |clue, sketch| {
        let sign = if clue.number() == 10 { "X" } else { "V" };
        sketch.plate(&clue.cells, &[sign.into()], false);
    },
    iss: "X",
    fpuzzles: "xv",
    talk: "10 xv x v xs vs sum add total ten five between separated seperated connected joined \
           given possible necessarily negative",
    #[cfg(test)]
    checker: Checker::of(|it| total(it.digits) == it.value),
    ..ClueRule::USUAL
};
