//! The first cell of a count says how many different digits its other cells hold.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "countDistinct",
    form: Form::Line,
    least: 2,
    wording: Wording {
        name: || phrase!("rule-count-distinct"),
        meaning: || phrase!("rule-count-distinct-meaning"),
    },
    constrain: |clue, draft| draft.filter(&clue.cells, narrow),
    draw: |clue, sketch| {
        sketch.line(&clue.cells, YELLOW, 8);
        sketch.ring(clue.cells[0], YELLOW);
    },
    iss: "CountDistinct",
    talk: "count many different distinct circle",
    #[cfg(test)]
    checker: Checker::of(|it| {
        (1..=it.size).filter(|digit| it.digits[1..].contains(digit)).count()
            == it.digits[0] as usize
    }),
    ..ClueRule::USUAL
};

fn narrow(sets: &mut [u32]) -> bool {
    let [count, rest @ ..] = sets else { return false };
    let placed = rest.iter().filter(|set| set.is_power_of_two()).fold(0, |all, set| all | set);
    let is_new = |set: &&u32| **set & !placed != 0;
    // Cells with no digit in common each bring one.
    let (_, least) = rest.iter().fold((placed, placed.count_ones()), |(used, least), set| {
        if set & used == 0 { (used | set, least + 1) } else { (used, least) }
    });
    let most = pool(rest)
        .count_ones()
        .min(placed.count_ones() + rest.iter().filter(is_new).count() as u32);
    *count &= ((1 << most) - 1) & !0 << (least - 1);
    if placed != 0 && *count == 1 << (placed.count_ones() - 1) {
        rest.iter_mut().for_each(|set| *set &= placed);
    }
    true
}
