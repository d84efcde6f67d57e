//! The digits of a sum add up to its number, each times its weight if it has one, and may repeat.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "sum",
    form: Form::Area,
    value: Value::Needed(-999_999, 999_999),
    numbers: Numbers::Weights,
    wording: Wording { name: || phrase!("rule-sum"), meaning: || phrase!("rule-sum-meaning") },
    constrain: |clue, draft| {
        let weights = clue.numbers.iter().copied().chain(std::iter::repeat(1));
        draft.equation(&Vec::from_iter(clue.cells.iter().copied().zip(weights)), clue.number());
    },
    draw: |clue, sketch| {
        sketch.cage(&clue.cells, format!("Σ{}", clue.number()));
        let weighted = clue.cells.iter().zip(&clue.numbers).filter(|it| *it.1 != 1);
        sketch
            .shapes
            .extend(weighted.map(|(&cell, weight)| Shape::Label(cell, format!("×{weight}"))));
    },
    iss: "Sum",
    talk: "killer cage sum total add",
    #[cfg(test)]
    checker: Checker::of(|it| {
        (0..)
            .zip(it.digits)
            .map(|(at, digit)| digit * it.clue.numbers.get(at).unwrap_or(&1))
            .sum::<i32>()
            == it.value
    }),
    ..ClueRule::USUAL
};
