//! A skyscraper clue counts the digits that are greater than all those nearer to it.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "skyscraper",
    form: Form::Side,
    value: Value::Needed(1, 25),
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-skyscraper"),
        meaning: || phrase!("rule-skyscraper-meaning"),
    },
    constrain: |clue, draft| {
        let count = clue.number() as usize;
        draft.filter(&clue.cells, move |sets| narrow(sets, count));
    },
    draw: |clue, sketch| sketch.outside(&clue.cells, clue.number().to_string(), Frame::Tower),
    iss: "Skyscraper",
    fpuzzles: "skyscraper",
    talk: "skyscraper building height higher taller smaller lower shorter obscure hide visible \
           seen many represent clue outside edge side direction nearest closest first indicate \
           show view",
    #[cfg(test)]
    checker: Checker::of(|it| {
        (0..it.digits.len())
            .filter(|&at| it.digits[..at].iter().all(|&nearer| nearer < it.digits[at]))
            .count()
            == it.value as usize
    }),
    ..ClueRule::USUAL
};

/// The cells are a unit, so the highest of the first n is at least n, and the highest of all is seen.
fn narrow(sets: &mut [u32], count: usize) -> bool {
    let (size, width) = (sets.len(), count + 1);
    // After each cell, and for each number seen less one: the digits that can be the highest so far.
    let mut tops = vec![0; size * width];
    tops[0] = sets[0];
    for at in 1..size {
        let (before, after) = tops[(at - 1) * width..].split_at_mut(width);
        for seen in 0..count.min(at + 1) {
            let taller = if seen > 0 { sets[at] & above_least(before[seen - 1]) } else { 0 };
            after[seen] = (before[seen] & above_least(sets[at]) | taller) & !0 << at;
        }
    }
    // From the far end back, only those stay that lead to the count.
    let last = &mut tops[(size - 1) * width..];
    last[..count - 1].fill(0);
    last[count - 1] &= 1 << (size - 1);
    for at in (1..size).rev() {
        let (before, after) = tops[(at - 1) * width..].split_at_mut(width);
        let mut kept = 0;
        for seen in 0..count.min(at) {
            let staying = before[seen] & after[seen] & above_least(sets[at]);
            let taller = sets[at] & after[seen + 1] & above_least(before[seen]);
            kept |= taller | below_most(staying);
            before[seen] = staying | before[seen] & below_most(taller);
        }
        sets[at] &= kept;
    }
    sets[0] = tops[0];
    true
}
