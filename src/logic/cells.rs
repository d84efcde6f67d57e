//! Sets of cells as bit masks, and the walk over the bits of a mask.

use crate::grid::Cell;
use std::ops::{BitAnd, BitOr, Sub};

/// Words enough for grids up to 11×11.
pub(crate) const NARROW: usize = 2;
/// Words enough for every board.
pub(crate) const WIDE: usize = 32;

/// A set of cells in `W` words: cell `i` is bit `i % 64` of word `i / 64`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cells<const W: usize = NARROW>([u64; W]);

impl<const W: usize> Default for Cells<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> Cells<W> {
    pub const EMPTY: Self = Cells([0; W]);

    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn only(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The cell, if there is exactly one.
    pub fn single(self) -> Option<Cell> {
        let mut cells = self.into_iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }

    /// Those that come after `cell`.
    pub fn after(mut self, cell: Cell) -> Self {
        self.0[..cell.index() / 64].fill(0);
        self.0[cell.index() / 64] &= !1 << (cell.index() % 64);
        self
    }

    /// The cells, if there are exactly two.
    pub fn pair(self) -> Option<(Cell, Cell)> {
        let mut cells = self.into_iter();
        cells.next().zip(cells.next()).filter(|_| cells.next().is_none())
    }

    fn zip_with(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Cells(std::array::from_fn(|i| combine(self.0[i], other.0[i])))
    }
}

impl<const W: usize> BitAnd for Cells<W> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.zip_with(other, |a, b| a & b)
    }
}

impl<const W: usize> BitOr for Cells<W> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.zip_with(other, |a, b| a | b)
    }
}

impl<const W: usize> Sub for Cells<W> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.zip_with(other, |a, b| a & !b)
    }
}

impl<const W: usize> FromIterator<Cell> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// The cells of a set, in order.
#[derive(Clone)]
pub(super) struct Iter<const W: usize> {
    rest: [u64; W],
    word: usize,
}

impl<const W: usize> IntoIterator for Cells<W> {
    type Item = Cell;
    type IntoIter = Iter<W>;
    fn into_iter(self) -> Iter<W> {
        Iter { rest: self.0, word: 0 }
    }
}

impl<const W: usize> Iterator for Iter<W> {
    type Item = Cell;
    fn next(&mut self) -> Option<Cell> {
        loop {
            let bits = self.rest.get_mut(self.word)?;
            if *bits != 0 {
                let bit = bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some(Cell::new(self.word * 64 + bit));
            }
            self.word += 1;
        }
    }
}

/// The places of the ones in `mask`, lowest first.
pub(super) fn ones(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}
