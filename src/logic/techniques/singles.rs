//! A digit with one place left in a unit, or a cell with one digit left.

use super::prelude::*;

pub const LAST_DIGIT: Name = name!("Last Digit", "technique-last-digit");
pub const HIDDEN: Name = name!("Hidden Single", "technique-hidden-single");
pub const NAKED: Name = name!("Naked Single", "technique-naked-single");

pub fn last_digit<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    for unit in board.geometry.all_units() {
        let mut open = (board.open & board.geometry.unit(unit)).into_iter();
        let (Some(cell), None) = (open.next(), open.next()) else { continue };
        let Some(digit) = board.of(cell).single() else { continue };
        seeker.offer(Deduction::placing(cell, digit), &|proof| {
            proof.use_unit(unit, DigitSet::only(digit));
            proof.look_at_unit(unit);
            let (unit, a_digit, cell) = (proof.unit(unit), proof.a(digit), proof.cell(cell));
            phrase!("step-last-digit", unit, a_digit, cell)
        })?;
    }
    GO_ON
}

pub fn hidden_in_box<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    board.geometry.boxes().try_for_each(|unit| hidden(board, seeker, unit))
}

pub fn hidden_in_line<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    board.geometry.lines().try_for_each(|unit| hidden(board, seeker, unit))
}

fn hidden<const W: usize>(board: &Board<W>, seeker: &mut Seeker, unit: usize) -> Flow {
    for (index, spots) in board.spots(unit).iter().enumerate() {
        if spots.is_power_of_two() {
            let digit = Digit::from_index(index);
            let cell = board.geometry.cells_of(unit)[spots.trailing_zeros() as usize];
            seeker.offer(Deduction::placing(cell, digit), &|proof| {
                proof.use_unit(unit, DigitSet::only(digit));
                show_blockers(board, proof, unit, digit);
                proof.look_at_unit(unit);
                let (unit, a_digit, cells) =
                    (proof.unit(unit), proof.a(digit), proof.cells([cell]));
                phrase!("step-fits-only", unit, a_digit, cells)
            })?;
        }
    }
    GO_ON
}

/// Shows the placed digits that keep `digit` out of the other open cells of `unit`.
fn show_blockers<const W: usize>(board: &Board<W>, proof: &mut Proof, unit: usize, digit: Digit) {
    let mut unexplained = board.open & board.geometry.unit(unit);
    for (cell, _) in board.digits.filled().filter(|&(_, placed)| placed == digit) {
        let seen = board.geometry.peers(cell);
        if !(unexplained & seen).is_empty() {
            proof.show_cell(cell);
            unexplained = unexplained - seen;
        }
    }
}

pub fn naked<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    for cell in board.open {
        let Some(digit) = board.of(cell).single() else { continue };
        seeker.offer(Deduction::placing(cell, digit), &|proof| {
            proof.use_cells([cell]);
            board.geometry.units_of(cell).for_each(|unit| proof.show_unit(unit));
            proof.look_at_cell(cell);
            phrase!("step-naked-single", a_digit = proof.a(digit), cell = proof.cell(cell))
        })?;
    }
    GO_ON
}
