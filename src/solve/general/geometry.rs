//! The units as tables, from a cell to its needs and back. [`board`](super::board) numbers the needs.

use super::candidate::Candidate;
use crate::constraint::Layout;
use crate::grid::BoardShape;

/// A cell's place in one of its units.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    /// The unit's need for its first digit.
    pub needs: u16,
    /// The cell's place in the unit.
    pub place: u16,
}

/// Which cells make which units. It never changes during a search.
#[derive(Clone)]
pub(super) struct Geometry {
    pub shape: BoardShape,
    pub size: usize,
    /// The slots of the board.
    pub cells: usize,
    /// Per cell, its first three seats. Every cell has a row, a column, and a box or region.
    seats: Vec<[Seat; 3]>,
    /// Per cell, its seats in further units. Empty where the rules have none.
    #[cfg(feature = "full")]
    more_seats: Vec<Vec<Seat>>,
    /// The cell at `Seat::needs + Seat::place`.
    members: Vec<u16>,
    /// Per need of a unit, the unit's need for its first digit.
    first_needs: Vec<u16>,
}

impl Geometry {
    pub fn new(layout: &Layout) -> Geometry {
        let (size, cells) = (layout.size, layout.board.slots());
        let needs = cells + layout.units.len() * size;
        let mut geometry = Geometry {
            shape: layout.board.clone(),
            size,
            cells,
            seats: vec![[Seat::default(); 3]; cells],
            #[cfg(feature = "full")]
            more_seats: vec![Vec::new(); if layout.units.len() > 3 * size { cells } else { 0 }],
            members: vec![0; needs],
            first_needs: vec![0; needs],
        };
        let mut seated = vec![0; cells];
        for (number, unit) in layout.units.iter().enumerate() {
            let first = cells + number * size;
            for (place, cell) in unit.cells.iter().enumerate() {
                let seat = Seat { needs: first as u16, place: place as u16 };
                match geometry.seats[cell.index()].get_mut(seated[cell.index()]) {
                    Some(slot) => *slot = seat,
                    #[cfg(feature = "full")]
                    None => geometry.more_seats[cell.index()].push(seat),
                    #[cfg(not(feature = "full"))]
                    None => unreachable!(),
                }
                seated[cell.index()] += 1;
                geometry.members[first + place] = cell.index() as u16;
                geometry.first_needs[first + place] = first as u16;
            }
        }
        geometry
    }

    pub fn needs(&self) -> usize {
        self.members.len()
    }

    #[inline(always)]
    pub fn for_seats(&self, cell: usize, mut visit: impl FnMut(Seat)) {
        let [row, column, block] = self.seats[cell];
        visit(row);
        visit(column);
        visit(block);
        self.more_seats(cell).iter().copied().for_each(visit);
    }

    #[cfg(feature = "full")]
    fn more_seats(&self, cell: usize) -> &[Seat] {
        self.more_seats.get(cell).map_or(&[], Vec::as_slice)
    }

    #[cfg(not(feature = "full"))]
    fn more_seats(&self, _: usize) -> &[Seat] {
        &[]
    }

    /// The seat of `cell` in the unit with this number among its own.
    #[inline(always)]
    pub fn seat(&self, cell: usize, number: usize) -> Option<Seat> {
        self.seats[cell].get(number).or_else(|| self.more_seats(cell).get(number - 3)).copied()
    }

    #[cfg(feature = "full")]
    pub fn share_a_unit(&self, a: usize, b: usize) -> bool {
        let mut shared = false;
        self.for_seats(a, |a| self.for_seats(b, |b| shared |= a.needs == b.needs));
        shared
    }

    /// The cell at `place` in the unit of `seat`.
    pub fn member(&self, seat: Seat, place: usize) -> usize {
        self.members[usize::from(seat.needs) + place].into()
    }

    /// The candidate that bit `option` of `need` stands for.
    pub fn candidate(&self, need: usize, option: usize) -> Candidate {
        if need < self.cells {
            return Candidate::new(need, option);
        }
        let first = usize::from(self.first_needs[need]);
        Candidate::new(self.members[first + option].into(), need - first)
    }
}
