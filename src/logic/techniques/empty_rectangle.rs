//! Empty Rectangle: in a box, a digit fits only in one row and one column, and a line with two
//! places for it meets one of them.

use super::prelude::*;
use std::ops::Range;

pub const NAME: Name = name!("Empty Rectangle", "technique-empty-rectangle");

pub fn find<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    for digit in board.geometry.digits() {
        for square in board.geometry.squares() {
            for directions in &square.directions() {
                for line in directions[0].clone() {
                    let Some((a, b)) = board.places_in(line, digit).pair() else { continue };
                    for ends in [[a, b], [b, a]] {
                        for unit in square.boxes.clone() {
                            offer(board, seeker, digit, (line, directions), ends, unit)?;
                        }
                    }
                }
            }
        }
    }
    GO_ON
}

/// The `near` end of `line` looks into the box `unit`; the `far` end sees the victim.
fn offer<const W: usize>(
    board: &Board<W>,
    seeker: &mut Seeker,
    digit: Digit,
    (line, [along, across]): (usize, &[Range<usize>; 2]),
    [near, far]: [Cell; 2],
    unit: usize,
) -> Flow {
    let geometry = board.geometry;
    let through =
        |cell, lines: &Range<usize>| geometry.units_of(cell).find(|it| lines.contains(it));
    let crossing = |cell| through(cell, across).map_or(Cells::EMPTY, |it| geometry.unit(it));

    let places = board.places_in(unit, digit);
    let rest = places - crossing(near);
    let Some(arm) = rest.first().and_then(|cell| through(cell, along)) else { return GO_ON };
    let is_cross = rest != places && (rest - geometry.unit(arm)).is_empty();
    if !is_cross || arm == line || places.contains(near) || places.contains(far) {
        return GO_ON;
    }
    let victim = (geometry.unit(arm) & crossing(far)) - geometry.unit(unit);
    let only = DigitSet::only(digit);
    seeker.offer(Deduction::removing(board.among(victim, only)), &|proof| {
        let [near_end, far_end] = [near, far].map(|cell| Candidate { cell, digit });
        proof.mark_one(far_end, Role::Off);
        proof.mark_one(near_end, Role::On);
        proof.link(far_end, near_end, true);
        for cell in places - rest {
            proof.link(near_end, Candidate { cell, digit }, false);
        }
        proof.use_unit(unit, only);
        proof.use_unit(line, only);
        proof.look_at_digit(digit, [unit, line]);
        proof.so(phrase!(
            "step-empty-rectangle",
            line = proof.unit(line),
            a_digit = proof.a(digit),
            digit = proof.digit(digit),
            far = proof.cell(far),
            near = proof.cell(near),
            unit = proof.unit(unit),
            rest = proof.cells(rest),
            victims = proof.cells(victim),
        ))
    })
}
