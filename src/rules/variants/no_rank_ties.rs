//! No two rows or columns read the same, from whichever side.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "noRankTies",
    form: Form::Flag,
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-no-rank-ties"),
        meaning: || phrase!("rule-no-rank-ties-meaning"),
    },
    constrain: |_, draft| {
        // Two lines from one side start differently, and the other pairs are these reversed.
        let (size, sides) = (draft.size(), draft.sides());
        for (one, other) in [(0, 1), (0, 2), (0, 3), (1, 3)] {
            for a in &sides[one] {
                for b in &sides[other] {
                    draft.filter(&[&a[..], b].concat(), move |sets| {
                        sets[..size] != sets[size..]
                            || !sets.iter().all(|set| set.is_power_of_two())
                    });
                }
            }
        }
    },
    iss: "FullRankTies",
    talk: "tie tied",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let read =
            |line: &Vec<Cell>| Vec::from_iter(line.iter().map(|cell| it.digits[cell.index()]));
        std::collections::BTreeSet::from_iter(it.scene.lines().iter().map(read)).len()
            == 4 * it.scene.size
    })
    .over(|_, scene| vec![scene.cells(|_, _| true)]),
    ..ClueRule::USUAL
};
