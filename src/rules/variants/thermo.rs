//! Digits rise along a thermometer, from its bulb.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "thermo",
    form: Form::Line,
    differs: true,
    wording: Wording {
        name: || phrase!("rule-thermo"),
        meaning: || phrase!("rule-thermo-meaning"),
    },
    constrain: |clue, draft| draft.chain(&clue.cells, &|a, b| a < b),
    draw: |clue, sketch| {
        sketch.line(&clue.cells, GREY, 28);
        sketch.disc(clue.cells[0], GREY, 40);
    },
    iss: "Thermo",
    fpuzzles: "thermometer",
    talk: "thermo thermometer bulb tip end increase increasing rise strictly along grey gray \
           ascend start get larger higher bigger",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits.is_sorted_by(|a, b| a < b)).in_windows::<2>(),
    ..ClueRule::USUAL
};
