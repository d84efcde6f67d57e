//! A sandwich clue is the sum of the digits between the lowest and the highest of its row or
//! column.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "sandwich",
    form: Form::Side,
    value: Value::Needed(0, 325),
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-sandwich"),
        meaning: || phrase!("rule-sandwich-meaning"),
    },
    constrain: |clue, draft| {
        let total = clue.number();
        draft.filter(&clue.cells, move |sets| sandwich(sets, total));
    },
    draw: |clue, sketch| sketch.outside(&clue.cells, clue.number().to_string(), Frame::None),
    iss: "Sandwich",
    fpuzzles: "sandwichsum",
    talk: "sandwich sandwiched between sum total crust clue outside edge side direction nearest \
           closest first indicate show view",
    #[cfg(test)]
    checker: Checker::of(|it| it.filling() == it.value),
    ..ClueRule::USUAL
};
