//! The digits along an arrow add up to the number in its pill of two or three cells, read left to
//! right or downwards.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "pillArrow",
    form: Form::Groups,
    is_sound: |clue, _| matches!(&clue.groups[..], [pill, _] if (2..=3).contains(&pill.len()) && each_once(pill) == *pill),
    wording: Wording {
        name: || phrase!("rule-pill-arrow"),
        meaning: || phrase!("rule-pill-arrow-meaning"),
    },
    constrain: |clue, draft| {
        let (mut pill, digits) = (clue.groups[0].clone(), draft.digits(|digit| digit <= 9));
        pill.sort_unstable();
        if draft.size() > 9 {
            draft.allow(&pill[1..], digits);
        }
        let number = pill.into_iter().rev().zip([-1, -10, -100]);
        draft.equation(&Vec::from_iter(weighted(&clue.groups[1], 1).chain(number)), 0);
    },
    draw: |clue, sketch| {
        let (mut pill, shaft) = (clue.groups[0].clone(), &clue.groups[1]);
        let (x, y) = sketch.middle(&shaft[..1]);
        let distance = |&cell: &Cell| {
            let spot = sketch.middle(&[cell]);
            (spot.0 - x).abs() + (spot.1 - y).abs()
        };
        pill.sort_unstable();
        let start = pill.iter().copied().min_by_key(distance);
        sketch.arrow(&Vec::from_iter(start.into_iter().chain(shaft.iter().copied())), "soft");
        sketch.pill(&pill);
    },
    iss: "PillArrow",
    fpuzzles: "arrow",
    talk: "arrow pill circle oval sum add total along two three read reading left right top \
           bottom downwards",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let groups = it.groups();
        let mut pill = Vec::from_iter(it.cells.iter().zip(&groups[0]));
        pill.sort();
        pill[1..].iter().all(|it| *it.1 < 10)
            && pill.iter().fold(0, |number, it| 10 * number + it.1) == total(&groups[1])
    })
    .upright(),
    ..ClueRule::USUAL
};
