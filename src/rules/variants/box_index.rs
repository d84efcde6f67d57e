//! The digit in a box index says in which place of its box the number of its own place stands.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "boxIndex",
    form: Form::Mark,
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-box-index"),
        meaning: || phrase!("rule-box-index-meaning"),
    },
    constrain: |clue, draft| {
        if let Some(block) = draft.block_of(clue.cells[0]) {
            draft.index(clue.cells[0], &block);
        }
    },
    draw: |clue, sketch| sketch.shade(&clue.cells, BLUE),
    fpuzzles: "boxindexer",
    talk: "index indexer indexing indicate tell position where placed red marked highlighted \
           same true so",
    #[cfg(test)]
    checker: Checker::of(|it| it.is_indexed()).upright().over(|clue, scene| {
        scene.blocks.iter().filter(|it| it.contains(&clue.cells[0])).cloned().collect()
    }),
    ..ClueRule::USUAL
};
