//! Each 5 has a 1 just above it or a 9 just below it; on other sizes, the middle digit and the
//! highest.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "dutchFlatmates",
    form: Form::Flag,
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-dutch-flatmates"),
        meaning: || phrase!("rule-dutch-flatmates-meaning"),
    },
    constrain: |_, draft| {
        const AFTER_ONE: usize = 1;
        const OWES_HIGHEST: usize = 2;
        let size = draft.size();
        let step = |state, digit| match digit {
            _ if state == OWES_HIGHEST => (digit == size).then_some(0),
            1 => Some(AFTER_ONE),
            _ if digit == size.div_ceil(2) && state != AFTER_ONE => Some(OWES_HIGHEST),
            _ => Some(0),
        };
        let automaton = Automaton::new(size, 3, &step, &|state| state != OWES_HIGHEST);
        for column in draft.sides().swap_remove(1) {
            draft.require(Kind::Automaton(automaton.clone()), column);
        }
    },
    iss: "DutchFlatmates",
    talk: "dutch flat mate flatmate above below directly both",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let at = it.digits.iter().position(|&digit| digit == (it.size + 1) / 2);
        at.is_none_or(|at| {
            it.digits[..at].last() == Some(&1) || it.digits.get(at + 1) == Some(&it.size)
        })
    })
    .upright()
    .over(|_, scene| (0..scene.size).map(|at| scene.cells(|_, column| column == at)).collect()),
    ..ClueRule::USUAL
};
