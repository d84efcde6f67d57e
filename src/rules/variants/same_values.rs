//! Groups with the same label are equally large, and hold the same digits in any order.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "sameValues",
    form: Form::Groups,
    is_sound: |clue, _| clue.groups.iter().all(|it| it.len() == clue.groups[0].len()),
    wording: Wording {
        name: || phrase!("rule-same-values"),
        meaning: || phrase!("rule-same-values-meaning"),
    },
    constrain: |clue, draft| {
        let length = clue.groups[0].len();
        draft.filter(&clue.groups.concat(), move |sets| narrow(sets, length));
        draft.same_totals(&clue.groups);
    },
    draw: |clue, sketch| sketch.alike(&clue.groups, ORANGE, "≈"),
    iss: "SameValues",
    talk: "same set order composition",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let mut groups = it.groups();
        groups.iter_mut().for_each(|group| group.sort());
        groups.iter().all(|group| *group == groups[0])
    }),
    ..ClueRule::USUAL
};

/// Each digit is as often in one group as in any other.
fn narrow(sets: &mut [u32], length: usize) -> bool {
    for digit in bits(pool(sets)).map(|index| 1 << index) {
        let range = |group: &[u32]| {
            let count = |test: &dyn Fn(u32) -> bool| group.iter().filter(|&&it| test(it)).count();
            (count(&|set| set == digit), count(&|set| set & digit != 0))
        };
        let ranges = sets.chunks(length).map(range);
        let (least, most) = ranges.fold((0, length), |all, it| (all.0.max(it.0), all.1.min(it.1)));
        if least > most {
            return false;
        }
        for group in sets.chunks_mut(length) {
            let (sure, possible) = range(group);
            let kept = if possible == least {
                digit
            } else if sure == most {
                !digit
            } else {
                !0
            };
            group
                .iter_mut()
                .filter(|it| **it & digit != 0 && **it != digit)
                .for_each(|it| *it &= kept);
        }
    }
    true
}
