//! Killer: the cages, and the sums that they imply together with the units.

mod combinations;
mod equation;
mod implied;

use crate::grid::Layout;
use crate::solve::general::board::{Board, Candidate, Cause, Witness, bits};
use crate::solve::general::geometry::Geometry;

/// The most cells in one sum: a cage as large as a unit.
const MOST_TERMS: usize = 25;

/// Cells whose digits, some added and the rest subtracted, come to `total`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Sum {
    cells: Vec<u16>,
    /// How many of the cells, from the first, are added.
    added: usize,
    total: i32,
    /// Whether all are added and must differ, as in a cage.
    distinct: bool,
}

/// Where two or more cells of a cage lie in one unit.
struct Overlap {
    /// The unit's need for its first digit.
    needs: usize,
    /// The shared cells: a bit for each in the order of the cage, and of the unit.
    terms: u32,
    places: u32,
}

/// The sums of a puzzle, and which of them have cells that changed.
pub(in crate::solve::general) struct Sums {
    sums: Vec<Sum>,
    overlaps: Vec<Vec<Overlap>>,
    /// Per cell, a bit for each sum that holds it, in as many words as `awake` has.
    holders: Vec<u32>,
    awake: Vec<u32>,
}

impl Sums {
    pub fn new(layout: &Layout, board: &mut Board) -> Sums {
        let geometry = &board.geometry;
        board.work += 4 * geometry.cells * layout.cages.len();
        let mut sums = implied::cages_and_implied_sums(layout, geometry);
        // The lowest sum awake runs first, and short sums are both cheaper and sharper.
        sums.sort_unstable_by(|a, b| (a.cells.len(), a).cmp(&(b.cells.len(), b)));
        sums.dedup();
        let words = sums.len().div_ceil(32);
        let (mut holders, mut awake) = (vec![0; geometry.cells * words], vec![0; words]);
        for (number, sum) in sums.iter().enumerate() {
            awake[number / 32] |= 1 << (number % 32);
            for &cell in &sum.cells {
                holders[usize::from(cell) * words + number / 32] |= 1 << (number % 32);
            }
        }
        let overlaps = sums.iter().map(|sum| overlaps(sum, geometry)).collect();
        Sums { sums, overlaps, holders, awake }
    }

    /// The cells whose digits alone explain what the sum with this number did.
    pub fn cells(&self, number: u16) -> &[u16] {
        &self.sums[usize::from(number)].cells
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

    /// Applies one sum that has changed, if there is one. Every single must have been placed.
    pub fn apply_next(
        &mut self,
        board: &mut Board,
        witness: &mut impl Witness,
    ) -> Result<bool, Cause> {
        let Some(word) = self.awake.iter().position(|&word| word != 0) else { return Ok(false) };
        let number = word * 32 + self.awake[word].trailing_zeros() as usize;
        self.awake[word] &= self.awake[word] - 1;

        let (sum, cause) = (&self.sums[number], Cause::Sum(number as u16));
        let digits = &mut [0; MOST_TERMS][..sum.cells.len()];
        for (digits, &cell) in digits.iter_mut().zip(&sum.cells) {
            *digits = board.options(cell.into());
        }
        let certain = sum.narrow(digits, board).ok_or(cause)?;
        for (&kept, &cell) in digits.iter().zip(&sum.cells) {
            for digit in bits(board.options(cell.into()) & !kept) {
                board.remove(Candidate::new(cell.into(), digit), cause, witness);
            }
        }
        // A digit that the cage must have, and can have only within one unit, is nowhere else there.
        for digit in bits(certain) {
            let terms = digits.iter().rev().fold(0, |terms, set| terms << 1 | set >> digit & 1);
            for overlap in self.overlaps[number].iter().filter(|it| terms & !it.terms == 0) {
                let need = overlap.needs + digit;
                for place in bits(board.options(need) & !overlap.places) {
                    board.remove(board.geometry.candidate(need, place), cause, witness);
                }
            }
        }
        Ok(true)
    }
}

impl Sum {
    /// Keeps the `digits` of each cell that can make the total, and returns those that some open
    /// cell must take. `None` if the total is out of reach.
    fn narrow(&self, digits: &mut [u32], board: &mut Board) -> Option<u32> {
        board.work += 2 * digits.len();
        if self.distinct
            && let Ok(certain) = combinations::narrow(digits, self.total, &mut board.work)
        {
            return certain;
        }
        equation::narrow(digits, self.added, self.total).then_some(0)
    }
}

fn overlaps(sum: &Sum, geometry: &Geometry) -> Vec<Overlap> {
    let mut overlaps: Vec<Overlap> = Vec::new();
    for (term, &cell) in sum.cells.iter().enumerate().filter(|_| sum.distinct) {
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
