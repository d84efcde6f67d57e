//! Every single slip whose undoing leaves exactly one solution.

use super::diagnosis::{Repair, Slip};
use super::likelihood;
use super::message::Wording;
use super::trials::Trials;
use crate::grid::{BoardShape, Cell, Digit, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::solve::Status;

/// Rows down and columns to the right.
const SIDES: [(isize, isize); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// A repair must change a given of `conflict`, or the conflict would stand.
pub(super) async fn find(
    puzzle: &Puzzle,
    board: &BoardShape,
    conflict: &[Cell],
    trials: &mut Trials<'_>,
) -> Vec<Repair> {
    let (givens, size) = (&puzzle.givens, board.size);
    let value = |cell: Cell| givens.values()[cell.index()];
    let repaired = |repairs: &[Repair]| -> Vec<Grid> {
        repairs.iter().map(|repair| repair.applied_to(givens)).collect()
    };
    let clears: Vec<_> =
        conflict.iter().map(|&cell| Repair::new(Slip::StrayDigit, &[(cell, 0)])).collect();
    let (mut found, mut tries, mut swaps) = (Vec::new(), Vec::new(), Vec::new());
    for (status, clear) in trials.statuses(&repaired(&clears)).await.into_iter().zip(clears) {
        let cell = clear.edits[0].cell;
        // If the rest fail without this given, they fail with another digit or place for it.
        let is_suspect = status != Status::None;
        for digit in DigitSet::all(size).iter().map(Digit::get) {
            if is_suspect && digit != value(cell) {
                tries.push(Repair::new(Slip::WrongDigit, &[(cell, digit)]));
            }
        }
        let neighbours =
            SIDES.into_iter().filter_map(|(down, right)| board.step(cell, down, right));
        for other in neighbours.filter(|&other| value(other) != value(cell)) {
            let exchange = [(cell, value(other)), (other, value(cell))];
            if value(other) == 0 && is_suspect {
                tries.push(Repair::new(Slip::MovedDigit, &exchange));
            } else if value(other) != 0 && (cell < other || !conflict.contains(&other)) {
                let ordered = if cell < other { exchange } else { [exchange[1], exchange[0]] };
                swaps.push(Repair::new(Slip::SwappedDigits, &ordered));
            }
        }
        if status == Status::Unique {
            found.push(clear);
        }
    }
    tries.append(&mut swaps);
    for (status, repair) in trials.statuses(&repaired(&tries)).await.into_iter().zip(tries) {
        if status == Status::Unique {
            found.push(repair);
        }
    }
    for repair in &mut found {
        repair.phrase = Wording { puzzle, board }.repair(repair, "order");
        repair.text = repair.phrase.english();
    }
    likelihood::ranked(found, puzzle, board, trials).await
}
