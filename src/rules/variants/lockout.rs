//! The ends of a lockout line differ by at least its number, usually 4, and its other digits lie
//! outside their range.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "lockout",
    form: Form::Line,
    least: 2,
    value: Value::Usually(|size| size as i32 / 2),
    wording: Wording {
        name: || phrase!("rule-lockout"),
        meaning: || phrase!("rule-lockout-meaning"),
    },
    constrain: |clue, draft| {
        let gap = clue.number() as usize;
        let outside = move |low: usize, high: usize| {
            (high - low >= gap).then_some(((1 << low) - 1) | !1 << high)
        };
        draft.filter(&clue.cells, move |sets| by_ends(sets, outside));
    },
    draw: |clue, sketch| {
        sketch.line(&clue.cells, BLUE, 8);
        sketch.shapes.extend(clue.value.map(|it| Shape::Label(clue.cells[0], it.to_string())));
        [0, clue.cells.len() - 1]
            .into_iter()
            .for_each(|end| sketch.square(clue.cells[end], BLUE, 46, true));
    },
    iss: "Lockout",
    fpuzzles: "lockout",
    talk: "lockout line diamond end differ difference least outside range between strictly \
           equal",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let [a, inner @ .., b] = it.digits else { unreachable!() };
        (a - b).abs() >= it.value && inner.iter().all(|digit| digit < a.min(b) || digit > a.max(b))
    }),
    ..ClueRule::USUAL
};
