//! Two equal digits are never exactly that many side steps apart.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "antiTaxicab",
    form: Form::Flag,
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-anti-taxicab"),
        meaning: || phrase!("rule-anti-taxicab-meaning"),
    },
    constrain: |_, draft| {
        for steps in 2..=draft.size() as isize {
            let moves = (1..steps).flat_map(|down| [(down, steps - down), (down, down - steps)]);
            let (board, mut pairs) = (&draft.board, Vec::new());
            for (down, right) in moves {
                pairs.extend(
                    board.cells().filter_map(|cell| Some([cell, board.step(cell, down, right)?])),
                );
            }
            draft.pairs(&pairs, &|a, b| (a, b) != (steps as i32, steps as i32));
        }
    },
    iss: "AntiTaxicab",
    talk: "anti taxicab distance step apart away",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits != [it.scene.distance(it.cells[0], it.cells[1]) as i32; 2])
        .over(|_, scene| scene.pairs(|a, b| scene.distance(a, b) <= scene.size)),
    ..ClueRule::USUAL
};
