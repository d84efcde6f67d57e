//! Box borders cut a region sum line into pieces with equal sums.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "regionSum",
    form: Form::Line,
    wording: Wording {
        name: || phrase!("rule-region-sum"),
        meaning: || phrase!("rule-region-sum-meaning"),
    },
    constrain: |clue, draft| {
        let together =
            |a: &Cell, b: &Cell| draft.block_of(*a).is_none_or(|block| block.contains(b));
        let pieces = Vec::from_iter(clue.cells.chunk_by(together));
        draft.same_totals(&pieces);
    },
    draw: |clue, sketch| sketch.line(&clue.cells, BLUE, 20),
    iss: "RegionSumLine",
    fpuzzles: "regionsumline",
    talk: "region sum line blue equal same within passe pass visit segment border divide along \
           total",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let block =
            |at: usize| it.scene.blocks.iter().position(|block| block.contains(&it.cells[at]));
        let mut sums = vec![it.digits[0]];
        for at in 1..it.digits.len() {
            sums.extend((block(at) != block(at - 1)).then_some(0));
            *sums.last_mut().unwrap() += it.digits[at];
        }
        sums.iter().all(|&sum| sum == sums[0])
    }),
    ..ClueRule::USUAL
};
