//! The first digit from the side of a numbered room says in which place its number stands.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "numberedRoom",
    form: Form::Side,
    value: Value::Needed(1, 25),
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-numbered-room"),
        meaning: || phrase!("rule-numbered-room-meaning"),
    },
    constrain: |clue, draft| {
        let digit = bit(clue.number());
        draft.filter(&clue.cells, move |sets| index(sets, 0, digit));
    },
    draw: |clue, sketch| sketch.outside(&clue.cells, format!("→{}", clue.number()), Frame::None),
    iss: "NumberedRoom",
    talk: "numbered room position nth n clue outside edge side direction nearest closest first \
           indicate show view",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits[it.digits[0] as usize - 1] == it.value),
    ..ClueRule::USUAL
};
