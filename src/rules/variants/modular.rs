//! On a modular line, any so many cells in a row as its number, usually 3, leave different
//! remainders by it.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "modular",
    form: Form::Line,
    value: Value::Usually(|_| 3),
    wording: Wording {
        name: || phrase!("rule-modular"),
        meaning: || phrase!("rule-modular-meaning"),
    },
    constrain: |clue, draft| {
        draft.cycle(&clue.cells, clue.number() as usize, &|digit| digit % clue.number())
    },
    draw: |clue, sketch| sketch.numbered_line(&clue.cells, TEAL, clue.value),
    iss: "Modular",
    fpuzzles: "modularline",
    talk: "147 258 369 modular mod modulo line teal three set sequential adjacent consecutive remainder \
           along",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let remainders = Vec::from_iter(it.digits.iter().map(|digit| digit % it.value));
        remainders.windows(remainders.len().min(it.value as usize)).all(differ)
    }),
    ..ClueRule::USUAL
};
