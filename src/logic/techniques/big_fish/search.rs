//! The search for bases and their covers.

use crate::logic::geometry::Square;
use crate::logic::techniques::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Rows against columns.
    Basic,
    /// Boxes may join either side.
    Franken,
    /// Rows and columns are on one side.
    Mutant,
}

/// Units of one grid, which has at most nine digits:
///
/// ```text
/// bit   26 … 18   17 … 9    8 … 0
///       boxes     columns   rows
/// ```
type Units = u32;

#[derive(Clone, Copy)]
pub(super) struct Fish {
    pub base: Units,
    pub cover: Units,
    pub fins: Cells,
    pub victims: Cells,
}

impl Fish {
    /// Whether two finned fish on one base differ in one cover unit, and each adds to the other.
    pub fn is_twin(&self, other: &Fish) -> bool {
        (self.cover ^ other.cover).count_ones() == 2
            && !(self.fins.is_empty() || other.fins.is_empty())
            && !(self.victims.is_within(other.victims) || other.victims.is_within(self.victims))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Base {
    units: Units,
    cells: Cells,
    endo_fins: Cells,
    /// The prey that sees every fin so far.
    prey: Cells,
}

/// One digit in one grid.
pub(super) struct Pond<'a> {
    board: &'a Board<'a>,
    pub digit: Digit,
    first_unit: usize,
    /// Per unit.
    places: Vec<Cells>,
    /// Per cell.
    units_of: Vec<Units>,
    /// The candidates that a fish might remove.
    prey: Cells,
}

impl<'a> Pond<'a> {
    pub fn new(board: &'a Board, square: &Square, digit: Digit, prey: Cells) -> Self {
        let units = square.rows.start..square.boxes.end;
        let places = Vec::from_iter(units.map(|unit| board.places_in(unit, digit)));
        let mut units_of = vec![0; board.candidates.len()];
        for (unit, &cells) in places.iter().enumerate() {
            cells.into_iter().for_each(|cell| units_of[cell.index()] |= 1 << unit);
        }
        Pond { board, digit, first_unit: square.rows.start, places, units_of, prey }
    }

    pub fn units(&self, units: Units) -> impl Iterator<Item = usize> {
        ones(units).map(|unit| self.first_unit + unit)
    }

    /// The rows, the columns and the boxes.
    fn kinds(&self) -> [Units; 3] {
        let size = self.board.geometry.size;
        [0, 1, 2].map(|kind| ((1 << size) - 1) << (kind * size))
    }

    /// The units that may cover `base` in a fish no wilder than `shape`.
    fn may_cover(&self, shape: Shape, base: Units) -> Units {
        let [rows, columns, boxes] = self.kinds();
        let across = match (base & rows != 0, base & columns != 0) {
            (true, true) => return if shape == Shape::Mutant { !base } else { 0 },
            (true, false) => columns,
            (false, true) => rows,
            (false, false) => rows | columns,
        };
        match shape {
            Shape::Basic if base & boxes != 0 => 0,
            Shape::Basic => across,
            Shape::Franken => (across | boxes) & !base,
            Shape::Mutant => !base,
        }
    }

    fn shape_of(&self, base: Units, cover: Units) -> Shape {
        let [rows, columns, boxes] = self.kinds();
        if (base & columns | cover & rows) != 0 && (base & rows | cover & columns) != 0 {
            Shape::Mutant
        } else if (base | cover) & boxes != 0 {
            Shape::Franken
        } else {
            Shape::Basic
        }
    }

    pub fn bases(&self, shape: Shape, size: usize) -> Vec<Base> {
        let mut bases = vec![Base { prey: self.prey, ..Base::default() }];
        for _ in 0..size {
            let longer = bases.iter().flat_map(|base| {
                let later = (Units::BITS - base.units.leading_zeros()) as usize..self.places.len();
                later.filter_map(|unit| self.with(base, unit))
            });
            bases = longer.filter(|base| self.may_cover(shape, base.units) != 0).collect();
        }
        bases
    }

    fn with(&self, base: &Base, unit: usize) -> Option<Base> {
        let (places, units) = (self.places[unit], base.units | 1 << unit);
        let (cells, shared) = (base.cells | places, base.cells & places);
        let prey = self.board.geometry.seeing_all(shared, base.prey);
        let is_useful = places.len() > 1 && !prey.is_empty();
        is_useful.then_some(Base { units, cells, endo_fins: base.endo_fins | shared, prey })
    }

    /// The fish of exactly `shape` on `base` that remove something, and the covers that were tried.
    pub fn covers(&self, shape: Shape, base: &Base) -> (Vec<Fish>, u64) {
        let mut search = Search { pond: self, shape, base, school: Vec::new(), tried: 0 };
        search.cover(base.cells - base.endo_fins, 0, self.may_cover(shape, base.units), base.prey);
        (search.school, search.tried)
    }

    /// Whether, without its fins, some base unit would have a single place.
    pub fn is_sashimi(&self, fish: &Fish) -> bool {
        ones(fish.base).any(|unit| (self.places[unit] - fish.fins).len() < 2)
    }
}

struct Search<'a> {
    pond: &'a Pond<'a>,
    shape: Shape,
    base: &'a Base,
    school: Vec<Fish>,
    tried: u64,
}

impl Search<'_> {
    /// The first of `rest` is covered by one of its `free` units, or else it is a fin.
    fn cover(&mut self, rest: Cells, cover: Units, mut free: Units, prey: Cells) {
        let (pond, geometry) = (self.pond, self.pond.board.geometry);
        self.tried += 1;
        if cover.count_ones() == self.base.units.count_ones() {
            return self.conclude(cover, geometry.seeing_all(rest, prey));
        }
        let Some(cell) = rest.first() else { return };
        for unit in ones(pond.units_of[cell.index()] & free) {
            free &= !(1 << unit);
            self.cover(rest - pond.places[unit], cover | 1 << unit, free, prey);
        }
        let prey = prey & geometry.peers(cell);
        if !prey.is_empty() {
            self.cover(rest - Cells::only(cell), cover, free, prey);
        }
    }

    fn conclude(&mut self, cover: Units, prey: Cells) {
        let (pond, base) = (self.pond, self.base);
        if prey.is_empty() || pond.shape_of(base.units, cover) != self.shape {
            return;
        }
        let (mut once, mut twice) = (Cells::EMPTY, Cells::EMPTY);
        for places in ones(cover).map(|unit| pond.places[unit]) {
            (once, twice) = (once | places, twice | once & places);
        }
        let victims = prey & ((once - base.cells) | twice);
        if !victims.is_empty() {
            let fins = (base.cells - once) | base.endo_fins;
            self.school.push(Fish { base: base.units, cover, fins, victims });
        }
    }
}
