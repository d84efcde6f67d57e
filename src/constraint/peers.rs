//! Which cells cannot hold the same digit.

use crate::grid::Cell;

/// A row of bits for each cell.
pub(crate) struct Peers {
    bits: Vec<u64>,
    /// The words in a row.
    width: usize,
}

impl Peers {
    pub(super) fn new(slots: usize) -> Peers {
        let width = slots.div_ceil(64).max(2);
        Peers { bits: vec![0; slots * width], width }
    }

    /// Makes all of these each other's peers.
    pub(super) fn part(&mut self, cells: &[Cell]) {
        for word in 0..self.width {
            let bit = |cell: &Cell| u64::from(cell.index() / 64 == word) << (cell.index() % 64);
            let group = cells.iter().fold(0, |group, cell| group | bit(cell));
            if group != 0 {
                cells
                    .iter()
                    .for_each(|it| self.bits[it.index() * self.width + word] |= group ^ bit(it));
            }
        }
    }

    pub(super) fn slots(&self) -> usize {
        self.bits.len() / self.width
    }

    pub fn differ(&self, a: Cell, b: Cell) -> bool {
        self.bits[a.index() * self.width + b.index() / 64] >> (b.index() % 64) & 1 != 0
    }

    /// A bit for each of a cell's peers among the first 128 cells.
    pub fn of(&self, cell: usize) -> u128 {
        let row = &self.bits[cell * self.width..];
        u128::from(row[0]) | u128::from(row[1]) << 64
    }
}
