//! Pairs, triples and quads: some cells of a unit and as many digits belong to each other.

use super::combinations::Masks;
use super::prelude::*;

pub const NAKED_PAIR: Name = name!("Naked Pair", "technique-naked-pair");
pub const NAKED_TRIPLE: Name = name!("Naked Triple", "technique-naked-triple");
pub const NAKED_QUAD: Name = name!("Naked Quad", "technique-naked-quad");
pub const HIDDEN_PAIR: Name = name!("Hidden Pair", "technique-hidden-pair");
pub const HIDDEN_TRIPLE: Name = name!("Hidden Triple", "technique-hidden-triple");
pub const HIDDEN_QUAD: Name = name!("Hidden Quad", "technique-hidden-quad");
pub const DIRECT_PAIR: Name = name!("Direct Hidden Pair", "technique-direct-hidden-pair");
pub const DIRECT_TRIPLE: Name = name!("Direct Hidden Triple", "technique-direct-hidden-triple");

/// Some cells have only as many digits between them.
pub fn naked<const W: usize>(board: &Board<W>, seeker: &mut Seeker, count: usize) -> Flow {
    let geometry = board.geometry;
    for unit in geometry.all_units() {
        if (board.open & geometry.unit(unit)).len() < count {
            continue;
        }
        let masks = geometry.cells_of(unit).iter().map(|&cell| board.of(cell).bits());
        Masks::new(masks, count).choose(count, &mut |positions, digits| {
            let (cells, digits) = (geometry.at(unit, positions), DigitSet::from_bits(digits));
            let eliminations = board.among(geometry.seeing_all(cells, board.open), digits);
            seeker.offer(Deduction::removing(eliminations), &|proof| {
                proof.use_cells(cells);
                geometry.units_around(cells).for_each(|unit| proof.show_unit(unit));
                proof.look_at_unit(unit);
                let units = proof.units(geometry.units_around(cells));
                let (cells, digits) = (proof.cells(cells), proof.digits(digits));
                proof.so(phrase!("step-naked-subset", units, cells, digits))
            })
        })?;
    }
    GO_ON
}

/// Some digits have only as many cells between them.
pub fn hidden<const W: usize>(board: &Board<W>, seeker: &mut Seeker, count: usize) -> Flow {
    each_hidden(board, count, &mut |unit, digits, positions| {
        let cells = board.geometry.at(unit, positions);
        let eliminations = board.among(cells, board.digits_in(cells) - digits);
        seeker.offer(Deduction::removing(eliminations), &|proof| {
            let reasoning = tell_hidden(proof, unit, digits, cells);
            proof.so(reasoning)
        })
    })
}

/// A hidden subset that leaves a hidden single in its own unit.
pub fn direct_hidden<const W: usize>(board: &Board<W>, seeker: &mut Seeker, count: usize) -> Flow {
    each_hidden(board, count, &mut |unit, digits, positions| {
        for (digit, &spots) in board.geometry.digits().zip(board.spots(unit)) {
            let left = spots & !positions;
            if left == spots || !left.is_power_of_two() {
                continue;
            }
            let cell = board.geometry.cells_of(unit)[left.trailing_zeros() as usize];
            seeker.offer(Deduction::placing(cell, digit), &|proof| {
                let cells = board.geometry.at(unit, positions);
                let reasoning = tell_hidden(proof, unit, digits, cells);
                proof.mark(cells, DigitSet::only(digit), Role::Off);
                proof.use_unit(unit, DigitSet::only(digit));
                let (a_digit, cell) = (proof.a(digit), proof.cell(cell));
                phrase!("step-subset-single", reasoning, a_digit, cell)
            })?;
        }
        GO_ON
    })
}

/// Visits each hidden subset with its unit, its digits and its positions.
fn each_hidden<const W: usize>(
    board: &Board<W>,
    count: usize,
    visit: &mut dyn FnMut(usize, DigitSet, u32) -> Flow,
) -> Flow {
    for unit in board.geometry.all_units() {
        if (board.open & board.geometry.unit(unit)).len() > count {
            Masks::new(board.spots(unit).iter().copied(), count)
                .choose(count, &mut |digits, positions| {
                    visit(unit, DigitSet::from_bits(digits), positions)
                })?;
        }
    }
    GO_ON
}

fn tell_hidden<const W: usize>(
    proof: &mut Proof,
    unit: usize,
    digits: DigitSet,
    cells: Cells<W>,
) -> Phrase {
    proof.use_unit(unit, digits);
    proof.look_at_unit(unit);
    let (unit, digits, cells) = (proof.unit(unit), proof.digits(digits), proof.cells(cells));
    phrase!("step-hidden-subset", unit, digits, cells)
}
