//! A digit with one place left in a unit, or a cell with one digit left.

use super::prelude::*;

pub fn last_digit<const W: usize>(board: &Board<W>, seeker: &mut Seeker) -> Flow {
    for unit in board.geometry.all_units() {
        let mut open = (board.open & board.geometry.unit(unit)).into_iter();
        let (Some(cell), None) = (open.next(), open.next()) else { continue };
        let Some(digit) = board.of(cell).single() else { continue };
        seeker.offer(Deduction::placing(cell, digit), &|proof| {
            proof.use_unit(unit, DigitSet::only(digit));
            let (unit, digit, cell) = (proof.unit(unit), proof.a(digit), proof.cell(cell));
            proof.look_at(&unit);
            format!("In {unit}, only {digit} is missing, and only {cell} is empty.")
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
                let (unit, digit, cell) = (proof.unit(unit), proof.a(digit), proof.cell(cell));
                proof.look_at(&unit);
                format!("In {unit}, {digit} fits only in {cell}.")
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
            let cell = proof.cell(cell);
            proof.look_at(&cell);
            format!("Only {} fits in {cell}: every other digit is ruled out.", proof.a(digit))
        })?;
    }
    GO_ON
}
