//! Each digit on a pair line and the next are one of the pairs that it lists.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "pairTable",
    form: Form::Line,
    least: 2,
    numbers: Numbers::Pairs,
    wording: Wording {
        name: || phrase!("rule-pair-table"),
        meaning: || phrase!("rule-pair-table-meaning"),
    },
    constrain: |clue, draft| {
        let mut followers = [0; 26];
        clue.numbers.chunks(2).for_each(|pair| followers[pair[0] as usize] |= bit(pair[1]));
        draft.chain(&clue.cells, &|a, b| followers[a as usize] & bit(b) != 0);
    },
    draw: |clue, sketch| {
        sketch.line(&clue.cells, RED, 10);
        clue.cells.iter().for_each(|&it| sketch.disc(it, RED, 12));
    },
    iss: "Pair",
    #[cfg(test)]
    checker: Checker::of(|it| it.clue.numbers.chunks(2).any(|pair| pair == it.digits))
        .in_windows::<2>(),
    ..ClueRule::USUAL
};
