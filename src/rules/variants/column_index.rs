//! The digit in a column index says in which column of its row the number of its own column stands.

use crate::rules::form::ray;
use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "columnIndex",
    form: Form::Mark,
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-column-index"),
        meaning: || phrase!("rule-column-index-meaning"),
    },
    constrain: |clue, draft| {
        let (board, cell) = (&draft.board, clue.cells[0]);
        draft.index(cell, &ray(board, board.at((0, 0), (board.place(cell).0, 0)), 0, 1));
    },
    draw: |clue, sketch| sketch.shade(&clue.cells, RED),
    iss: "Indexing",
    fpuzzles: "columnindexer",
    talk: "159 index indexer indexing indicate tell position where placed red marked highlighted \
           same true so r c",
    #[cfg(test)]
    checker: Checker::of(|it| it.is_indexed())
        .upright()
        .over(|clue, scene| vec![scene.cells(|row, _| row == scene.place(clue.cells[0]).0)]),
    ..ClueRule::USUAL
};
