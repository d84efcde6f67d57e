//! The constraints that many rules ask for, each in a word.

use super::draft::Draft;
use super::form::{SIDES, ray};
use crate::constraint::{
    Combinations, Count, Counts, Equation, Filter, Kind, Relation, small_sets,
};
use crate::grid::{Cell, DigitSet};
use std::panic::RefUnwindSafe;

/// A test of two digits.
type Holds<'a> = &'a dyn Fn(i32, i32) -> bool;

/// The keys of the rules whose clues are dots.
pub(super) const DOTS: [&str; 4] = ["kropkiWhite", "difference", "kropkiBlack", "ratio"];

impl Draft<'_> {
    /// A bit for each digit that passes.
    pub fn digits(&self, passes: impl Fn(i32) -> bool) -> u32 {
        (1..=self.size() as i32).filter(|&it| passes(it)).map(bit).sum()
    }

    pub fn allow(&mut self, cells: &[Cell], digits: u32) {
        self.require(Kind::Allowed(DigitSet::from_bits(digits)), cells.into());
    }

    pub fn distinct(&mut self, cells: &[Cell]) {
        self.require(Kind::Distinct, cells.into());
    }

    /// Between each cell and the next.
    pub fn chain(&mut self, cells: &[Cell], holds: Holds) {
        self.require(Kind::Pair(Relation::new(self.size(), holds)), cells.into());
    }

    /// Between the two of each pair.
    pub fn pairs(&mut self, pairs: &[[Cell; 2]], holds: Holds) {
        let relation = Relation::new(self.size(), holds);
        pairs.iter().for_each(|&pair| self.require(Kind::Pair(relation.clone()), pair.into()));
    }

    /// Every two cells that share a side, unless a clue of one of these rules is between them.
    pub fn bare_edges(&self, keys: &[&str]) -> Vec<[Cell; 2]> {
        let marked =
            keys.iter().flat_map(|key| self.clues_of(key)).filter(|it| it.cells.len() == 2);
        let mut marked: Vec<_> =
            marked.map(|it| [it.cells[0].min(it.cells[1]), it.cells[0].max(it.cells[1])]).collect();
        marked.sort_unstable();
        let onward = |cell| {
            let others = [self.board.step(cell, 0, 1), self.board.step(cell, 1, 0)];
            others.into_iter().flatten().map(move |other| [cell, other])
        };
        self.board.cells().flat_map(onward).filter(|it| marked.binary_search(it).is_err()).collect()
    }

    /// A marked cell with each side neighbour that has no mark of the rule with this key.
    pub fn unmarked_sides(&self, cell: Cell, key: &str) -> Vec<[Cell; 2]> {
        let sides = SIDES.iter().filter_map(|it| self.board.step(cell, it.0, it.1));
        let is_bare = |other: &Cell| !self.clues_of(key).iter().any(|it| it.cells == [*other]);
        sides.filter(is_bare).map(|other| [cell, other]).collect()
    }

    pub fn equation(&mut self, terms: &[(Cell, i32)], total: i32) {
        let (equation, cells) = Equation::new(terms, total);
        self.require(Kind::Equation(equation), cells);
    }

    pub fn total(&mut self, cells: &[Cell], total: i32) {
        self.equation(&Vec::from_iter(weighted(cells, 1)), total);
    }

    /// All the groups have one total.
    pub fn same_totals(&mut self, groups: &[impl AsRef<[Cell]>]) {
        let shortest = (0..groups.len()).min_by_key(|&at| groups[at].as_ref().len());
        for (at, one) in groups.iter().enumerate() {
            for (other_at, other) in groups[..at].iter().enumerate() {
                // One cell carries the total from each to all; longer groups lose some of it.
                let is_hub = |at: usize| Some(at) == shortest;
                let has_hub = shortest.is_some_and(|hub| groups[hub].as_ref().len() == 1);
                if is_hub(at) || is_hub(other_at) || !has_hub && groups.len() <= 8 {
                    let terms = weighted(one.as_ref(), 1).chain(weighted(other.as_ref(), -1));
                    self.equation(&Vec::from_iter(terms), 0);
                }
            }
        }
    }

    pub fn counts(&mut self, cells: &[Cell], counts: impl IntoIterator<Item = Count>) {
        self.require(Kind::Counts(Counts::new(counts)), cells.into());
    }

    /// Each digit is there at least as often as it is listed.
    pub fn at_least(&mut self, cells: &[Cell], digits: &[i32]) {
        self.counts(cells, tally(digits).map(|(count, digit)| Count::at_least(count, digit)));
    }

    /// The digit of `cell` is the place in its `unit` of the digit that is its own place.
    pub fn index(&mut self, cell: Cell, unit: &[Cell]) {
        let place = unit.iter().take_while(|&&it| it != cell).count();
        self.filter(unit, move |sets| super::filters::index(sets, place, 1 << place));
    }

    /// The rows and columns of a square as they are read from the left, the top, the right and the
    /// bottom.
    pub fn sides(&self) -> Vec<Vec<Vec<Cell>>> {
        let (board, last) = (&self.board, self.size() - 1);
        let line = |(down, right), at| {
            let start = |step| {
                if step == 0 {
                    at
                } else if step > 0 {
                    0
                } else {
                    last
                }
            };
            ray(board, board.at((0, 0), (start(down), start(right))), down, right)
        };
        SIDES.iter().map(|&way| (0..=last).map(|at| line(way, at)).collect()).collect()
    }

    /// Each 2×2 holds a digit of each of three classes, numbered from 0.
    pub fn mix_squares(&mut self, class: &dyn Fn(i32) -> i32) {
        let counts =
            Counts::new((0..3).map(|it| Count::at_least(1, self.digits(|d| class(d) == it))));
        for cell in Vec::from_iter(self.board.cells()) {
            let square =
                [(0, 0), (0, 1), (1, 0), (1, 1)].map(|it| self.board.step(cell, it.0, it.1));
            if let Some(cells) = square.into_iter().collect() {
                self.require(Kind::Counts(counts.clone()), cells);
            }
        }
    }

    /// Any `period` cells in a row are of different classes, of which there are no more than that.
    pub fn cycle(&mut self, cells: &[Cell], period: usize, class: &dyn Fn(i32) -> i32) {
        let (mut same, mut different) = (Vec::new(), Vec::new());
        for (at, &cell) in cells.iter().enumerate() {
            same.extend(cells.get(at + period).map(|&later| [cell, later]));
            different.extend(cells[at + 1..].iter().take(period - 1).map(|&later| [cell, later]));
        }
        self.pairs(&same, &|a, b| class(a) == class(b));
        self.pairs(&different, &|a, b| class(a) != class(b));
        if let Some(first) = cells.get(..period) {
            let classes = (0..period as i32).map(|it| self.digits(|digit| class(digit) == it));
            self.counts(first, Vec::from_iter(classes.map(|digits| Count::exactly(1, digits))));
        }
    }

    /// Lists the sets of different digits that pass, where the digits are few enough for that. It
    /// only sharpens what other constraints say.
    pub fn list_sets(&mut self, cells: &[Cell], passes: &dyn Fn(u32) -> bool) {
        if self.size() <= 9 {
            let sets = small_sets(cells.len(), None).filter(|set| set >> self.size() == 0);
            let sets = Combinations::new(sets.filter(|&set| passes(set)));
            self.require(Kind::Combination(sets), cells.into());
        }
    }

    /// See [`Filter`].
    pub fn filter(
        &mut self,
        cells: &[Cell],
        narrow: impl Fn(&mut [u32]) -> bool + Send + Sync + RefUnwindSafe + 'static,
    ) {
        self.require(Kind::Own(Filter::new(narrow)), cells.into());
    }
}

pub(super) fn weighted(cells: &[Cell], weight: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |&cell| (cell, weight))
}

/// How often each of these digits is listed, with its bit.
pub(super) fn tally(digits: &[i32]) -> impl Iterator<Item = (usize, u32)> {
    let count = |digit| (digits.iter().filter(|&&it| it == digit).count(), bit(digit));
    (1..=25).map(count).filter(|it| it.0 > 0)
}

/// The bit of a digit; none for a number that is no digit.
pub(super) fn bit(digit: i32) -> u32 {
    if (1..=25).contains(&digit) { 1 << (digit - 1) } else { 0 }
}

/// 0 for a low digit, 1 for a middle one and 2 for a high one. The middle third has the odd size.
pub(super) fn third(digit: i32, size: usize) -> i32 {
    let (outer, size) = ((size as i32 + 1) / 3, size as i32);
    i32::from(digit > outer) + i32::from(digit > size - outer)
}
