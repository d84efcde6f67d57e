//! A look-and-say clue is pairs of a count and a digit: the cage holds that digit exactly so often.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "lookAndSay",
    form: Form::Area,
    numbers: Numbers::Counts,
    is_sound: |clue, _| {
        let digits = clue.numbers.chunks(2).fold(0, |all, pair| all | bit(pair[1]));
        2 * digits.count_ones() as usize == clue.numbers.len()
    },
    wording: Wording {
        name: || phrase!("rule-look-and-say"),
        meaning: || phrase!("rule-look-and-say-meaning"),
    },
    constrain: |clue, draft| {
        draft.counts(
            &clue.cells,
            clue.numbers.chunks(2).map(|it| Count::exactly(it[0] as usize, bit(it[1]))),
        )
    },
    draw: |clue, sketch| sketch.cage(&clue.cells, format!("“{}”", spelled(&clue.numbers, ""))),
    iss: "LookAndSay",
    talk: "look say cage clue read aloud describe",
    #[cfg(test)]
    checker: Checker::of(|it| {
        it.clue.numbers.chunks(2).all(|pair| it.count(pair[1]) == pair[0] as usize)
    }),
    ..ClueRule::USUAL
};
