//! A palindrome reads the same from both ends.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "palindrome",
    form: Form::Line,
    wording: Wording {
        name: || phrase!("rule-palindrome"),
        meaning: || phrase!("rule-palindrome-meaning"),
    },
    constrain: |clue, draft| {
        let pairs = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
        draft.pairs(&Vec::from_iter(pairs.map(|(&a, &b)| [a, b])), &|a, b| a == b);
    },
    draw: |clue, sketch| sketch.line(&clue.cells, GREY, 20),
    iss: "Palindrome",
    fpuzzles: "palindrome",
    talk: "palindrome palindromic grey gray line read same way both end forward backward \
           direction drawn",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits.iter().eq(it.digits.iter().rev())),
    ..ClueRule::USUAL
};
