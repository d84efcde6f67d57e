//! A skyscraper clue counts the digits that are greater than all those nearer to it.

use crate::rules::prelude::*;
use std::cmp::Ordering;

pub(super) static RULE: ClueRule = ClueRule {
    key: "skyscraper",
    form: Form::Side,
    value: Value::Needed(1, 25),
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-skyscraper"),
        meaning: || phrase!("rule-skyscraper-meaning"),
    },
    constrain: |clue, draft| {
        // A state is the number seen so far, and the highest of them.
        let (size, wanted, row) = (draft.size(), clue.number() as usize, draft.size() + 1);
        let step = |state: usize, digit: usize| match digit.cmp(&(state % row)) {
            Ordering::Less => Some(state),
            Ordering::Equal => None,
            Ordering::Greater => Some(state / row + 1)
                .filter(|&seen| seen <= wanted && wanted - seen <= size - digit)
                .map(|seen| seen * row + digit),
        };
        let automaton =
            Automaton::new(size, (wanted + 1) * row, &step, &|state| state == wanted * row + size);
        draft.require(Kind::Automaton(automaton), clue.cells.clone());
    },
    draw: |clue, sketch| sketch.outside(&clue.cells, clue.number().to_string(), Frame::Tower),
    iss: "Skyscraper",
    fpuzzles: "skyscraper",
    talk: "skyscraper building height higher taller smaller lower shorter obscure hide visible \
           seen many represent clue outside edge side direction nearest closest first indicate \
           show view",
    #[cfg(test)]
    checker: Checker::of(|it| {
        (0..it.digits.len())
            .filter(|&at| it.digits[..at].iter().all(|&nearer| nearer < it.digits[at]))
            .count()
            == it.value as usize
    }),
    ..ClueRule::USUAL
};
