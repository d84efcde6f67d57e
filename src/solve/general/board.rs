//! The candidates, held as an exact-cover problem.
//!
//! A *need* is something that every solution meets exactly once: a cell needs a digit, and a unit
//! needs a place for each digit. Each need has a word of the options that it has left:
//!
//! ```text
//!   need                          bit 31   bits 24 … 0
//!   cell                          met      the digits of the cell
//!   cells + unit × size + digit   met      the places of the digit, in the unit's order
//! ```
//!
//! A met need keeps its one option beside the `met` bit. So a word with fewer than two bits
//! always calls for action: a placement, or a failure.

use super::candidate::Candidate;
use super::geometry::Geometry;
use crate::grid::{Digit, DigitSet, Grid, bits};

const MET: u32 = 1 << 31;

/// Why a candidate was placed or removed, or why the board failed.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "full"), allow(dead_code))]
pub(super) enum Cause {
    /// The puzzle or the search said so.
    Choice,
    /// This candidate was placed.
    Placed(Candidate),
    /// This need had no other option.
    Need(u16),
    /// The filter with this number ruled it out.
    Filter(u16),
    /// The learnt nogood with this number did.
    Nogood(u16),
}

/// Hears of every change. The search that learns keeps a trail; the other passes `()`.
pub(super) trait Witness {
    fn placed(&mut self, _: Candidate, _: Cause) {}
    fn removed(&mut self, _: Candidate, _: Cause) {}
}

impl Witness for () {}

/// The options of every need, with the earlier states that a search can go back to.
#[derive(Clone)]
pub(super) struct Board {
    pub geometry: Geometry,
    options: Vec<u32>,
    /// Copies of `options`, end to end. A copy is cheaper than undoing each removal.
    saved: Vec<u32>,
    /// `urgent[next..end]` are the needs that have come down to one option or none.
    urgent: Vec<u16>,
    next: usize,
    end: usize,
    /// The effort since the [`Meter`](super::meter::Meter) last read it.
    pub work: usize,
}

impl Board {
    pub fn new(geometry: Geometry, allowed: &[DigitSet]) -> Board {
        let needs = geometry.needs();
        let mut options = vec![0; needs];
        // A slot without a cell needs nothing.
        options[..geometry.cells].fill(MET | 1);
        for cell in geometry.shape.cells().map(|cell| cell.index()) {
            let digits = allowed[cell];
            options[cell] = digits.bits();
            geometry.for_seats(cell, |seat| {
                for digit in bits(digits.bits()) {
                    options[usize::from(seat.needs) + digit] |= 1 << seat.place;
                }
            });
        }
        // A need is listed when one option is left, and again when none is.
        let urgent = vec![0; 2 * needs + 1];
        let mut board = Board {
            geometry,
            options,
            saved: Vec::new(),
            urgent,
            next: 0,
            end: 0,
            work: 2 * needs,
        };
        for need in 0..needs {
            strike(&mut board.options, &mut board.urgent, &mut board.end, need, 0);
        }
        board
    }

    /// The options of `need`, or the digits of a cell.
    pub fn options(&self, need: usize) -> u32 {
        self.options[need] & !MET
    }

    /// Per need, its options, or 0 if it is met.
    pub fn open_options(&self) -> impl Iterator<Item = u32> {
        self.options.iter().map(|&word| if word & MET == 0 { word } else { 0 })
    }

    /// The options of the needs from `first` on, each with its weight, or with 0 if it is met.
    pub fn open_weights(
        &self,
        first: usize,
        weights: &[u32],
    ) -> impl Iterator<Item = (u32, u32)> + Clone {
        let pairs = self.options[first..].iter().zip(weights);
        pairs.map(|(&word, &weight)| (word & !MET, if word & MET == 0 { weight } else { 0 }))
    }

    pub fn is_met(&self, need: usize) -> bool {
        self.options[need] & MET != 0
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.options[candidate.cell()] >> candidate.digit() & 1 != 0
    }

    /// Marks the needs that `candidate` meets. The rules then remove its rivals.
    #[inline(always)]
    pub fn meet(&mut self, candidate: Candidate) {
        let options = &mut self.options[..];
        options[candidate.cell()] |= MET;
        self.geometry.for_seats(candidate.cell(), |seat| {
            options[usize::from(seat.needs) + candidate.digit()] |= MET;
        });
    }

    /// Removes a candidate that the board has, and has not placed.
    #[inline(always)]
    pub fn remove(&mut self, candidate: Candidate, cause: Cause, witness: &mut impl Witness) {
        debug_assert!(self.has(candidate));
        debug_assert!(
            self.options[candidate.cell()] != MET | 1 << candidate.digit(),
            "a placed candidate would be settled twice, and lose its reason"
        );
        witness.removed(candidate, cause);
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let (options, urgent, mut end) = (&mut self.options[..], &mut self.urgent[..], self.end);
        strike(options, urgent, &mut end, cell, 1 << digit);
        self.geometry.for_seats(cell, |seat| {
            strike(options, urgent, &mut end, usize::from(seat.needs) + digit, 1 << seat.place);
        });
        self.end = end;
        self.work += 1;
    }

    /// The next need that has come down to one option or none, or had before it was met.
    pub fn next_urgent(&mut self) -> Option<usize> {
        if self.next == self.end {
            (self.next, self.end) = (0, 0);
            return None;
        }
        self.next += 1;
        Some(self.urgent[self.next - 1].into())
    }

    /// Keeps the present state, in which no need may be urgent.
    pub fn save(&mut self) {
        self.saved.extend_from_slice(&self.options);
        self.work += self.options.len() / 32;
    }

    /// The options that `need` had in the first saved state.
    #[cfg(feature = "full")]
    pub fn first_saved_options(&self, need: usize) -> u32 {
        self.saved[need] & !MET
    }

    /// Goes back to the saved state with this number, and forgets it and all later ones.
    pub fn restore(&mut self, number: usize) {
        let needs = self.options.len();
        self.options.copy_from_slice(&self.saved[number * needs..][..needs]);
        self.saved.truncate(number * needs);
        (self.next, self.end) = (0, 0);
    }

    /// The present state, in which no need may be urgent.
    pub fn words(&self) -> &[u32] {
        &self.options
    }

    pub fn set_words(&mut self, words: &[u32]) {
        self.options.copy_from_slice(words);
        (self.next, self.end) = (0, 0);
        self.work += words.len() / 8;
    }

    /// The digits of a board whose needs are all met.
    pub fn solution(&self) -> Grid {
        let mut grid = Grid::blank_on(&self.geometry.shape);
        for cell in self.geometry.shape.cells() {
            let digit = Digit::from_index(self.options[cell.index()].trailing_zeros() as usize);
            grid.set(cell, Some(digit));
        }
        grid
    }
}

/// Takes `option` from `need`, and lists the need if it is now urgent. The list is written either
/// way, since a branch here would often be mispredicted.
#[inline(always)]
fn strike(options: &mut [u32], urgent: &mut [u16], end: &mut usize, need: usize, option: u32) {
    let left = options[need] & !option;
    options[need] = left;
    urgent[*end] = need as u16;
    *end += usize::from(left & left.wrapping_sub(1) == 0);
}
