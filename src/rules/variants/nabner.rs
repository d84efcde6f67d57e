//! Any two digits on a nabner line differ by at least 2, wherever they stand on it.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "nabner",
    form: Form::Line,
    differs: true,
    wording: Wording {
        name: || phrase!("rule-nabner"),
        meaning: || phrase!("rule-nabner-meaning"),
    },
    constrain: |clue, draft| {
        let cells = each_once(&clue.cells);
        let with_earlier =
            |at: usize| Vec::from_iter(cells[..at].iter().map(|&it| [it, cells[at]]));
        draft.pairs(&Vec::from_iter((1..cells.len()).flat_map(with_earlier)), &|a, b| {
            (a - b).abs() > 1
        });
        draft.list_sets(&cells, &|set| set & set << 1 == 0);
    },
    draw: |clue, sketch| sketch.line(&clue.cells, YELLOW, 20),
    fpuzzles: "nabner",
    talk: "nabner yellow gold golden line consecutive two regardless position anywhere",
    #[cfg(test)]
    checker: Checker::of(|it| {
        differ(&it.once()) && it.digits.iter().all(|digit| it.count(digit + 1) == 0)
    }),
    ..ClueRule::USUAL
};
