//! A board with its units and constraints.

use super::kind::{Constraint, Kind};
use super::origin::{ClueWords, Origin};
use super::peers::Peers;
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
    pub clues: Vec<Origin>,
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
        self.clues[clue].words(&self.board)
    }

    /// Tells each equation which of its cells differ.
    pub fn group_equations(&mut self) {
        if self.constraints.iter().any(|it| matches!(it.kind, Kind::Equation(_))) {
            let peers = self.peer_table();
            for Constraint { cells, kind, .. } in &mut self.constraints {
                if let Kind::Equation(equation) = kind {
                    equation.group(cells, &peers, &self.units);
                }
            }
        }
    }

    pub fn peer_table(&self) -> Peers {
        let mut peers = Peers::new(self.board.slots());
        self.units.iter().for_each(|unit| peers.part(&unit.cells));
        self.constraints.iter().filter(|it| it.keeps_apart()).for_each(|it| peers.part(&it.cells));
        peers
    }

    /// Per cell, the other cells that cannot hold the same digit, in order.
    pub fn peers(&self) -> Vec<Vec<Cell>> {
        let (table, slots) = (self.peer_table(), (0..self.board.slots()).map(Cell::new));
        slots.clone().map(|a| slots.clone().filter(|&b| table.differ(a, b)).collect()).collect()
    }
}
