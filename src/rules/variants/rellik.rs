//! The digits of a rellik cage differ, and no choice of them adds up to its number.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "rellik",
    form: Form::Area,
    differs: true,
    value: Value::Needed(1, 100),
    wording: Wording {
        name: || phrase!("rule-rellik"),
        meaning: || phrase!("rule-rellik-meaning"),
    },
    constrain: |clue, draft| {
        let total = clue.number();
        let makes_it = move |set| {
            bits(set).fold(1u128, |sums, index| sums | sums << (index + 1)) >> total & 1 != 0
        };
        draft.distinct(&clue.cells);
        draft.list_sets(&clue.cells, &|set| !makes_it(set));
        if draft.size() > 9 {
            draft.filter(&clue.cells, move |sets| {
                let placed =
                    sets.iter().filter(|set| set.is_power_of_two()).fold(0, |all, set| all | set);
                let barred: u32 = bits(pool(sets))
                    .map(|index| 1 << index)
                    .filter(|it| makes_it(placed | it))
                    .sum();
                sets.iter_mut().for_each(|set| *set &= !barred);
                true
            });
        }
    },
    draw: |clue, sketch| sketch.cage(&clue.cells, format!("≠{}", clue.number())),
    iss: "RellikCage",
    talk: "rellik cage subset combination sum total",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let sums = it.digits.iter().fold(vec![0], |sums, digit| {
            Vec::from_iter(sums.iter().flat_map(|&sum| [sum, sum + digit]))
        });
        differ(it.digits) && !sums.contains(&it.value)
    }),
    ..ClueRule::USUAL
};
