//! Digits never fall along a slow thermometer, from its bulb.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "slowThermo",
    form: Form::Line,
    wording: Wording {
        name: || phrase!("rule-slow-thermo"),
        meaning: || phrase!("rule-slow-thermo-meaning"),
    },
    constrain: |clue, draft| draft.chain(&clue.cells, &|a, b| a <= b),
    draw: |clue, sketch| {
        sketch.line(&clue.cells, BLUE, 28);
        sketch.disc(clue.cells[0], BLUE, 40);
    },
    fpuzzles: "slowthermometer",
    talk: "slow thermo thermometer bulb tip end increase stay remain same equal decrease along",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits.is_sorted()).in_windows::<2>(),
    ..ClueRule::USUAL
};
