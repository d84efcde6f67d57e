//! A layout's units and peers, in the forms that the techniques look up.

use super::cells::{Cells, NARROW, ones};
use crate::constraint::{Constraint, Kind, Layout, Sum, UnitKind};
use crate::grid::{Cell, Digit, DigitSet};
use crate::rules::Rules;
use std::ops::Range;
use std::sync::OnceLock;

/// The most cells in a unit of a small grid.
pub(super) const SMALL: usize = 9;
/// The most in a unit of a board that fits the narrow width.
pub(super) const LONGEST_NARROW: usize = 11;

/// Units are known by their place in `layout.units`.
pub(crate) struct Geometry<const W: usize> {
    pub layout: Layout,
    pub(super) size: usize,
    pub(super) cells: Cells<W>,
    pub(super) cages: Vec<Cage<W>>,
    /// The constraints that are no cages, and say more than which cells are peers.
    pub(super) others: Vec<Constraint>,
    units: Vec<Cells<W>>,
    /// The units in the order that a player scans them. The first `boxes` are boxes or regions.
    order: Vec<usize>,
    boxes: usize,
    peers: Vec<Cells<W>>,
    /// Per cell, each of its units with the cell's position there. Boxes come first.
    seats: Vec<Vec<(usize, usize)>>,
}

/// Any cells whose digits differ and have a known sum.
pub(super) struct Cage<const W: usize> {
    pub clue: usize,
    pub cells: Cells<W>,
    pub sum: usize,
}

/// The units of one square grid of the board.
pub(super) struct Square {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    pub boxes: Range<usize>,
}

impl Geometry<NARROW> {
    pub(crate) fn classic() -> &'static Self {
        static CLASSIC: OnceLock<Geometry<NARROW>> = OnceLock::new();
        CLASSIC.get_or_init(|| {
            Geometry::new(Rules::default().layout(9).expect("the classic rules are valid"))
        })
    }
}

impl<const W: usize> Geometry<W> {
    pub(crate) fn new(layout: Layout) -> Self {
        let is_box =
            |&it: &usize| matches!(layout.units[it].kind, UnitKind::Box | UnitKind::Region);
        let (mut order, lines): (Vec<_>, Vec<_>) = (0..layout.units.len()).partition(is_box);
        let boxes = order.len();
        order.extend(lines);
        let mut seats = vec![Vec::new(); layout.board.slots()];
        for &unit in &order {
            for (position, cell) in layout.units[unit].cells.iter().enumerate() {
                seats[cell.index()].push((unit, position));
            }
        }
        let units = layout.units.iter().map(|unit| unit.cells.iter().copied().collect()).collect();
        let peers = layout.peers().into_iter().map(Cells::from_iter).collect();
        let (mut cages, mut others) = (Vec::new(), Vec::new());
        for constraint in &layout.constraints {
            match constraint.kind {
                Kind::Distinct => {}
                Kind::Sum(Sum { distinct: true, total, .. }) => {
                    let cells = constraint.cells.iter().copied().collect();
                    cages.push(Cage { clue: constraint.clue, cells, sum: total as usize });
                }
                _ => others.push(constraint.clone()),
            }
        }
        let (size, cells) = (layout.size, layout.board.cells().collect());
        Geometry { layout, size, cells, cages, others, units, order, boxes, peers, seats }
    }

    pub(super) fn digits(&self) -> impl Iterator<Item = Digit> + Clone {
        DigitSet::all(self.size).iter()
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        let part = |first, index| first + index * self.size..first + (index + 1) * self.size;
        let square =
            move |it| Square { rows: part(it, 0), columns: part(it, 1), boxes: part(it, 2) };
        self.layout.squares().map(square)
    }

    /// The boxes, or the regions of a jigsaw.
    pub(super) fn boxes(&self) -> impl Iterator<Item = usize> + Clone {
        self.order[..self.boxes].iter().copied()
    }

    /// Every unit but the boxes.
    pub(super) fn lines(&self) -> impl Iterator<Item = usize> + Clone {
        self.order[self.boxes..].iter().copied()
    }

    pub(super) fn all_units(&self) -> impl Iterator<Item = usize> + Clone {
        self.order.iter().copied()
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

    /// The cells that see at least one of `cells`.
    pub(super) fn seeing_any(&self, cells: Cells<W>) -> Cells<W> {
        cells.into_iter().fold(Cells::EMPTY, |seen, cell| seen | self.peers(cell))
    }

    /// Whether units are short enough for the techniques that try every subset of one.
    pub(super) fn is_small(&self) -> bool {
        self.size <= SMALL
    }

    /// Whether units are the only rule. Only then does a swap of digits that suits every unit
    /// make a second solution, as the uniqueness techniques argue.
    pub(super) fn has_units_only(&self) -> bool {
        self.layout.constraints.is_empty()
    }
}

impl Square {
    /// The rows with the columns that cross them, and the other way round.
    pub fn directions(&self) -> [[Range<usize>; 2]; 2] {
        let Square { rows, columns, .. } = self;
        [[rows.clone(), columns.clone()], [columns.clone(), rows.clone()]]
    }
}

/// Runs `$work` with `$geometry` bound to the narrowest geometry that fits a puzzle.
macro_rules! with_geometry {
    ($puzzle:expr, |$geometry:ident| $work:expr) => {{
        use $crate::logic::cells::{NARROW, WIDE};
        use $crate::logic::geometry::Geometry;
        if $puzzle.is_classic() {
            let $geometry = Geometry::classic();
            $work
        } else {
            let layout = $puzzle.layout()?;
            if layout.board.slots() <= 64 * NARROW {
                let $geometry = &Geometry::<NARROW>::new(layout);
                $work
            } else {
                let $geometry = &Geometry::<WIDE>::new(layout);
                $work
            }
        }
    }};
}
pub(crate) use with_geometry;
