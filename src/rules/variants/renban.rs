//! A renban line holds one run of different digits, in any order.

use crate::constraint::Combinations;
use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "renban",
    form: Form::Line,
    differs: true,
    wording: Wording {
        name: || phrase!("rule-renban"),
        meaning: || phrase!("rule-renban-meaning"),
    },
    constrain: |clue, draft| {
        let cells = each_once(&clue.cells);
        let runs = (0..=draft.size() - cells.len()).map(|least| ((1 << cells.len()) - 1) << least);
        draft.require(Kind::Combination(Combinations::new(runs)), cells);
    },
    draw: |clue, sketch| sketch.line(&clue.cells, PURPLE, 20),
    iss: "Renban",
    fpuzzles: "renban",
    talk: "renban purple pink line consecutive run sequence set order distinct form length",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let digits = it.once();
        differ(&digits)
            && digits.iter().max().unwrap() - digits.iter().min().unwrap() + 1
                == digits.len() as i32
    }),
    ..ClueRule::USUAL
};
