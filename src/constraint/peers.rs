//! Which cells cannot hold the same digit.

use crate::grid::Cell;

/// A row of bits for each cell.
pub(crate) struct Peers {
    bits: Vec<u64>,
    /// The words in a row.
    width: usize,
    /// Room for one row.
    group: Vec<u64>,
}

impl Peers {
    pub(super) fn new(slots: usize) -> Peers {
        let width = slots.div_ceil(64).max(2);
        Peers { bits: vec![0; slots * width], width, group: vec![0; width] }
    }

    /// Makes all of these each other's peers.
    pub(super) fn part(&mut self, cells: &[Cell]) {
        // Up to 11×11 a row is one number.
        if self.width == 2 {
            let group = cells.iter().fold(0u128, |group, cell| group | 1 << cell.index());
            for cell in cells.iter().map(|cell| cell.index()) {
                let others = group ^ 1 << cell;
                self.bits[2 * cell] |= others as u64;
                self.bits[2 * cell + 1] |= (others >> 64) as u64;
            }
            return;
        }
        self.group.fill(0);
        cells.iter().for_each(|cell| self.group[cell.index() / 64] |= 1 << (cell.index() % 64));
        for cell in cells.iter().map(|cell| cell.index()) {
            let row = &mut self.bits[cell * self.width..][..self.width];
            row.iter_mut().zip(&self.group).for_each(|(word, group)| *word |= group);
            row[cell / 64] &= !(1 << (cell % 64));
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
