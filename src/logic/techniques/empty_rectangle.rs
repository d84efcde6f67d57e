//! Empty Rectangle: in a box, a digit fits only in one row and one column, and a line with two
//! places for it meets one of them.

use super::prelude::*;

pub const NAME: Name = Name::new("Empty Rectangle", || phrase!("technique-empty-rectangle"));

pub fn find<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    for digit in board.geometry.digits() {
        for line in 0..board.geometry.columns().end {
            let Some((a, b)) = board.places_in(line, digit).pair() else { continue };
            for ends in [[a, b], [b, a]] {
                for unit in board.geometry.boxes() {
                    offer(board, seeker, digit, line, ends, unit)?;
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
    line: usize,
    [near, far]: [Cell; 2],
    unit: usize,
) -> Flow {
    let (geometry, size) = (board.geometry, board.geometry.size);
    let row_and_column = |cell: Cell| [cell.row(size), size + cell.column(size)];
    let parallel = |cell| row_and_column(cell)[usize::from(line >= size)];
    let crossing = |cell| row_and_column(cell)[usize::from(line < size)];

    let places = board.places_in(unit, digit);
    let rest = places - geometry.unit(crossing(near));
    let Some(arm) = rest.first().map(parallel) else { return GO_ON };
    let is_cross = rest != places && (rest - geometry.unit(arm)).is_empty();
    if !is_cross || arm == line || places.contains(near) || places.contains(far) {
        return GO_ON;
    }
    let victim = (geometry.unit(arm) & geometry.unit(crossing(far))) - geometry.unit(unit);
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
