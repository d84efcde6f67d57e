//! A position: the digits placed and the candidates left.

use super::cells::{Cells, NARROW};
use super::deduction::{Choice, Deduction};
use super::geometry::Geometry;
use super::step::Candidate;
use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::puzzle::Puzzle;
use std::any::Any;

/// The candidates are kept three ways, since each family of techniques reads them its own way.
#[derive(Clone)]
pub(super) struct Board<'a, const W: usize = NARROW> {
    pub geometry: &'a Geometry<W>,
    pub puzzle: &'a Puzzle,
    pub digits: Grid,
    /// The cells with no digit yet.
    pub open: Cells<W>,
    /// Per cell; empty once the cell has its digit.
    pub candidates: Vec<DigitSet>,
    /// Per digit, the open cells that can take it.
    places: Vec<Cells<W>>,
    /// Per unit and digit, the same as a mask of positions in the unit.
    spots: Vec<u32>,
}

impl<'a, const W: usize> Board<'a, W> {
    /// The position at the start of `puzzle`.
    pub fn new(geometry: &'a Geometry<W>, puzzle: &'a Puzzle) -> Self {
        let size = geometry.size;
        let digits = puzzle.givens.clone();
        let open = geometry.cells - digits.filled().map(|(cell, _)| cell).collect();
        let mut places = vec![open; size];
        for (cell, digit) in digits.filled() {
            places[digit.index()] = places[digit.index()] - geometry.peers(cell);
        }
        let mut candidates = vec![DigitSet::EMPTY; geometry.layout.board.slots()];
        let mut spots = vec![0; geometry.layout.units.len() * size];
        for digit in geometry.digits() {
            for cell in places[digit.index()] {
                candidates[cell.index()].insert(digit);
                for &(unit, position) in geometry.seats(cell) {
                    spots[unit * size + digit.index()] |= 1 << position;
                }
            }
        }
        let mut board = Board { geometry, puzzle, digits, open, candidates, places, spots };
        if let Some(allowed) = &puzzle.candidates {
            open.into_iter().for_each(|cell| board.restrict(cell, allowed[cell.index()]));
        }
        board
    }

    /// The position that the player's entries and marks describe.
    pub fn of_player(geometry: &'a Geometry<W>, puzzle: &'a Puzzle) -> Self {
        let mut board = Board::new(geometry, puzzle);
        for cell in board.open {
            if let Some(entry) = puzzle.entries.as_ref().and_then(|entries| entries.get(cell)) {
                board.place(cell, entry);
            } else if let Some(marks) = marks_of(puzzle, cell) {
                board.restrict(cell, marks);
            }
        }
        board
    }

    /// The same position, if `W` is the narrow width.
    pub fn narrow(&self) -> Option<Board<'a>> {
        fn cast<T: Any>(value: &dyn Any) -> Option<&T> {
            value.downcast_ref()
        }
        Some(Board {
            geometry: cast(self.geometry)?,
            puzzle: self.puzzle,
            digits: self.digits.clone(),
            open: *cast(&self.open)?,
            candidates: self.candidates.clone(),
            places: Vec::clone(cast(&self.places)?),
            spots: self.spots.clone(),
        })
    }

    pub fn of(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    pub fn places(&self, digit: Digit) -> Cells<W> {
        self.places[digit.index()]
    }

    pub fn places_in(&self, unit: usize, digit: Digit) -> Cells<W> {
        self.places(digit) & self.geometry.unit(unit)
    }

    /// Per digit, the mask of its positions in `unit`.
    pub fn spots(&self, unit: usize) -> &[u32] {
        &self.spots[unit * self.geometry.size..][..self.geometry.size]
    }

    /// The open cells whose number of candidates passes a test.
    pub fn cells_with(&self, count: impl Fn(usize) -> bool) -> Cells<W> {
        self.open.into_iter().filter(|&cell| count(self.of(cell).len())).collect()
    }

    /// The digits that any of `cells` can take.
    pub fn digits_in(&self, cells: Cells<W>) -> DigitSet {
        cells.into_iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.of(cell))
    }

    /// The candidates for `digits` that are left in `cells`.
    pub fn among(&self, cells: Cells<W>, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in cells {
            found.extend((self.of(cell) & digits).iter().map(|digit| Candidate { cell, digit }));
        }
        found
    }

    /// The candidates for `digit` that go if one of `cells` must hold it.
    pub fn seeing_all(&self, cells: Cells<W>, digit: Digit) -> Vec<Candidate> {
        self.among(self.geometry.seeing_all(cells, self.places(digit)), DigitSet::only(digit))
    }

    /// Whether some cell has one candidate left, or some digit one place in a unit.
    pub fn has_single(&self) -> bool {
        self.spots.iter().any(|spots| spots.is_power_of_two())
            || self.candidates.iter().any(|digits| digits.single().is_some())
    }

    /// Whether the placed digits alone show which candidates `choice` has left.
    pub fn is_plain(&self, choice: Choice) -> bool {
        let is_seen = |cell: Cell, digit| {
            let mut peers = (self.geometry.peers(cell) - self.open).into_iter();
            peers.any(|peer| self.digits.get(peer) == Some(digit))
        };
        match choice {
            Choice::Cell(cell) => (DigitSet::all(self.geometry.size) - self.of(cell))
                .iter()
                .all(|it| is_seen(cell, it)),
            Choice::Unit(unit, digit) => {
                let without = (self.open & self.geometry.unit(unit)) - self.places(digit);
                without.into_iter().all(|cell| is_seen(cell, digit))
            }
        }
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        for &Candidate { cell, digit } in &deduction.eliminations {
            self.remove(cell, digit);
        }
        for Candidate { cell, digit } in deduction.placements() {
            self.place(cell, digit);
        }
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.restrict(cell, DigitSet::EMPTY);
        self.open.remove(cell);
        self.digits.set(cell, Some(digit));
        for peer in self.geometry.peers(cell) & self.places(digit) {
            self.remove(peer, digit);
        }
    }

    pub fn restrict(&mut self, cell: Cell, allowed: DigitSet) {
        for digit in (self.of(cell) - allowed).iter() {
            self.remove(cell, digit);
        }
    }

    fn remove(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
        for &(unit, position) in self.geometry.seats(cell) {
            self.spots[unit * self.geometry.size + digit.index()] &= !(1 << position);
        }
    }
}

pub(super) fn marks_of(puzzle: &Puzzle, cell: Cell) -> Option<DigitSet> {
    puzzle.marks.as_ref().map(|marks| marks[cell.index()]).filter(|marks| !marks.is_empty())
}
