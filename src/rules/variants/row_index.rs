//! The digit in a row index says in which row of its column the number of its own row stands.

use crate::rules::form::ray;
use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "rowIndex",
    form: Form::Mark,
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-row-index"),
        meaning: || phrase!("rule-row-index-meaning"),
    },
    constrain: |clue, draft| {
        let (board, cell) = (&draft.board, clue.cells[0]);
        draft.index(cell, &ray(board, board.at((0, 0), (0, board.place(cell).1)), 1, 0));
    },
    draw: |clue, sketch| sketch.shade(&clue.cells, GREEN),
    iss: "Indexing",
    fpuzzles: "rowindexer",
    talk: "159 index indexer indexing indicate tell position where placed red marked highlighted \
           same true so r c",
    #[cfg(test)]
    checker: Checker::of(|it| it.is_indexed())
        .upright()
        .over(|clue, scene| vec![scene.cells(|_, column| column == scene.place(clue.cells[0]).1)]),
    ..ClueRule::USUAL
};
