//! A board with its units and constraints.

use super::clue::{Clue, ClueWords};
use super::kind::Constraint;
use super::unit::{Unit, UnitKind};
use crate::grid::{BoardShape, Cell};

/// The checked rules of a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub board: BoardShape,
    /// The number of digits.
    pub size: usize,
    /// For each square of the board its rows, its columns, and its boxes or regions, `size` of
    /// each. Then any others.
    pub units: Vec<Unit>,
    pub constraints: Vec<Constraint>,
    pub clues: Vec<Clue>,
}

impl Layout {
    /// For each square of the board, the place of its first row among the units.
    pub fn squares(&self) -> impl Iterator<Item = usize> + use<> {
        (0..3 * self.size * self.board.corners.len()).step_by(3 * self.size)
    }

    /// Whether it is one square, with nothing but rows, columns and boxes.
    pub fn has_boxes_only(&self) -> bool {
        self.constraints.is_empty()
            && self.units.len() == 3 * self.size
            && self.units[2 * self.size].kind == UnitKind::Box
    }

    pub fn words(&self, clue: usize) -> ClueWords {
        (self.clues[clue].wording)(&self.clues[clue], &self.board)
    }

    /// Per cell, the other cells that cannot hold the same digit, in order.
    pub fn peers(&self) -> Vec<Vec<Cell>> {
        let slots = self.board.slots();
        let mut differ = vec![false; slots * slots];
        let mut part = |group: &[Cell]| {
            for a in group {
                group.iter().for_each(|b| differ[a.index() * slots + b.index()] = a != b);
            }
        };
        self.units.iter().for_each(|unit| part(&unit.cells));
        self.constraints.iter().filter(|it| it.keeps_apart()).for_each(|it| part(&it.cells));
        let peers = |row: &[bool]| (0..slots).filter(|&at| row[at]).map(Cell::new).collect();
        differ.chunks(slots).map(peers).collect()
    }
}
