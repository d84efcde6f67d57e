//! The digits of an equality cage differ, and as many are odd as even, and low as high.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "equalityCage",
    form: Form::Area,
    differs: true,
    is_sound: |clue, _| clue.cells.len() % 2 == 0,
    wording: Wording {
        name: || phrase!("rule-equality-cage"),
        meaning: || phrase!("rule-equality-cage-meaning"),
    },
    constrain: |clue, draft| {
        let (cells, half, size) = (&clue.cells, clue.cells.len() / 2, draft.size() as i32);
        let parities = [0, 1].map(|rest| draft.digits(|digit| digit % 2 == rest));
        let halves =
            [draft.digits(|digit| 2 * digit <= size), draft.digits(|digit| 2 * digit > size + 1)];
        draft.distinct(cells);
        for classes in [parities, halves] {
            draft.counts(cells, classes.map(|digits| Count::exactly(half, digits)));
        }
        let is_balanced = |set: u32| {
            parities.iter().chain(&halves).all(|it| (set & it).count_ones() as usize == half)
        };
        draft.list_sets(cells, &is_balanced);
    },
    draw: |clue, sketch| sketch.cage(&clue.cells, "½".into()),
    iss: "EqualityCage",
    talk: "equality cage equal many odd even low high",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let sides =
            Vec::from_iter(it.digits.iter().map(|digit| (2 * digit - it.size - 1).signum()));
        let parities = Vec::from_iter(it.digits.iter().map(|digit| digit % 2 * 2 - 1));
        differ(it.digits) && !sides.contains(&0) && total(&sides) == 0 && total(&parities) == 0
    }),
    ..ClueRule::USUAL
};
