//! A sum line can be cut into runs that each add up to its number.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "sumLine",
    form: Form::Line,
    value: Value::Needed(1, 62),
    wording: Wording {
        name: || phrase!("rule-sum-line"),
        meaning: || phrase!("rule-sum-line-meaning"),
    },
    constrain: |clue, draft| {
        let total = clue.number() as u32;
        match &clue.cells[..] {
            [first, rest @ ..] if rest.len() > 2 && rest.last() == Some(first) => {
                draft.filter(rest, move |sets| narrow(sets, total, (1 << total) - 1));
            }
            cells => draft.filter(cells, move |sets| narrow(sets, total, 1)),
        }
    },
    draw: |clue, sketch| sketch.numbered_line(&clue.cells, BROWN, clue.value),
    iss: "SumLine",
    talk: "10 sum line ten group segment contiguous divided split overlap overlapping total",
    #[cfg(test)]
    checker: Checker::of(|it| {
        let cuts = |digits: &[i32]| {
            let sums = Vec::from_iter((0..=digits.len()).map(|at| total(&digits[..at])));
            total(digits) % it.value == 0
                && (0..total(digits) / it.value).all(|run| sums.contains(&(run * it.value)))
        };
        let is_loop = it.cells.len() > 3 && it.cells.first() == it.cells.last();
        let ring = &it.digits[1..];
        if is_loop {
            (0..ring.len()).any(|at| cuts(&[&ring[at..], &ring[..at]].concat()))
        } else {
            cuts(it.digits)
        }
    }),
    ..ClueRule::USUAL
};

/// Bit n of a word says that the run so far can add up to n. A loop may start in any of `starts`,
/// and must end in the same.
fn narrow(sets: &mut [u32], total: u32, starts: u64) -> bool {
    let within = (1u64 << total) - 1;
    let (mut kept, mut reached) = (vec![0; sets.len()], vec![0; sets.len() + 1]);
    for start in (0..total).map(|at| 1 << at).filter(|start| start & starts != 0) {
        reached[0] = start;
        for (at, &set) in sets.iter().enumerate() {
            let sums = bits(set).fold(0, |sums, index| sums | reached[at] << (index + 1));
            reached[at + 1] = sums & within | sums >> total & 1;
        }
        let mut wanted = reached[sets.len()] & start;
        for (at, &set) in sets.iter().enumerate().rev() {
            let after = wanted & !1 | (wanted & 1) << total;
            wanted = 0;
            for index in bits(set) {
                let before = after >> (index + 1) & reached[at];
                kept[at] |= u32::from(before != 0) << index;
                wanted |= before;
            }
        }
    }
    sets.copy_from_slice(&kept);
    true
}
