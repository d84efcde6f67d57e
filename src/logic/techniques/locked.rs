//! Pointing and claiming: all the places of a digit in one unit are seen from outside it.

use super::prelude::*;
use std::mem::discriminant;

pub const POINTING: Name = name!("Pointing", "technique-pointing");
pub const CLAIMING: Name = name!("Claiming", "technique-claiming");
pub const DIRECT_POINTING: Name = name!("Direct Pointing", "technique-direct-pointing");
pub const DIRECT_CLAIMING: Name = name!("Direct Claiming", "technique-direct-claiming");

pub fn pointing<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    each_lock(board, board.geometry.boxes(), &mut |lock| lock.offer(board, seeker))
}

pub fn claiming<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    each_lock(board, board.geometry.lines(), &mut |lock| lock.offer(board, seeker))
}

pub fn direct_pointing<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    each_lock(board, board.geometry.boxes(), &mut |lock| lock.offer_direct(board, seeker))
}

pub fn direct_claiming<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    each_lock(board, board.geometry.lines(), &mut |lock| lock.offer_direct(board, seeker))
}

struct Lock<const W: usize> {
    unit: usize,
    digit: Digit,
    /// The cells that lose the digit.
    victims: Cells<W>,
}

fn each_lock<const W: usize>(
    board: &Board<W>,
    units: impl Iterator<Item = usize>,
    visit: &mut dyn FnMut(Lock<W>) -> Flow,
) -> Flow {
    for unit in units {
        for (digit, &spots) in board.geometry.digits().zip(board.spots(unit)) {
            if spots & spots.wrapping_sub(1) != 0 {
                let places = board.places_in(unit, digit);
                let victims = board.geometry.seeing_all(places, board.places(digit));
                if !victims.is_empty() {
                    visit(Lock { unit, digit, victims })?;
                }
            }
        }
    }
    GO_ON
}

impl<const W: usize> Lock<W> {
    fn offer(&self, board: &Board<W>, seeker: &mut Seeker) -> Flow {
        let eliminations = board.among(self.victims, DigitSet::only(self.digit));
        seeker.offer(Deduction::removing(eliminations), &|proof| {
            proof.look_at_digit(self.digit, [self.unit]);
            let reasoning = self.tell(board, proof);
            proof.so(reasoning)
        })
    }

    /// Offers the hidden singles that the lock leaves in units of its own kind.
    fn offer_direct(&self, board: &Board<W>, seeker: &mut Seeker) -> Flow {
        let kind = |unit: usize| discriminant(&board.geometry.layout.units[unit].kind);
        for other in board.geometry.all_units().filter(|&unit| kind(unit) == kind(self.unit)) {
            let before = board.places_in(other, self.digit);
            let after = before - self.victims;
            let Some(cell) = after.first().filter(|_| after.len() == 1 && after != before) else {
                continue;
            };
            seeker.offer(Deduction::placing(cell, self.digit), &|proof| {
                proof.look_at_digit(self.digit, [self.unit, other]);
                let reasoning = self.tell(board, proof);
                proof.mark(before & self.victims, DigitSet::only(self.digit), Role::Off);
                proof.use_unit(other, DigitSet::only(self.digit));
                let (unit, a_digit, cell) =
                    (proof.unit(other), proof.a(self.digit), proof.cell(cell));
                phrase!("step-locked-single", reasoning, unit, a_digit, cell)
            })?;
        }
        GO_ON
    }

    fn tell(&self, board: &Board<W>, proof: &mut Proof) -> Phrase {
        let places = board.places_in(self.unit, self.digit);
        proof.use_unit(self.unit, DigitSet::only(self.digit));
        let (unit, a_digit, cells) =
            (proof.unit(self.unit), proof.a(self.digit), proof.cells(places));
        match board.geometry.units_around(places | self.victims).next() {
            Some(crossing) => {
                proof.show_unit(crossing);
                phrase!("step-locked", unit, a_digit, cells, crossing = proof.unit(crossing))
            }
            None => phrase!("step-locked-seen", unit, a_digit, cells),
        }
    }
}
