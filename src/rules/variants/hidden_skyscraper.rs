//! A hidden skyscraper is the first digit from its side that is less than a nearer one.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "hiddenSkyscraper",
    form: Form::Side,
    value: Value::Needed(1, 24),
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-hidden-skyscraper"),
        meaning: || phrase!("rule-hidden-skyscraper-meaning"),
    },
    constrain: |clue, draft| {
        // A state is the highest digit so far, until one is hidden.
        let (wanted, done) = (clue.number() as usize, draft.size() + 1);
        let step = |state: usize, digit: usize| match digit == wanted {
            true => (digit < state && state != done).then_some(done),
            false => (digit > state || state == done).then_some(state.max(digit)),
        };
        let automaton = Automaton::new(draft.size(), done + 1, &step, &|state| state == done);
        draft.require(Kind::Automaton(automaton), clue.cells.clone());
    },
    draw: |clue, sketch| sketch.outside(&clue.cells, format!("h{}", clue.number()), Frame::Tower),
    iss: "HiddenSkyscraper",
    talk: "hidden skyscraper building height clue outside edge side direction nearest closest \
           first indicate show view",
    #[cfg(test)]
    checker: Checker::of(|it| {
        it.digits.windows(2).find(|two| two[1] < two[0]).is_some_and(|two| two[1] == it.value)
    }),
    ..ClueRule::USUAL
};
