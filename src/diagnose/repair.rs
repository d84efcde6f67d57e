//! Every single slip whose undoing leaves exactly one solution.

use super::likelihood;
use super::trials::Trials;
use crate::{Cell, Digit, DigitSet, Grid, Puzzle, Status};
use serde::Serialize;

/// A kind of mistake in copying a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Slip {
    /// A given has the wrong digit.
    WrongDigit,
    /// A digit stands in a cell that should be blank.
    StrayDigit,
    /// A digit stands one cell off, in its row or its column.
    MovedDigit,
    /// Two neighbouring givens have changed places.
    SwappedDigits,
}

/// A change to one given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Edit {
    /// The cell.
    pub cell: Cell,
    /// Its new digit; 0 clears it.
    pub digit: u8,
}

/// The undoing of one slip, after which the puzzle has exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Repair {
    /// The changes: one or two.
    pub edits: Vec<Edit>,
    /// The slip that they undo.
    pub kind: Slip,
    /// What to do, such as "Change r4c7 from 8 to 3".
    pub text: String,
}

impl Repair {
    fn new(kind: Slip, edits: &[(Cell, u8)]) -> Repair {
        let edits = edits.iter().map(|&(cell, digit)| Edit { cell, digit }).collect();
        Repair { edits, kind, text: String::new() }
    }

    pub(super) fn applied_to(&self, givens: &Grid) -> Grid {
        let mut repaired = givens.clone();
        self.edits.iter().for_each(|edit| repaired.set(edit.cell, Digit::new(edit.digit)));
        repaired
    }
}

/// A repair must change a given of `conflict`, or the conflict would stand.
pub(super) fn find(puzzle: &Puzzle, conflict: &[Cell], trials: &mut Trials) -> Vec<Repair> {
    let (givens, size) = (&puzzle.givens, puzzle.size());
    let value = |cell: Cell| givens.values()[cell.index()];
    let mut statuses = |repairs: &[Repair]| {
        trials.statuses(&repairs.iter().map(|repair| repair.applied_to(givens)).collect::<Vec<_>>())
    };
    let clears: Vec<_> =
        conflict.iter().map(|&cell| Repair::new(Slip::StrayDigit, &[(cell, 0)])).collect();
    let (mut found, mut tries, mut swaps) = (Vec::new(), Vec::new(), Vec::new());
    for (status, clear) in statuses(&clears).into_iter().zip(clears) {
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
    for (status, repair) in statuses(&tries).into_iter().zip(tries) {
        if status == Status::Unique {
            found.push(repair);
        }
    }
    for repair in &mut found {
        repair.text = super::message::of_repair(repair, puzzle).0;
    }
    likelihood::ranked(found, puzzle, trials)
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
