//! A digit in a counting circle stands in exactly that many of those circles.

use crate::rules::prelude::*;

pub(super) static RULE: ClueRule = ClueRule {
    key: "countingCircles",
    form: Form::Area,
    needs_square: true,
    wording: Wording {
        name: || phrase!("rule-counting-circles"),
        meaning: || phrase!("rule-counting-circles-meaning"),
    },
    constrain: |clue, draft| {
        let seats = |&cell: &Cell| {
            let (row, column) = draft.board.place(cell);
            let block = draft.block_number(cell).unwrap_or(row);
            [1 << row, 1 << column, 1 << block]
        };
        let seats = Vec::from_iter(clue.cells.iter().map(seats));
        draft.filter(&clue.cells, move |sets| narrow(sets, &seats));
    },
    draw: |clue, sketch| clue.cells.iter().for_each(|&cell| sketch.ring(cell, TEAL)),
    iss: "CountingCircles",
    talk: "counting circle circled many count indicate",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits.iter().all(|&digit| it.count(digit) == digit as usize)),
    ..ClueRule::USUAL
};

/// A digit is in no circle, or in as many as it says. So the digits in use add up to the circles.
/// `seats` has a bit for each circle's row, column and box, which hold a digit once.
fn narrow(sets: &mut [u32], seats: &[[u32; 3]]) -> bool {
    let (mut needed, mut optional, mut rest) = (0, 0, sets.len());
    let count =
        |sets: &[u32], test: &dyn Fn(u32) -> bool| sets.iter().filter(|&&it| test(it)).count();
    for index in bits(pool(sets)) {
        let holders = seats.iter().zip(&*sets).filter(|it| it.1 >> index & 1 != 0);
        let units = holders.fold([0; 3], |all, it| [0, 1, 2].map(|at| all[at] | it.0[at]));
        let has_room = units.iter().all(|it| it.count_ones() as usize > index);
        match count(sets, &|set| set == 1 << index) {
            0 => optional |= u32::from(has_room) << index,
            sure if has_room && sure <= index + 1 && rest > index => {
                (needed, rest) = (needed | 1 << index, rest - index - 1);
            }
            _ => return false,
        }
    }
    let can_make = |digits: u32, total: usize| {
        let sums = bits(digits).fold(1u128, |sums, index| sums | sums << (index + 1));
        total >= 128 && digits != 0 || total < 128 && sums >> total & 1 != 0
    };
    for index in bits(optional) {
        let others = optional & !(1 << index);
        needed |= u32::from(!can_make(others, rest)) << index;
        if rest <= index || !can_make(others, rest - index - 1) {
            optional = others;
        }
    }
    sets.iter_mut().for_each(|set| *set &= needed | optional);
    for (index, digit) in bits(needed).map(|index| (index, 1 << index)) {
        let (sure, possible) =
            (count(sets, &|set| set == digit), count(sets, &|set| set & digit != 0));
        let kept = if possible == index + 1 {
            digit
        } else if sure == index + 1 {
            !digit
        } else {
            !0
        };
        sets.iter_mut().filter(|it| **it & digit != 0 && **it != digit).for_each(|it| *it &= kept);
    }
    can_make(optional, rest)
}
