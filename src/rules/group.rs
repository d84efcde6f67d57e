//! Checks on the cells of a clue, with errors that name the clue and its place.

use crate::error::{Error, ErrorCode};
use crate::grid::{BoardShape, Cell};
use crate::words::Phrase;

/// A clue under examination.
pub(super) struct Group<'a> {
    pub board: &'a BoardShape,
    pub cells: &'a [Cell],
    /// Such as "cage 2".
    pub name: &'a dyn Fn() -> Phrase,
}

impl Group<'_> {
    /// There are cells, and each is on the board.
    pub fn check_on_board(&self) -> Result<(), Error> {
        let board = self.board;
        if self.cells.is_empty() {
            return self.refuse(|clue| phrase!("clue-empty", clue));
        }
        let Some(cell) = self.cells.iter().find(|&&cell| !board.contains(cell)) else {
            return Ok(());
        };
        let (cell, size, last) = (cell.index(), board.size, board.slots() - 1);
        self.refuse(|clue| phrase!("clue-off-board", clue, cell, size, last))
    }

    /// The same, and none stands twice.
    pub fn check_cells(&self) -> Result<(), Error> {
        self.check_on_board()?;
        let cells = self.cells;
        let Some(at) = (1..cells.len()).find(|&at| cells[..at].contains(&cells[at])) else {
            return Ok(());
        };
        self.refuse(|clue| phrase!("clue-cell-twice", clue, cell = self.board.name(cells[at])))
    }

    /// There is a cell for each digit.
    pub fn check_is_unit(&self) -> Result<(), Error> {
        let (count, size) = (self.cells.len(), self.board.size);
        if count == size {
            return Ok(());
        }
        self.refuse(|clue| phrase!("clue-no-unit", clue, count, size))
    }

    /// There is a different digit for each cell.
    pub fn check_can_differ(&self) -> Result<(), Error> {
        let (count, size) = (self.cells.len(), self.board.size);
        if count <= size {
            return Ok(());
        }
        self.refuse(|clue| phrase!("clue-too-long", clue, count, size))
    }

    /// `fault` is given the clue's name, with its first cell where that is on the board.
    pub fn refuse(&self, fault: impl FnOnce(Phrase) -> Phrase) -> Result<(), Error> {
        let clue = (self.name)();
        Err(Error::invalid(fault(match self.cells.first() {
            Some(&first) if self.board.contains(first) => {
                phrase!("clue-at", clue, cell = self.board.name(first))
            }
            _ => clue,
        })))
    }
}

/// Bounds the memory of a search. `clues` names them in the plural.
pub(super) fn check_count(
    count: usize,
    most: usize,
    clues: &dyn Fn() -> Phrase,
) -> Result<(), Error> {
    if count <= most {
        return Ok(());
    }
    Err(Error::new(ErrorCode::TooLarge, phrase!("clues-too-many", count, clues = clues(), most)))
}
