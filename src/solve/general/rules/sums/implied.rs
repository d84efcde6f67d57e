//! The sums that nobody wrote down: the "rule of 45".
//!
//! An *area* of whole units has a known total. Take away the cages that lie within it, and the
//! cells left over (the innies) have a known total too. A cage that crosses the border can stand
//! there with its cells inside, or with its sum less its cells outside (the outies).

use super::Sum;
use crate::grid::{Layout, Unit};
use crate::solve::general::board::bits;
use crate::solve::general::geometry::Geometry;

/// Longer sums cost more time than they save, unless their digits must differ.
const MOST_LOOSE_TERMS: usize = 6;

pub(super) fn cages_and_implied_sums(layout: &Layout, geometry: &Geometry) -> Vec<Sum> {
    if layout.cages.is_empty() {
        return Vec::new();
    }
    let mut survey = Survey::new(layout, geometry);
    for unit in &layout.units {
        survey.start_with(unit);
        survey.record();
    }
    let size = layout.size;
    for lines in layout.units[..2 * size].chunks(size) {
        for first in 0..size {
            survey.start_with(&lines[first]);
            for line in &lines[first + 1..] {
                survey.add(line);
                survey.record();
            }
        }
    }
    let boxes = &layout.units[2 * size..3 * size];
    for (at, one) in boxes.iter().enumerate() {
        for other in &boxes[at + 1..] {
            survey.start_with(one);
            if survey.shares_a_cage_with(other) {
                survey.add(other);
                survey.record();
            }
        }
    }
    survey.sums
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
    layout: &'a Layout,
    geometry: &'a Geometry,
    /// Per cell, its cage and its bit among the cage's cells.
    owners: Vec<Option<(usize, u32)>>,
    /// Per cage, a bit for each of its cells in the area.
    inside: Vec<u32>,
    /// The cells of the area that are in no cage.
    uncaged: Vec<u16>,
    total: i32,
    sums: Vec<Sum>,
}

impl<'a> Survey<'a> {
    fn new(layout: &'a Layout, geometry: &'a Geometry) -> Survey<'a> {
        let (mut owners, mut sums) = (vec![None; geometry.cells], Vec::new());
        for (number, cage) in layout.cages.iter().enumerate() {
            for (term, cell) in cage.cells.iter().enumerate() {
                owners[cell.index()] = Some((number, 1 << term));
            }
            let mut cells: Vec<u16> = cage.cells.iter().map(|cell| cell.index() as u16).collect();
            cells.sort_unstable();
            sums.push(Sum { added: cells.len(), cells, total: cage.sum.into(), distinct: true });
        }
        let inside = vec![0; layout.cages.len()];
        Survey { layout, geometry, owners, inside, uncaged: Vec::new(), total: 0, sums }
    }

    fn start_with(&mut self, unit: &Unit) {
        self.inside.fill(0);
        self.uncaged.clear();
        self.total = 0;
        self.add(unit);
    }

    /// Adds a unit that shares no cell with the area.
    fn add(&mut self, unit: &Unit) {
        self.total += (self.layout.size * (self.layout.size + 1) / 2) as i32;
        for cell in &unit.cells {
            match self.owners[cell.index()] {
                Some((cage, bit)) => self.inside[cage] |= bit,
                None => self.uncaged.push(cell.index() as u16),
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
    fn sum(&self, side: Side) -> Option<Sum> {
        let most = MOST_LOOSE_TERMS.max(self.layout.size - 1);
        let mut terms = self.uncaged.len();
        for (cage, &inside) in self.layout.cages.iter().zip(&self.inside) {
            terms += side.terms(inside, cage.cells.len()).0.count_ones() as usize;
            if terms > most {
                return None;
            }
        }
        let (mut added, mut subtracted, mut total) = (self.uncaged.clone(), Vec::new(), self.total);
        for (cage, &inside) in self.layout.cages.iter().zip(&self.inside) {
            let (terms, outside) = side.terms(inside, cage.cells.len());
            let list = if outside { &mut subtracted } else { &mut added };
            list.extend(bits(terms).map(|term| cage.cells[term].index() as u16));
            total -= if outside { cage.sum.into() } else { 0 };
        }
        if added.is_empty() {
            (added, subtracted, total) = (subtracted, added, -total);
        }
        let distinct = subtracted.is_empty() && self.must_differ(&added);
        if (terms == 0 && total == 0) || (terms > MOST_LOOSE_TERMS && !distinct) {
            return None;
        }
        added.sort_unstable();
        Some(Sum { added: added.len(), cells: [added, subtracted].concat(), total, distinct })
    }

    fn must_differ(&self, cells: &[u16]) -> bool {
        let cage = |cell: u16| self.owners[usize::from(cell)].map(|(cage, _)| cage);
        let differ = |a: u16, b: u16| {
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
