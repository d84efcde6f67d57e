//! An X-sum is the sum of the first X digits from its side, where X is the first of them.

use crate::constraint::Sum;
use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "xSum",
    form: Form::Side,
    value: Value::TOTAL,
    needs_square: true,
    wording: Wording { name: || phrase!("rule-x-sum"), meaning: || phrase!("rule-x-sum-meaning") },
    constrain: |clue, draft| {
        let (total, size) = (clue.number(), draft.size() as i32);
        draft.filter(&clue.cells, move |sets| narrow(sets, total, size * (size + 1) / 2));
    },
    draw: |clue, sketch| sketch.outside(&clue.cells, clue.number().to_string(), Frame::Circle),
    iss: "XSum",
    fpuzzles: "xsum",
    talk: "x xsum sum total along clue outside edge side direction nearest closest first \
           indicate show view",
    #[cfg(test)]
    checker: Checker::of(|it| total(&it.digits[..it.digits[0] as usize]) == it.value),
    ..ClueRule::USUAL
};

/// Each first digit parts the rest into two cages.
fn narrow(sets: &mut [u32], total: i32, whole: i32) -> bool {
    let mut kept = [0; 25];
    for index in bits(sets[0]) {
        let mut case = [1 << index; 25];
        let case = &mut case[..sets.len()];
        case.iter_mut().zip(&*sets).skip(1).for_each(|(own, set)| *own = set & !*own);
        let (near, far) = case[1..].split_at_mut(index);
        let can_make = |sets: &mut [u32], total| {
            let sum = Sum { added: sets.len(), total, distinct: true };
            !sets.contains(&0) && sum.narrow(sets, &mut 0).is_some()
        };
        if can_make(near, total - index as i32 - 1) && can_make(far, whole - total) {
            kept.iter_mut().zip(case).for_each(|(kept, set)| *kept |= *set);
        }
    }
    sets.copy_from_slice(&kept[..sets.len()]);
    true
}
