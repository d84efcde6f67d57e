//! A layout's units and peers, in the forms that the techniques look up.

use super::cells::{Cells, NARROW, ones};
use crate::grid::{Cell, Digit, DigitSet, Layout, Rules};
use std::ops::Range;
use std::sync::OnceLock;

/// Units are known by their place in `layout.units`: rows, columns, boxes or regions, others.
pub(crate) struct Geometry<const W: usize> {
    pub(super) layout: Layout,
    pub(super) size: usize,
    units: Vec<Cells<W>>,
    peers: Vec<Cells<W>>,
    /// Per cell, each of its units with the cell's position there. Boxes come first.
    seats: Vec<Vec<(usize, usize)>>,
}

impl Geometry<NARROW> {
    pub(crate) fn classic() -> &'static Self {
        static CLASSIC: OnceLock<Geometry<NARROW>> = OnceLock::new();
        CLASSIC.get_or_init(|| {
            Geometry::new(Layout::new(9, &Rules::default()).expect("the classic rules are valid"))
        })
    }
}

impl<const W: usize> Geometry<W> {
    pub(crate) fn new(layout: Layout) -> Self {
        let size = layout.size;
        let mut seats = vec![Vec::new(); size * size];
        for unit in boxes_first(size, layout.units.len()) {
            for (position, cell) in layout.units[unit].cells.iter().enumerate() {
                seats[cell.index()].push((unit, position));
            }
        }
        let units = layout.units.iter().map(|unit| unit.cells.iter().copied().collect()).collect();
        let peers = layout.peers().into_iter().map(Cells::from_iter).collect();
        Geometry { layout, size, units, peers, seats }
    }

    pub(super) fn digits(&self) -> impl Iterator<Item = Digit> + Clone {
        DigitSet::all(self.size).iter()
    }

    pub(super) fn rows(&self) -> Range<usize> {
        0..self.size
    }

    pub(super) fn columns(&self) -> Range<usize> {
        self.size..2 * self.size
    }

    /// The boxes, or the regions of a jigsaw.
    pub(super) fn boxes(&self) -> Range<usize> {
        2 * self.size..3 * self.size
    }

    /// Every unit but the boxes.
    pub(super) fn lines(&self) -> impl Iterator<Item = usize> + Clone {
        (0..2 * self.size).chain(3 * self.size..self.units.len())
    }

    /// Every unit, in the order that a player scans them.
    pub(super) fn all_units(&self) -> impl Iterator<Item = usize> + Clone {
        boxes_first(self.size, self.units.len())
    }

    /// The rows with the columns that cross them, and the other way round.
    pub(super) fn directions(&self) -> [(Range<usize>, Range<usize>); 2] {
        [(self.rows(), self.columns()), (self.columns(), self.rows())]
    }

    pub(super) fn unit(&self, unit: usize) -> Cells<W> {
        self.units[unit]
    }

    pub(super) fn cells_of(&self, unit: usize) -> &[Cell] {
        &self.layout.units[unit].cells
    }

    /// The cells of `unit` at the positions in a mask.
    pub(super) fn at(&self, unit: usize, positions: u32) -> Cells<W> {
        ones(positions).map(|position| self.cells_of(unit)[position]).collect()
    }

    /// The mask of the positions that `cells` have in `unit`.
    pub(super) fn positions(&self, unit: usize, cells: Cells<W>) -> u32 {
        let inside = self.cells_of(unit).iter().map(|&cell| u32::from(cells.contains(cell)));
        inside.enumerate().fold(0, |mask, (position, bit)| mask | bit << position)
    }

    pub(super) fn seats(&self, cell: Cell) -> &[(usize, usize)] {
        &self.seats[cell.index()]
    }

    pub(super) fn units_of(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone {
        self.seats(cell).iter().map(|&(unit, _)| unit)
    }

    /// The units that hold all of `cells`.
    pub(super) fn units_around(&self, cells: Cells<W>) -> impl Iterator<Item = usize> {
        let of_first = cells.first().into_iter().flat_map(|cell| self.units_of(cell));
        of_first.filter(move |&unit| (cells - self.unit(unit)).is_empty())
    }

    pub(super) fn peers(&self, cell: Cell) -> Cells<W> {
        self.peers[cell.index()]
    }

    /// Those of `among` that see every one of `cells`.
    pub(super) fn seeing_all(&self, cells: Cells<W>, among: Cells<W>) -> Cells<W> {
        cells.into_iter().fold(among, |common, cell| common & self.peers(cell))
    }

    /// Whether units are the only rule. Only then does a swap of digits that suits every unit
    /// make a second solution, as the uniqueness techniques argue.
    pub(super) fn has_units_only(&self) -> bool {
        self.layout.apart.is_empty() && self.layout.cages.is_empty()
    }
}

fn boxes_first(size: usize, units: usize) -> impl Iterator<Item = usize> + Clone {
    (2 * size..3 * size).chain(0..2 * size).chain(3 * size..units)
}

/// Runs `$work` with `$geometry` bound to the narrowest geometry that fits a puzzle.
macro_rules! with_geometry {
    ($puzzle:expr, |$geometry:ident| $work:expr) => {{
        use $crate::logic::{Geometry, NARROW, WIDE};
        let (size, rules) = ($puzzle.size(), &$puzzle.rules);
        if $puzzle.is_classic() {
            let $geometry = Geometry::classic();
            $work
        } else if size * size <= 64 * NARROW {
            let $geometry = &Geometry::<NARROW>::new($crate::grid::Layout::new(size, rules)?);
            $work
        } else {
            let $geometry = &Geometry::<WIDE>::new($crate::grid::Layout::new(size, rules)?);
            $work
        }
    }};
}
pub(crate) use with_geometry;
