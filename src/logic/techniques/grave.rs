//! The bivalue universal grave. Where every open cell has two candidates and every missing digit
//! two places in each unit, any solution has a twin made of all the other candidates.

use super::deadly::WaysOut;
use super::prelude::*;
use crate::logic::seeker::Shortlist;

pub const TYPES: [Name; 4] = [
    name!("BUG Type 1", "technique-bug-type-1"),
    name!("BUG Type 2", "technique-bug-type-2"),
    name!("BUG Type 3", "technique-bug-type-3"),
    name!("BUG Type 4", "technique-bug-type-4"),
];

pub fn find<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    let Some(ways_out) = ways_out(board) else { return GO_ON };
    let mut finds = Shortlist::new(seeker.breadth);
    for (conclusion, eliminations) in ways_out.conclusions(board) {
        let rating = u8::from(conclusion.number() > 1) + conclusion.surcharge();
        finds.push((rating, conclusion.number() as u64), (conclusion, eliminations));
    }
    for (rating, (conclusion, eliminations)) in finds.ranked() {
        let name = TYPES[conclusion.number() - 1];
        let deduction = Deduction::removing(eliminations.clone()).named(name).plus(rating);
        seeker.offer(deduction, &|proof| {
            ways_out.candidates.iter().for_each(|&way| proof.mark_one(way, Role::Fin));
            proof.use_cells(ways_out.cells);
            board.open.into_iter().for_each(|cell| proof.rely_on(Choice::Cell(cell)));
            proof.look(phrase!("look-at-crowded"));
            let pattern =
                phrase!("step-grave", candidates = proof.candidates(&ways_out.candidates));
            ways_out.tell(proof, pattern, *conclusion)
        })?;
    }
    GO_ON
}

/// The candidates without which the board would be a grave, if there are such.
fn ways_out<const W: usize>(board: &Board<W>) -> Option<WaysOut<W>> {
    let geometry = board.geometry;
    if !geometry.has_units_only() {
        return None;
    }
    let crowded = board.cells_with(|count| count > 2);
    let is_even = |spots: u32| matches!(spots.count_ones(), 0 | 2);
    let mut grave = None;
    for unit in geometry.all_units() {
        for digit in geometry.digits().filter(|digit| !is_even(board.spots(unit)[digit.index()])) {
            // With several suspects here, another unit has to single out the right one.
            let suspects = board.places_in(unit, digit) & crowded;
            let cell = suspects.first()?;
            if suspects.len() == 1 {
                let grave = grave.get_or_insert_with(|| board.clone());
                grave.restrict(cell, board.of(cell) - DigitSet::only(digit));
            }
        }
    }
    let grave = grave?;
    let is_grave = grave.cells_with(|count| count != 2).is_empty()
        && geometry.all_units().all(|unit| grave.spots(unit).iter().all(|&spots| is_even(spots)));
    is_grave.then(|| {
        let mut removed = board.among(crowded, board.digits_in(crowded));
        removed.retain(|candidate| !grave.of(candidate.cell).contains(candidate.digit));
        WaysOut::new(removed)
    })
}
