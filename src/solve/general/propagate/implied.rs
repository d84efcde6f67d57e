//! The sums that nobody wrote down: the "rule of 45".
//!
//! An *area* of whole units has a known total. Take away the cages that lie within it, and the
//! cells left over (the innies) have a known total too. A cage that crosses the border can stand
//! there with its cells inside, or with its sum less its cells outside (the outies).

use crate::constraint::{Kind, Layout, Sum, Unit};
use crate::grid::{Cell, bits};
use crate::solve::general::geometry::Geometry;

/// Longer sums cost more time than they save, unless their digits must differ.
const MOST_LOOSE_TERMS: usize = 6;

/// The number of a cell.
pub(super) type Term = u16;

pub(super) fn implied_sums(layout: &Layout, geometry: &Geometry) -> Vec<(Vec<Term>, Sum)> {
    let Some(mut survey) = Survey::new(layout, geometry) else { return Vec::new() };
    for unit in &layout.units {
        survey.start_with(unit);
        survey.record();
    }
    let size = layout.size;
    for square in layout.squares() {
        let (lines, boxes) = layout.units[square..][..3 * size].split_at(2 * size);
        lines.chunks(size).for_each(|lines| survey.record_runs(lines));
        survey.record_neighbours(boxes);
    }
    survey.sums
}

/// Here a cage is any sum of different digits that overlaps no earlier one.
struct Cage<'a> {
    cells: &'a [Cell],
    total: i32,
}

/// Which cells of a cage that crosses the border stand for it.
#[derive(Clone, Copy)]
enum Side {
    Inside,
    Outside,
    Smaller,
}

/// An area that grows unit by unit, and the sums found so far.
struct Survey<'a> {
    geometry: &'a Geometry,
    cages: Vec<Cage<'a>>,
    /// Per cell, its cage and its bit among the cage's cells.
    owners: Vec<Option<(usize, u32)>>,
    /// Per cage, a bit for each of its cells in the area.
    inside: Vec<u32>,
    /// The cells of the area that are in no cage.
    uncaged: Vec<Term>,
    total: i32,
    sums: Vec<(Vec<Term>, Sum)>,
}

impl<'a> Survey<'a> {
    /// `None` where there is no cage.
    fn new(layout: &'a Layout, geometry: &'a Geometry) -> Option<Survey<'a>> {
        let (mut owners, mut cages) = (Vec::new(), Vec::new());
        for constraint in &layout.constraints {
            let Kind::Sum(Sum { total, distinct: true, .. }) = constraint.kind else { continue };
            let cells = &constraint.cells[..];
            owners.resize(geometry.cells, None);
            if cells.iter().all(|cell| owners[cell.index()].is_none()) {
                for (term, cell) in cells.iter().enumerate() {
                    owners[cell.index()] = Some((cages.len(), 1 << term));
                }
                cages.push(Cage { cells, total });
            }
        }
        let (inside, uncaged, sums) = (vec![0; cages.len()], Vec::new(), Vec::new());
        (!cages.is_empty()).then_some(Survey {
            geometry,
            cages,
            owners,
            inside,
            uncaged,
            total: 0,
            sums,
        })
    }

    /// Every run of two or more of these rows, or columns.
    fn record_runs(&mut self, lines: &[Unit]) {
        for first in 0..lines.len() {
            self.start_with(&lines[first]);
            for line in &lines[first + 1..] {
                self.add(line);
                self.record();
            }
        }
    }

    /// Every two of these boxes that share a cage.
    fn record_neighbours(&mut self, boxes: &[Unit]) {
        for (at, one) in boxes.iter().enumerate() {
            for other in &boxes[at + 1..] {
                self.start_with(one);
                if self.shares_a_cage_with(other) {
                    self.add(other);
                    self.record();
                }
            }
        }
    }

    fn start_with(&mut self, unit: &Unit) {
        self.inside.fill(0);
        self.uncaged.clear();
        self.total = 0;
        self.add(unit);
    }

    /// Adds a unit that shares no cell with the area.
    fn add(&mut self, unit: &Unit) {
        self.total += (self.geometry.size * (self.geometry.size + 1) / 2) as i32;
        for cell in &unit.cells {
            match self.owners[cell.index()] {
                Some((cage, bit)) => self.inside[cage] |= bit,
                None => self.uncaged.push(cell.index() as Term),
            }
        }
    }

    fn shares_a_cage_with(&self, unit: &Unit) -> bool {
        let mut owners = unit.cells.iter().filter_map(|cell| self.owners[cell.index()]);
        owners.any(|(cage, _)| self.inside[cage] != 0)
    }

    fn record(&mut self) {
        for side in [Side::Inside, Side::Outside, Side::Smaller] {
            self.sums.extend(self.sum(side));
        }
    }

    /// The area's sum, if it is short enough to be of use and says anything.
    fn sum(&self, side: Side) -> Option<(Vec<Term>, Sum)> {
        let most = MOST_LOOSE_TERMS.max(self.geometry.size - 1);
        let mut terms = self.uncaged.len();
        for (cage, &inside) in self.cages.iter().zip(&self.inside) {
            terms += side.terms(inside, cage.cells.len()).0.count_ones() as usize;
            if terms > most {
                return None;
            }
        }
        let (mut added, mut subtracted, mut total) = (self.uncaged.clone(), Vec::new(), self.total);
        for (cage, &inside) in self.cages.iter().zip(&self.inside) {
            let (terms, outside) = side.terms(inside, cage.cells.len());
            let list = if outside { &mut subtracted } else { &mut added };
            list.extend(bits(terms).map(|term| cage.cells[term].index() as Term));
            total -= if outside { cage.total } else { 0 };
        }
        if added.is_empty() {
            (added, subtracted, total) = (subtracted, added, -total);
        }
        let distinct = subtracted.is_empty() && self.must_differ(&added);
        if (terms == 0 && total == 0) || (terms > MOST_LOOSE_TERMS && !distinct) {
            return None;
        }
        added.sort_unstable();
        let sum = Sum { added: added.len(), total, distinct };
        Some(([added, subtracted].concat(), sum))
    }

    fn must_differ(&self, cells: &[Term]) -> bool {
        let cage = |cell: Term| self.owners[usize::from(cell)].map(|(cage, _)| cage);
        let differ = |a: Term, b: Term| {
            self.geometry.share_a_unit(a.into(), b.into())
                || cage(a).is_some() && cage(a) == cage(b)
        };
        cells.iter().enumerate().all(|(at, &a)| cells[..at].iter().all(|&b| differ(a, b)))
    }
}

impl Side {
    /// The cells that stand for a cage of `count` cells, and whether they are those outside.
    fn terms(self, inside: u32, count: usize) -> (u32, bool) {
        let outside = !inside & ((1 << count) - 1);
        let by_outside = match self {
            _ if inside == 0 => false,
            Side::Inside => outside == 0,
            Side::Outside => true,
            Side::Smaller => outside.count_ones() < inside.count_ones(),
        };
        (if by_outside { outside } else { inside }, by_outside)
    }
}
