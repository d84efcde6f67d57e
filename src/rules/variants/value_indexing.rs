//! The second digit of a value index counts along the cells after it, to one that equals the first.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "valueIndexing",
    form: Form::Line,
    least: 3,
    wording: Wording {
        name: || phrase!("rule-value-indexing"),
        meaning: || phrase!("rule-value-indexing-meaning"),
    },
    constrain: |clue, draft| {
        draft.filter(&clue.cells, |sets| {
            let [value, pointer, targets @ ..] = sets else { return false };
            let fitting =
                bits(*pointer).filter(|&at| targets.get(at).is_some_and(|set| set & *value != 0));
            (*pointer, *value) =
                fitting.fold((0, 0), |kept, at| (kept.0 | 1 << at, kept.1 | targets[at] & *value));
            if pointer.is_power_of_two() {
                targets[pointer.ilog2() as usize] &= *value;
            }
            true
        })
    },
    draw: |clue, sketch| {
        sketch.arrow(&clue.cells, VIOLET);
        sketch.disc(clue.cells[0], VIOLET, 16);
    },
    iss: "ValueIndexing",
    talk: "slingshot index indexing value arrow point away distance",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits.get(it.digits[1] as usize + 1) == Some(&it.digits[0])),
    ..ClueRule::USUAL
};
