//! Clones have the same shape, and the same digits in the same places.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "clone",
    form: Form::Groups,
    is_sound: |clue, _| clue.groups.iter().all(|it| it.len() == clue.groups[0].len()),
    wording: Wording { name: || phrase!("rule-clone"), meaning: || phrase!("rule-clone-meaning") },
    constrain: |clue, draft| {
        let pairs = clue.groups.windows(2).flat_map(|two| two[0].iter().zip(&two[1]));
        draft.pairs(
            &Vec::from_iter(pairs.filter(|it| it.0 != it.1).map(|(&a, &b)| [a, b])),
            &|a, b| a == b,
        );
    },
    draw: |clue, sketch| sketch.alike(&clue.groups, TEAL, "="),
    iss: "SameValues",
    fpuzzles: "clone",
    talk: "clone cloned identical same position shape area cage color colour shaded \
           corresponding",
    #[cfg(test)]
    checker: Checker::of(|it| it.groups().windows(2).all(|two| two[0] == two[1])),
    ..ClueRule::USUAL
};
