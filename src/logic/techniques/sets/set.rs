//! One almost locked set, and how two are linked.

use crate::logic::geometry::LONGEST_NARROW;
use crate::logic::seeker::Breadth;
use crate::logic::techniques::prelude::*;

/// The most cells in a set that a hint asks a player to see.
const LARGEST_IN_HINTS: usize = 4;

/// Per digit, some cells.
pub(super) type ByDigit = [Cells; LONGEST_NARROW];

pub(in crate::logic) struct Set {
    pub cells: Cells,
    pub digits: DigitSet,
    /// Per digit, the candidates that go if the set holds it.
    pub(super) seen: ByDigit,
}

impl Set {
    /// The sets of `board`, smallest first. A cell with two candidates is one.
    pub fn all(board: &Board, breadth: Breadth) -> Vec<Set> {
        let geometry = board.geometry;
        let largest = if breadth == Breadth::ALL { geometry.size } else { LARGEST_IN_HINTS };
        let mut found = Vec::new();
        for unit in geometry.all_units() {
            let open = board.open & geometry.unit(unit);
            let mut subsets = vec![(Cells::EMPTY, DigitSet::EMPTY)];
            for cell in open {
                for index in 0..subsets.len() {
                    let (cells, digits) = subsets[index];
                    let digits = digits | board.of(cell);
                    if digits.len() <= largest + 1 {
                        subsets.push((cells | Cells::only(cell), digits));
                    }
                }
            }
            subsets.retain(|(cells, digits)| digits.len() == cells.len() + 1);
            found.extend(subsets.into_iter().map(|(cells, _)| (cells.len(), cells)));
        }
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|(_, cells)| Set::new(board, cells)).collect()
    }

    fn new(board: &Board, cells: Cells) -> Set {
        let (digits, mut seen) = (board.digits_in(cells), ByDigit::default());
        for digit in digits.iter() {
            let places = board.places(digit);
            seen[digit.index()] = board.geometry.seeing_all(cells & places, places);
        }
        Set { cells, digits, seen }
    }

    pub(super) fn seen(&self, digit: Digit) -> Cells {
        self.seen[digit.index()]
    }

    /// The digits that at most one of the two sets can hold: their *restricted commons*.
    pub(super) fn bonds(&self, other: &Set, board: &Board) -> DigitSet {
        let is_bond = |&it: &Digit| (other.cells & board.places(it)).is_within(self.seen(it));
        (self.digits & other.digits).iter().filter(is_bond).collect()
    }

    /// What goes if, for each of `digits`, this set or the `other` holds it.
    pub(super) fn victims(&self, other: &Set, digits: DigitSet) -> Vec<Candidate> {
        let mut victims = Vec::new();
        for digit in digits.iter() {
            let cells = self.seen(digit) & other.seen(digit);
            victims.extend(cells.into_iter().map(|cell| Candidate { cell, digit }));
        }
        victims
    }
}
