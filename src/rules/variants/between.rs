//! The digits on a between line lie strictly between those in its two circles.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "between",
    form: Form::Line,
    least: 2,
    wording: Wording {
        name: || phrase!("rule-between"),
        meaning: || phrase!("rule-between-meaning"),
    },
    constrain: |clue, draft| {
        if clue.cells.len() > 2 {
            draft.filter(&clue.cells, |sets| {
                by_ends(sets, |low, high| Some(((1 << high) - 1) & !1 << low))
            });
        }
    },
    draw: |clue, sketch| sketch.dumbbell(&clue.cells, "soft"),
    iss: "Between",
    fpuzzles: "betweenline",
    talk: "between line circle circled strictly value end connecting lie those bulb",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let [a, inner @ .., b] = it.digits else { unreachable!() };
        inner.iter().all(|digit| a < digit && digit < b || b < digit && digit < a)
    }),
    ..ClueRule::USUAL
};
