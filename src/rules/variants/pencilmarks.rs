//! A cell with pencil marks for a clue holds one of them.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "pencilmarks",
    form: Form::Mark,
    numbers: Numbers::Digits,
    wording: Wording {
        name: || phrase!("rule-pencilmarks"),
        meaning: || phrase!("rule-pencilmarks-meaning"),
    },
    constrain: |clue, draft| {
        draft.allow(&clue.cells, draft.digits(|digit| clue.numbers.contains(&digit)))
    },
    draw: |clue, sketch| {
        sketch.shapes.push(Shape::Label(clue.cells[0], spelled(&clue.numbers, ",")))
    },
    talk: "pencilmark pencil mark candidate listed",
    #[cfg(test)]
    checker: Checker::of(|it| it.clue.numbers.contains(&it.digits[0])),
    ..ClueRule::USUAL
};
