//! What follows from a deadly pattern: candidates that, left alone, would allow two solutions.
//!
//! The other candidates of the pattern's cells are its *ways out*, and one of them must be true.
//! Unique loops and the bivalue universal grave draw the same four types of conclusion from that.

use super::combinations::Masks;
use super::prelude::*;
use crate::logic::deduction::Tenths;

/// The largest subset that type 3 looks for.
const QUAD: usize = 4;

pub(super) struct WaysOut<const W: usize> {
    pub candidates: Vec<Candidate>,
    pub cells: Cells<W>,
    pub digits: DigitSet,
}

#[derive(Clone, Copy)]
pub(super) enum Conclusion<const W: usize> {
    /// Type 1: the ways out are in one cell.
    OneCell,
    /// Type 2: they are of one digit.
    OneDigit(Digit),
    /// Type 3: as if they were one cell, they form a naked subset with other cells of a unit.
    Naked { unit: usize, others: Cells<W>, digits: DigitSet },
    /// Type 3: at most one of their two cells helps to hold some digits in a unit.
    Hidden { unit: usize, others: Cells<W>, digits: DigitSet },
    /// Type 4: one of their two cells must hold a digit of the pattern.
    Locked { unit: usize, digit: Digit },
}

impl<const W: usize> Conclusion<W> {
    /// The number of its type, from 1.
    pub fn number(&self) -> usize {
        match self {
            Conclusion::OneCell => 1,
            Conclusion::OneDigit(_) => 2,
            Conclusion::Naked { .. } | Conclusion::Hidden { .. } => 3,
            Conclusion::Locked { .. } => 4,
        }
    }

    /// What the size of a subset adds to the rating.
    pub fn surcharge(&self) -> Tenths {
        match self {
            Conclusion::Naked { others, .. } => others.len() as Tenths,
            Conclusion::Hidden { others, .. } => others.len() as Tenths - 1,
            _ => 0,
        }
    }
}

impl<const W: usize> WaysOut<W> {
    pub fn new(candidates: Vec<Candidate>) -> Self {
        let cells = candidates.iter().map(|way| way.cell).collect();
        let digits = candidates.iter().map(|way| way.digit).collect();
        WaysOut { candidates, cells, digits }
    }

    /// Every conclusion that removes something, with what it removes.
    pub fn conclusions(&self, board: &Board<W>) -> Vec<(Conclusion<W>, Vec<Candidate>)> {
        // The candidates of the pattern itself in the cells that have a way out.
        let mut inner = board.among(self.cells, board.digits_in(self.cells));
        inner.retain(|candidate| !self.candidates.contains(candidate));
        if self.cells.len() == 1 {
            return Vec::from_iter((!inner.is_empty()).then_some((Conclusion::OneCell, inner)));
        }
        let mut found = Vec::new();
        if let Some(digit) = self.digits.single() {
            found.push((Conclusion::OneDigit(digit), board.seeing_all(self.cells, digit)));
        }
        let inner_digits = board.digits_in(self.cells) - self.digits;
        for unit in board.geometry.units_around(self.cells) {
            for digit in inner_digits.iter().filter(|_| self.cells.len() == 2) {
                if (board.places_in(unit, digit) - self.cells).is_empty() {
                    let others = inner.iter().copied().filter(|other| other.digit != digit);
                    found.push((Conclusion::Locked { unit, digit }, others.collect()));
                }
            }
            if self.digits.len() > 1 {
                self.add_naked(board, unit, &mut found);
            }
        }
        found.retain(|(_, eliminations)| !eliminations.is_empty());
        found
    }

    fn add_naked(
        &self,
        board: &Board<W>,
        unit: usize,
        found: &mut Vec<(Conclusion<W>, Vec<Candidate>)>,
    ) {
        let geometry = board.geometry;
        let mask = |&cell: &Cell| if self.cells.contains(cell) { 0 } else { board.of(cell).bits() };
        for count in self.digits.len()..=QUAD {
            let masks = Masks::new(geometry.cells_of(unit).iter().map(mask), count);
            let _ = masks.choose_beside(self.digits.bits(), count - 1, &mut |positions, digits| {
                let (others, digits) = (geometry.at(unit, positions), DigitSet::from_bits(digits));
                let victims = geometry.seeing_all(self.cells | others, board.open);
                let conclusion = Conclusion::Naked { unit, others, digits };
                found.push((conclusion, board.among(victims, digits)));
                GO_ON
            });
        }
    }

    /// The hidden subsets around the `pair` of a loop, of which only one cell may take a digit.
    pub fn hidden(&self, board: &Board<W>, pair: DigitSet) -> Vec<(Conclusion<W>, Vec<Candidate>)> {
        let geometry = board.geometry;
        let mut found = Vec::new();
        if self.cells.len() != 2 || self.digits.len() < 2 {
            return found;
        }
        for unit in geometry.units_around(self.cells) {
            let own = geometry.positions(unit, self.cells);
            let spots = |digit: Digit| board.spots(unit)[digit.index()];
            if pair.iter().any(|digit| spots(digit) == 0) {
                continue;
            }
            let taken = pair.iter().fold(0, |taken, digit| taken | spots(digit)) & !own;
            let mask = |digit| if (pair | self.digits).contains(digit) { 0 } else { spots(digit) };
            for count in self.digits.len()..=QUAD {
                let masks = Masks::new(geometry.digits().map(mask), count - 1);
                let _ = masks.choose_beside(taken, count - 2, &mut |digits, positions| {
                    let others = geometry.at(unit, positions);
                    let digits = DigitSet::from_bits(digits) | pair;
                    let eliminations = board.among(others, board.digits_in(others) - digits);
                    if others.len() == count - 1 && !eliminations.is_empty() {
                        found.push((Conclusion::Hidden { unit, others, digits }, eliminations));
                    }
                    GO_ON
                });
            }
        }
        found
    }

    /// Goes on from `pattern`, a sentence on what would allow two solutions.
    pub fn tell(&self, proof: &mut Proof, pattern: Phrase, conclusion: Conclusion<W>) -> Phrase {
        let (cells, digits) = (proof.cells(self.cells), proof.digits(self.digits));
        let mut sentences = vec![pattern, phrase!("step-way-out", cells, digits)];
        match conclusion {
            Conclusion::OneCell => {}
            Conclusion::OneDigit(digit) => {
                sentences.push(phrase!("step-way-out-digit", a_digit = proof.a(digit)));
            }
            Conclusion::Naked { unit, others, digits } => {
                proof.use_cells(others);
                proof.show_unit(unit);
                let (others, digits) = (proof.cells(others), proof.digits(digits));
                let unit = proof.unit(unit);
                sentences.push(phrase!("step-way-out-naked", others, digits, unit));
            }
            Conclusion::Hidden { unit, others, digits } => {
                proof.use_unit(unit, digits);
                let (others, digits) = (proof.cells(others), proof.digits(digits));
                let unit = proof.unit(unit);
                sentences.push(phrase!("step-way-out-hidden", others, digits, unit));
            }
            Conclusion::Locked { unit, digit } => {
                proof.use_unit(unit, DigitSet::only(digit));
                let (digit, unit) = (proof.digit(digit), proof.unit(unit));
                sentences.push(phrase!("step-way-out-locked", digit, unit));
            }
        }
        proof.so(phrase!("sentences", sentences))
    }
}
