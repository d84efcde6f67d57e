//! Runs each constraint again when its cells change, and the sums that they imply with the units.

use super::implied::{Term, implied_sums};
use crate::constraint::{Kind, Layout, Sum};
use crate::grid::bits;
use crate::probe::{Path, reached};
use crate::solve::general::board::{Board, Cause, Witness};
use crate::solve::general::candidate::Candidate;
use crate::solve::general::geometry::Geometry;
use std::sync::Arc;

#[derive(Clone)]
struct Filter {
    cells: Vec<Term>,
    kind: Kind,
    overlaps: Vec<Overlap>,
}

/// Where two or more cells of a cage lie in one unit.
#[derive(Clone)]
struct Overlap {
    /// The unit's need for its first digit.
    needs: usize,
    /// The shared cells: a bit for each in the order of the cage, and of the unit.
    terms: u32,
    places: u32,
}

/// The filters of a puzzle, and which of them have cells that changed.
#[derive(Clone)]
pub(in crate::solve::general) struct Filters {
    /// The lowest one awake runs first.
    filters: Arc<[Filter]>,
    /// Per cell, a bit for each filter that holds it, in as many words as `awake` has.
    holders: Vec<u32>,
    awake: Vec<u32>,
    /// Room for the digits of any one filter's cells.
    digits: Vec<u32>,
    /// The effort of finding the implied sums.
    pub setup_work: usize,
}

impl Filters {
    pub fn new(layout: &Layout, geometry: &Geometry) -> Filters {
        let (mut filters, mut sums) = (Vec::new(), Vec::new());
        for constraint in layout.constraints.iter().filter(|it| !matches!(it.kind, Kind::Distinct))
        {
            let mut cells: Vec<Term> =
                constraint.cells.iter().map(|it| it.index() as Term).collect();
            if let Kind::Sum(sum) = constraint.kind {
                cells[..sum.added].sort_unstable();
                sums.push((cells, sum));
            } else {
                filters.push(Filter { cells, kind: constraint.kind.clone(), overlaps: Vec::new() });
            }
        }
        let setup_work = 4 * geometry.cells * sums.len();
        sums.extend(implied_sums(layout, geometry));
        // Short sums are both cheaper and sharper.
        sums.sort_unstable_by(|a, b| (a.0.len(), a).cmp(&(b.0.len(), b)));
        sums.dedup();
        filters.extend(sums.into_iter().map(|(cells, sum)| Filter {
            overlaps: overlaps(&cells, sum, geometry),
            cells,
            kind: Kind::Sum(sum),
        }));

        let words = filters.len().div_ceil(32);
        let (mut holders, mut awake) = (vec![0; geometry.cells * words], vec![0; words]);
        for (number, filter) in filters.iter().enumerate() {
            awake[number / 32] |= 1 << (number % 32);
            for &cell in &filter.cells {
                holders[usize::from(cell) * words + number / 32] |= 1 << (number % 32);
            }
        }
        let longest = filters.iter().map(|filter| filter.cells.len()).max().unwrap_or(0);
        Filters { filters: filters.into(), holders, awake, digits: vec![0; longest], setup_work }
    }

    /// The cells whose digits alone explain what the filter with this number did.
    pub fn cells(&self, number: u16) -> &[Term] {
        &self.filters[usize::from(number)].cells
    }

    /// Notes that `cell` has changed.
    pub fn wake(&mut self, cell: usize) {
        let words = self.awake.len();
        for (awake, holders) in self.awake.iter_mut().zip(&self.holders[cell * words..]) {
            *awake |= holders;
        }
    }

    /// Forgets changes that have been undone.
    pub fn rest(&mut self) {
        self.awake.fill(0);
    }

    /// Applies one filter that is awake, if there is one. Every single must have been placed.
    pub fn apply_next(
        &mut self,
        board: &mut Board,
        witness: &mut impl Witness,
    ) -> Result<bool, Cause> {
        let Some(word) = self.awake.iter().position(|&word| word != 0) else { return Ok(false) };
        let number = word * 32 + self.awake[word].trailing_zeros() as usize;
        self.awake[word] &= self.awake[word] - 1;

        let (filter, cause) = (&self.filters[number], Cause::Filter(number as u16));
        let digits = &mut self.digits[..filter.cells.len()];
        for (digits, &cell) in digits.iter_mut().zip(&filter.cells) {
            *digits = board.options(cell.into());
        }
        let certain = filter.kind.narrow(digits, &mut board.work).ok_or(cause)?;
        for (&kept, &cell) in digits.iter().zip(&filter.cells) {
            for digit in bits(board.options(cell.into()) & !kept) {
                board.remove(Candidate::new(cell.into(), digit), cause, witness);
            }
        }
        // A digit that a cage must have, and can have only within one unit, is nowhere else there.
        for digit in bits(certain) {
            let terms = digits.iter().rev().fold(0, |terms, set| terms << 1 | set >> digit & 1);
            for overlap in filter.overlaps.iter().filter(|it| terms & !it.terms == 0) {
                let need = overlap.needs + digit;
                for place in bits(board.options(need) & !overlap.places) {
                    reached(Path::CagePointing);
                    board.remove(board.geometry.candidate(need, place), cause, witness);
                }
            }
        }
        Ok(true)
    }
}

fn overlaps(cells: &[Term], sum: Sum, geometry: &Geometry) -> Vec<Overlap> {
    let mut overlaps: Vec<Overlap> = Vec::new();
    for (term, &cell) in cells.iter().enumerate().filter(|_| sum.distinct) {
        geometry.for_seats(cell.into(), |seat| {
            let (needs, terms, places) = (seat.needs.into(), 1 << term, 1 << seat.place);
            match overlaps.iter_mut().find(|overlap| overlap.needs == needs) {
                Some(overlap) => {
                    overlap.terms |= terms;
                    overlap.places |= places;
                }
                None => overlaps.push(Overlap { needs, terms, places }),
            }
        });
    }
    overlaps.retain(|overlap| !overlap.terms.is_power_of_two());
    overlaps
}
