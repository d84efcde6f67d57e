//! Cuts a full grid into the cages of a killer, each with its like opposite, and none of one cell.

use super::half_turn::Square;
use super::random::Random;
use crate::grid::{Cell, Grid};
use crate::rules::Cage;

/// How cages are cut.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    /// Each is as likely as the others.
    pub sizes: &'static [usize],
    /// Of this many shapes, the one whose sum is furthest from the middle: it has few ways.
    pub shapes: usize,
}

/// A cell that is left over joins a cage that has fewer cells than this.
const LARGEST: usize = 5;

#[derive(Clone)]
pub(super) struct Cages<'a> {
    square: Square,
    digits: &'a [u8],
    /// One of each pair. The cage over the centre is its own opposite.
    halves: Vec<Vec<usize>>,
}

impl<'a> Cages<'a> {
    /// Nothing, if a cell was left that no cage could take.
    pub fn new(solution: &'a Grid, cut: Cut, random: &mut Random) -> Option<Cages<'a>> {
        let (square, digits) = (Square(solution.size()), solution.values());
        Cages { square, digits, halves: Vec::new() }.completed(cut, random)
    }

    /// The same, with the cages at and beside `cell` cut anew.
    pub fn recut(&self, cell: usize, cut: Cut, random: &mut Random) -> Option<Cages<'a>> {
        let near: Vec<_> = self.square.beside(cell).chain([cell]).collect();
        let mut cages = self.clone();
        cages.halves.retain(|cage| !self.with_opposites(cage).any(|cell| near.contains(&cell)));
        cages.completed(cut, random)
    }

    /// In reading order.
    pub fn with_sums(&self) -> Vec<Cage> {
        let opposite =
            |cage: &Vec<usize>| cage.iter().map(|&it| self.square.opposite(it)).collect();
        let cage = |mut cells: Vec<usize>| {
            cells.sort_unstable();
            Cage { sum: self.sum(&cells) as u16, cells: cells.into_iter().map(Cell::new).collect() }
        };
        let both = self.halves.iter().cloned().chain(self.halves.iter().map(opposite));
        let mut cages: Vec<_> = both.map(cage).collect();
        cages.sort_unstable_by_key(|cage| cage.cells[0]);
        cages.dedup();
        cages
    }

    fn completed(mut self, cut: Cut, random: &mut Random) -> Option<Cages<'a>> {
        let square = self.square;
        let mut free = vec![true; self.digits.len()];
        self.halves.iter().flat_map(|it| self.with_opposites(it)).for_each(|it| free[it] = false);
        loop {
            // The centre comes first, and then cells that could soon be walled in.
            let room = |&cell: &usize| {
                (cell != square.opposite(cell), square.beside(cell).filter(|&it| free[it]).count())
            };
            let mut open: Vec<_> = square.cells().filter(|&cell| free[cell]).collect();
            random.shuffle(&mut open);
            let Some(start) = open.into_iter().min_by_key(room) else { return Some(self) };
            let size = *random.pick(cut.sizes);
            let shapes = (0..cut.shapes).map(|_| self.grown(start, size, &free, random));
            let cage = shapes.max_by_key(|cage| (cage.len(), self.extremity(cage)))?;
            self.with_opposites(&cage).for_each(|cell| free[cell] = false);
            if cage.len() > 1 {
                self.halves.push(cage);
            } else {
                self.join(start)?;
            }
        }
    }

    fn grown(&self, start: usize, size: usize, free: &[bool], random: &mut Random) -> Vec<usize> {
        let mut cage = vec![start];
        while cage.len() < size {
            let beside = cage.iter().flat_map(|&cell| self.square.beside(cell));
            let options: Vec<_> = beside
                .filter(|&cell| free[cell])
                .filter_map(|cell| self.with(&cage, cell))
                .collect();
            if options.is_empty() {
                break;
            }
            cage = random.pick(&options).clone();
        }
        cage
    }

    /// Adds a lone cell to the smallest cage beside it that can take it.
    fn join(&mut self, lone: usize) -> Option<()> {
        let joined = |(at, cage): (usize, &Vec<usize>)| {
            let touches = |&cell: &usize| self.square.beside(cell).any(|it| cage.contains(&it));
            let cell = [lone, self.square.opposite(lone)].into_iter().find(touches)?;
            self.with(cage, cell).filter(|it| it.len() <= LARGEST).map(|larger| (at, larger))
        };
        let options = self.halves.iter().enumerate().filter_map(joined);
        let (at, larger) = options.min_by_key(|(_, larger)| larger.len())?;
        self.halves[at] = larger;
        Some(())
    }

    /// `cage` with one more cell, unless it or its opposite would then repeat a digit or a cell.
    fn with(&self, cage: &[usize], cell: usize) -> Option<Vec<usize>> {
        let opposite = |cell: usize| self.square.opposite(cell);
        let mut larger = [cage, &[cell]].concat();
        if cage[0] == opposite(cage[0]) {
            larger.push(opposite(cell));
        } else if larger.contains(&opposite(cell)) {
            return None;
        }
        let differ = |turn: &dyn Fn(usize) -> usize| {
            let digits = larger.iter().fold(0u32, |all, &cell| all | 1 << self.digits[turn(cell)]);
            digits.count_ones() as usize == larger.len()
        };
        (differ(&|cell| cell) && differ(&opposite)).then_some(larger)
    }

    fn with_opposites(&self, cage: &[usize]) -> impl Iterator<Item = usize> {
        let square = self.square;
        cage.iter().flat_map(move |&cell| [cell, square.opposite(cell)])
    }

    fn sum(&self, cells: &[usize]) -> usize {
        cells.iter().map(|&cell| usize::from(self.digits[cell])).sum()
    }

    fn extremity(&self, cage: &[usize]) -> usize {
        let opposite: Vec<_> = cage.iter().map(|&cell| self.square.opposite(cell)).collect();
        let middle = cage.len() * (self.square.0 + 1);
        [cage, &opposite].iter().map(|cells| (2 * self.sum(cells)).abs_diff(middle).pow(2)).sum()
    }
}
