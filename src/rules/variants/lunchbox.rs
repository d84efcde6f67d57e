//! The digits of a lunchbox differ, and those that stand between its lowest and its highest add up
//! to its number.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "lunchbox",
    form: Form::Line,
    least: 2,
    differs: true,
    value: Value::Needed(0, 325),
    is_sound: |clue, _| each_once(&clue.cells) == clue.cells,
    wording: Wording {
        name: || phrase!("rule-lunchbox"),
        meaning: || phrase!("rule-lunchbox-meaning"),
    },
    constrain: |clue, draft| {
        let total = clue.number();
        draft.distinct(&clue.cells);
        draft.filter(&clue.cells, move |sets| sandwich(sets, total));
    },
    draw: |clue, sketch| {
        sketch.line(&clue.cells, BROWN, 6);
        sketch.cage(&clue.cells, format!("[{}]", clue.number()));
    },
    iss: "Lunchbox",
    talk: "lunchbox cage sandwich sandwiched between smallest largest sum total",
    #[cfg(test)]
    checker: Checker::of(|it| differ(it.digits) && it.filling() == it.value),
    ..ClueRule::USUAL
};
