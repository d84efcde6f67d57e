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
        let (size, cells) = (draft.size(), Vec::from_iter(draft.board.cells()));
        let seat = |&cell: &Cell| {
            let (row, column) = draft.board.place(cell);
            (clue.cells.contains(&cell), [row, column, draft.block_number(cell).unwrap_or(row)])
        };
        let circles =
            Circles { size, count: clue.cells.len(), seats: cells.iter().map(seat).collect() };
        draft.filter(&cells, move |sets| circles.narrow(sets));
    },
    draw: |clue, sketch| clue.cells.iter().for_each(|&cell| sketch.ring(cell, TEAL)),
    iss: "CountingCircles",
    talk: "counting circle circled many count indicate",
    #[cfg(test)]
    checker: Checker::of(|it| it.digits.iter().all(|&digit| it.count(digit) == digit as usize)),
    ..ClueRule::USUAL
};

/// A digit is in no circle, or in as many as it says. So the digits in use add up to the circles.
/// A unit holds each digit once, in a circle or outside them.
struct Circles {
    size: usize,
    count: usize,
    /// Per cell of the board, whether it is a circle, and its row, column and box.
    seats: Vec<(bool, [usize; 3])>,
}

impl Circles {
    fn narrow(&self, sets: &mut [u32]) -> bool {
        // Per kind of unit and per unit: the digits that it can have outside circles, and in them.
        let mut pools = [[[0u32; 2]; 25]; 3];
        for (set, (is_circle, units)) in sets.iter().zip(&self.seats) {
            (0..3).for_each(|kind| pools[kind][units[kind]][usize::from(*is_circle)] |= set);
        }
        let (mut needed, mut possible) = (0, (1 << self.size) - 1);
        // Per kind of unit: the digits with all their circles found, and those with none to spare.
        let (mut full, mut tight) = ([0; 3], [0; 3]);
        for (kind, units) in pools.iter().enumerate() {
            for index in 0..self.size {
                let (sure, room) =
                    units[..self.size].iter().fold((0, 0), |(sure, room), [outside, inside]| {
                        (
                            sure + (!outside >> index & 1) as usize,
                            room + (inside >> index & 1) as usize,
                        )
                    });
                needed |= u32::from(sure > 0) << index;
                possible &= !(u32::from(sure > index + 1 || room <= index) << index);
                full[kind] |= u32::from(sure == index + 1) << index;
                tight[kind] |= u32::from(room == index + 1) << index;
            }
        }
        let Some((needed, possible)) = self.digits_in_use(needed, possible) else { return false };
        for (set, (is_circle, units)) in sets.iter_mut().zip(&self.seats) {
            for kind in 0..3 {
                let [outside, inside] = pools[kind][units[kind]];
                *set &= if *is_circle {
                    possible & !(full[kind] & outside)
                } else {
                    !(tight[kind] & needed & inside)
                };
            }
        }
        true
    }

    /// Which digits must be in use, and which may, to add up to the circles.
    fn digits_in_use(&self, mut needed: u32, mut possible: u32) -> Option<(u32, u32)> {
        let rest = self.count.checked_sub(bits(needed).map(|index| index + 1).sum())?;
        let optional = possible & !needed;
        let can_make = |digits: u32, total: usize| {
            let sums = bits(digits).fold(1u128, |sums, index| sums | sums << (index + 1));
            if total < 128 { sums >> total & 1 != 0 } else { digits != 0 }
        };
        for (index, others) in bits(optional).map(|index| (index, optional & !(1 << index))) {
            needed |= u32::from(!can_make(others, rest)) << index;
            possible &= !(u32::from(rest <= index || !can_make(others, rest - index - 1)) << index);
        }
        (needed & !possible == 0 && can_make(optional, rest)).then_some((needed, possible))
    }
}
