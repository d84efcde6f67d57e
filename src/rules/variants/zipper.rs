//! Pairs equally far from the middle of a zipper line have one sum, which a middle cell holds.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "zipper",
    form: Form::Line,
    wording: Wording {
        name: || phrase!("rule-zipper"),
        meaning: || phrase!("rule-zipper-meaning"),
    },
    constrain: |clue, draft| {
        let (cells, count) = (&clue.cells, clue.cells.len());
        let pair = |at: usize| {
            if 2 * at + 1 == count {
                vec![cells[at]]
            } else {
                vec![cells[at], cells[count - 1 - at]]
            }
        };
        draft.same_totals(&Vec::from_iter((0..count.div_ceil(2)).map(pair)));
    },
    draw: |clue, sketch| {
        sketch.line(&clue.cells, VIOLET, 14);
        if clue.cells.len() % 2 == 1 {
            sketch.disc(clue.cells[clue.cells.len() / 2], VIOLET, 22);
        }
    },
    iss: "Zipper",
    fpuzzles: "zipperline",
    talk: "zipper line lavender equal distance equidistant centre center central middle sum \
           same pair along",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let (digits, last) = (it.digits, it.digits.len() - 1);
        let sum = if last % 2 == 0 { digits[last / 2] } else { digits[0] + digits[last] };
        (0..digits.len() / 2).all(|at| digits[at] + digits[last - at] == sum)
    }),
    ..ClueRule::USUAL
};
