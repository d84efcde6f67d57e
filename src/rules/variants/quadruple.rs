//! The digits in a quadruple's circle stand in the four cells around it.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "quadruple",
    form: Form::Corner,
    numbers: Numbers::Digits,
    is_sound: |clue, _| clue.numbers.len() <= clue.cells.len(),
    wording: Wording {
        name: || phrase!("rule-quadruple"),
        meaning: || phrase!("rule-quadruple-meaning"),
    },
    constrain: |clue, draft| draft.at_least(&clue.cells, &clue.numbers),
    draw: |clue, sketch| {
        let lines = Vec::from_iter(clue.numbers.chunks(2).map(|two| spelled(two, " ")));
        sketch.plate(&clue.cells, &lines, true);
    },
    iss: "Quad",
    fpuzzles: "quadruple",
    talk: "quad quadruple circle white four surrounding around touching present somewhere least \
           clue",
    #[cfg(test)]
    checker: Checker::of(|it| {
        it.clue.numbers.iter().all(|&digit| {
            it.count(digit) >= it.clue.numbers.iter().filter(|&&own| own == digit).count()
        })
    }),
    ..ClueRule::USUAL
};
