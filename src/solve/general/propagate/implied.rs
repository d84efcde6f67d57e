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

pub(in crate::solve::general) fn implied_sums(
    layout: &Layout,
    geometry: &Geometry,
) -> Vec<(Vec<Term>, Sum)> {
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

/// Here a cage is any plain sum that overlaps no earlier one.
struct Cage<'a> {
    cells: &'a [Cell],
    total: i32,
    distinct: bool,
    /// A bit for each of its cells in the area, and their number.
    inside: u32,
    count: usize,
}

/// Which cells of a cage that crosses the border stand for it.
#[derive(Clone, Copy)]
enum Side {
    Inside,
    Outside,
    Smaller,
}

const SIDES: [Side; 3] = [Side::Inside, Side::Outside, Side::Smaller];

/// An area that grows unit by unit, and the sums found so far.
struct Survey<'a> {
    geometry: &'a Geometry,
    cages: Vec<Cage<'a>>,
    /// Per cell, its cage and its bit among the cage's cells.
    owners: Vec<Option<(usize, u32)>>,
    /// Per side, how many cells stand for the cages. Most areas have too many to be looked at.
    terms: [usize; SIDES.len()],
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
            let cells = &constraint.cells[..];
            let (total, distinct) = match &constraint.kind {
                &Kind::Sum(Sum { total, distinct: true, .. }) => (total, true),
                Kind::Equation(it) if cells.len() <= 25 && it.weights().all(|it| it == 1) => {
                    (it.total(), false)
                }
                _ => continue,
            };
            owners.resize(geometry.cells, None);
            if cells.iter().all(|cell| owners[cell.index()].is_none()) {
                for (term, cell) in cells.iter().enumerate() {
                    owners[cell.index()] = Some((cages.len(), 1 << term));
                }
                cages.push(Cage { cells, total, distinct, inside: 0, count: 0 });
            }
        }
        let (terms, uncaged, total, sums) = Default::default();
        let survey = Survey { geometry, cages, owners, terms, uncaged, total, sums };
        (!survey.cages.is_empty()).then_some(survey)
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
        self.cages.iter_mut().for_each(|cage| (cage.inside, cage.count) = (0, 0));
        self.terms.fill(0);
        self.uncaged.clear();
        self.total = 0;
        self.add(unit);
    }

    /// Adds a unit that shares no cell with the area.
    fn add(&mut self, unit: &Unit) {
        self.total += (self.geometry.size * (self.geometry.size + 1) / 2) as i32;
        for cell in &unit.cells {
            let Some((cage, bit)) = self.owners[cell.index()] else {
                self.uncaged.push(cell.index() as Term);
                continue;
            };
            let cage = &mut self.cages[cage];
            let before = SIDES.map(|side| side.count(cage));
            (cage.inside, cage.count) = (cage.inside | bit, cage.count + 1);
            for ((terms, side), before) in self.terms.iter_mut().zip(SIDES).zip(before) {
                *terms = *terms - before + side.count(cage);
            }
        }
    }

    fn shares_a_cage_with(&self, unit: &Unit) -> bool {
        let mut owners = unit.cells.iter().filter_map(|cell| self.owners[cell.index()]);
        owners.any(|(cage, _)| self.cages[cage].count != 0)
    }

    fn record(&mut self) {
        for side in SIDES {
            self.sums.extend(self.sum(side));
        }
    }

    /// The area's sum, if it is short enough to be of use and says anything.
    fn sum(&self, side: Side) -> Option<(Vec<Term>, Sum)> {
        let terms = self.uncaged.len() + self.terms[side as usize];
        if terms > MOST_LOOSE_TERMS.max(self.geometry.size - 1) {
            return None;
        }
        let mut total = self.total;
        let (mut added, mut subtracted) = (Vec::with_capacity(terms), Vec::new());
        added.extend(&self.uncaged);
        for cage in self.cages.iter().filter(|cage| cage.count > 0) {
            let cells = |terms| bits(terms).map(|term| cage.cells[term].index() as Term);
            if side.is_outside(cage) {
                subtracted.extend(cells(!cage.inside & ((1 << cage.cells.len()) - 1)));
                total -= cage.total;
            } else {
                added.extend(cells(cage.inside));
            }
        }
        if added.is_empty() {
            std::mem::swap(&mut added, &mut subtracted);
            total = -total;
        }
        let distinct = subtracted.is_empty() && self.must_differ(&added);
        if (terms == 0 && total == 0) || (terms > MOST_LOOSE_TERMS && !distinct) {
            return None;
        }
        added.sort_unstable();
        let sum = Sum { added: added.len(), total, distinct };
        added.append(&mut subtracted);
        Some((added, sum))
    }

    fn must_differ(&self, cells: &[Term]) -> bool {
        let cage = |cell: Term| self.owners[usize::from(cell)].map(|(cage, _)| cage);
        let differ = |a: Term, b: Term| {
            self.geometry.share_a_unit(a.into(), b.into())
                || cage(a).is_some_and(|it| self.cages[it].distinct) && cage(a) == cage(b)
        };
        cells.iter().enumerate().all(|(at, &a)| cells[..at].iter().all(|&b| differ(a, b)))
    }
}

impl Side {
    /// Whether the cells outside the area stand for a cage.
    fn is_outside(self, cage: &Cage) -> bool {
        let outside = cage.cells.len() - cage.count;
        match self {
            Side::Inside => outside == 0,
            Side::Outside => cage.count > 0,
            Side::Smaller => outside < cage.count,
        }
    }

    /// How many cells stand for it.
    fn count(self, cage: &Cage) -> usize {
        if self.is_outside(cage) { cage.cells.len() - cage.count } else { cage.count }
    }
}
