//! Where digits stand in their cells.

use super::drawing::{Face, Mark};
use crate::grid::{BoardShape, Cell, Digit};
use crate::puzzle::Puzzle;
use crate::rules::sketch::{CELL, Spot};

pub(super) struct Marks<'a> {
    puzzle: &'a Puzzle,
    pub board: BoardShape,
    across: isize,
    /// The room of one small digit.
    pub width: isize,
    has_labels: bool,
}

impl<'a> Marks<'a> {
    /// With labels, the digits keep clear of the top left corners.
    pub fn new(puzzle: &'a Puzzle, has_labels: bool) -> Marks<'a> {
        let across = (puzzle.size() - 1).isqrt() as isize + 1;
        let width = if has_labels { 63 } else { 87 } / across;
        Marks { puzzle, board: puzzle.board(), across, width, has_labels }
    }

    pub fn corner(&self, cell: Cell) -> Spot {
        let (row, column) = self.board.place(cell);
        (column as isize * CELL, row as isize * CELL)
    }

    /// The middle of a small digit.
    pub fn spot(&self, cell: Cell, digit: Digit) -> Spot {
        let ((x, y), at, across) = (self.corner(cell), digit.index() as isize, self.across);
        let down = (self.puzzle.size() as isize + across - 1) / across;
        let shift = |place: isize, places: isize| (2 * place + 1 - places) * self.width / 2;
        let middle = if self.has_labels { 58 } else { 50 };
        (x + 50 + shift(at % across, across), y + middle + shift(at / across, down))
    }

    pub fn small(&self, cell: Cell, digit: Digit, fill: &'static str) -> Mark {
        let size = self.width * if self.puzzle.decimal { 75 } else { 92 } / 100;
        self.around(self.spot(cell, digit), digit, size, fill)
    }

    pub fn large(&self, cell: Cell, digit: Digit, fill: &'static str) -> Mark {
        let ((x, y), is_crowded) = (self.corner(cell), self.has_labels || self.puzzle.decimal);
        let middle = (x + 50, y + if self.has_labels { 54 } else { 50 });
        self.around(middle, digit, if is_crowded { 56 } else { 64 }, fill)
    }

    fn around(&self, (x, y): Spot, digit: Digit, size: isize, fill: &'static str) -> Mark {
        let baseline = (x, y + size * 36 / 100);
        Mark::text(self.puzzle.symbol(digit), baseline, Face { size, centred: true }, fill)
    }
}
