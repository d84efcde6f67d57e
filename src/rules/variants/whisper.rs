//! Neighbours on a whisper line differ by at least its number; without one, by at least 5 on a 9×9.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "whisper",
    form: Form::Line,
    least: 2,
    value: Value::Usually(|size| size.div_ceil(2) as i32),
    wording: Wording {
        name: || phrase!("rule-whisper"),
        meaning: || phrase!("rule-whisper-meaning"),
    },
    constrain: |clue, draft| draft.chain(&clue.cells, &|a, b| (a - b).abs() >= clue.number()),
    draw: |clue, sketch| sketch.numbered_line(&clue.cells, GREEN, clue.value),
    iss: "Whisper",
    fpuzzles: "whispers",
    talk: "german dutch whisper green line stripe adjacent neighbouring neighboring consecutive \
           pair absolute differ difference least more five along",
    #[cfg(test)]
    checker: Checker::of(|it| it.gap() >= it.value).in_windows::<2>(),
    ..ClueRule::USUAL
};
