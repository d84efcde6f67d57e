//! Every single slip whose undoing leaves exactly one solution.

use super::diagnosis::{Repair, Slip};
use super::trials::Trials;
use super::{likelihood, message};
use crate::grid::{Cell, Digit, DigitSet, Grid, Puzzle};
use crate::solve::Status;

/// A repair must change a given of `conflict`, or the conflict would stand.
pub(super) async fn find(
    puzzle: &Puzzle,
    conflict: &[Cell],
    trials: &mut Trials<'_>,
) -> Vec<Repair> {
    let (givens, size) = (&puzzle.givens, puzzle.size());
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
        for other in neighbours(cell, size).filter(|&other| value(other) != value(cell)) {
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
        repair.phrase = message::of_repair(repair, puzzle, "order");
        repair.text = repair.phrase.english();
    }
    likelihood::ranked(found, puzzle, trials).await
}

fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let (row, column) = (cell.row(size), cell.column(size));
    [
        (row, column.wrapping_sub(1)),
        (row, column + 1),
        (row.wrapping_sub(1), column),
        (row + 1, column),
    ]
    .into_iter()
    .filter(move |&(row, column)| row < size && column < size)
    .map(move |(row, column)| Cell::at(row, column, size))
}
