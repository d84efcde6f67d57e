//! XY-Wing and XYZ-Wing: a pivot and two pincers, one of which must hold the digit z.

use super::prelude::*;

pub const XY: Name = name!("XY-Wing", "technique-xy-wing");
pub const XYZ: Name = name!("XYZ-Wing", "technique-xyz-wing");

/// The pincers are xz and yz. The pivot is xy, or xyz if it has three candidates.
pub fn pivoted<const W: usize>(board: &Board<W>, seeker: &mut Seeker, candidates: usize) -> Flow {
    let bivalue = board.cells_with(|count| count == 2);
    for pivot in board.cells_with(|count| count == candidates) {
        let digits = board.of(pivot);
        let fits = |&cell: &Cell| (board.of(cell) & digits).len() == candidates - 1;
        let mut pincers = (bivalue & board.geometry.peers(pivot)).into_iter().filter(fits);
        while let Some(first) = pincers.next() {
            for second in pincers.clone() {
                let Some(z) = (board.of(first) & board.of(second)).single() else { continue };
                let only_z = DigitSet::only(z);
                if board.of(first) | board.of(second) != digits | only_z {
                    continue;
                }
                let holders = Cells::from_iter([pivot, first, second]) & board.places(z);
                seeker.offer(Deduction::removing(board.seeing_all(holders, z)), &|proof| {
                    tell(board, proof, pivot, [first, second], z)
                })?;
            }
        }
    }
    GO_ON
}

fn tell<const W: usize>(
    board: &Board<W>,
    proof: &mut Proof,
    pivot: Cell,
    pincers: [Cell; 2],
    z: Digit,
) -> Phrase {
    let cells = [pivot, pincers[0], pincers[1]];
    proof.mark(cells, DigitSet::only(z), Role::On);
    proof.use_cells(cells);
    proof.look(phrase!("look-at-pivot", cell = proof.cell(pivot)));
    let mut cases = Vec::new();
    for cell in pincers {
        for digit in (board.of(cell) - DigitSet::only(z)).iter() {
            let (between, end) = (Candidate { cell, digit }, Candidate { cell, digit: z });
            proof.link(Candidate { cell: pivot, digit }, between, false);
            proof.link(between, end, true);
            let (digit, other, digits) =
                (proof.digit(digit), proof.digit(z), proof.digits(board.of(cell)));
            cases.push(phrase!("step-wing-case", digit, cell = proof.cell(cell), digits, other));
        }
    }
    let holders = cells.into_iter().filter(|&cell| board.of(cell).contains(z));
    let (digits, pivot) = (proof.digits(board.of(pivot)), proof.cell(pivot));
    let (cells, digit) = (proof.cells(holders), proof.digit(z));
    proof.so(phrase!("step-wing", pivot, digits, cases, cells, digit))
}
