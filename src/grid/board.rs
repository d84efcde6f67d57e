//! Which cells a board has.

use super::cell::Cell;
use crate::error::{Error, ErrorCode};

/// A set of cells: those of one square grid, or of several that overlap. Cells are numbered row by
/// row over the rectangle around them, so a number may be a *slot* that has no cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardShape {
    /// The number of digits, and the side of each square.
    pub size: usize,
    /// The row and column of each square's top left cell.
    pub corners: Vec<(usize, usize)>,
    width: usize,
    height: usize,
}

impl BoardShape {
    /// Enough for the 25 grids of a Shaolin, which span 45×45.
    const MOST_SLOTS: usize = 2048;
    const LONGEST_SIDE: usize = 99;
    const MOST_SQUARES: usize = 32;

    /// The board of squares with these corners, unless those make none.
    pub fn checked(size: usize, corners: &[(usize, usize)]) -> Result<BoardShape, Error> {
        if !(4..=25).contains(&size) {
            return Err(Error::invalid(phrase!("grid-no-square", count = size.saturating_pow(2))));
        }
        let (most, side, cells) = (Self::MOST_SQUARES, Self::LONGEST_SIDE, Self::MOST_SLOTS);
        let fits = corners.len() <= most && corners.iter().all(|it| it.0.max(it.1) <= side - size);
        let board = fits.then(|| BoardShape::new(size, corners.into()));
        let board = board.filter(|board| board.slots() <= cells).ok_or_else(|| {
            Error::new(ErrorCode::TooLarge, phrase!("grids-too-large", most, side, cells))
        })?;
        if let Some(at) = (1..corners.len()).find(|&at| corners[..at].contains(&corners[at])) {
            return Err(Error::invalid(phrase!("grids-twice", number = at + 1)));
        } else if corners.iter().all(|it| it.0 > 0) || corners.iter().all(|it| it.1 > 0) {
            return Err(Error::invalid(phrase!("grids-adrift")));
        }
        Ok(board)
    }

    pub fn new(size: usize, corners: Vec<(usize, usize)>) -> BoardShape {
        let (row, column) =
            corners.iter().fold((0, 0), |far, it| (far.0.max(it.0), far.1.max(it.1)));
        BoardShape { size, corners, width: column + size, height: row + size }
    }

    pub fn square(size: usize) -> BoardShape {
        BoardShape::new(size, vec![(0, 0)])
    }

    /// The rows and columns of the rectangle around the cells.
    pub fn extent(&self) -> (usize, usize) {
        (self.height, self.width)
    }

    /// The length of a table with an entry for each cell.
    pub fn slots(&self) -> usize {
        self.width * self.height
    }

    /// The cells in order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.slots()).map(Cell::new).filter(|&cell| self.contains(cell))
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let covers = |&(top, left): &(usize, usize)| {
            let (row, column) = self.place(cell);
            row.wrapping_sub(top) < self.size && column.wrapping_sub(left) < self.size
        };
        cell.index() < self.slots() && (self.corners.len() == 1 || self.corners.iter().any(covers))
    }

    /// The row and the column, from 0.
    pub fn place(&self, cell: Cell) -> (usize, usize) {
        (cell.row(self.width), cell.column(self.width))
    }

    /// The cell at a row and column of the square with this corner.
    #[inline]
    pub fn at(&self, (top, left): (usize, usize), (row, column): (usize, usize)) -> Cell {
        Cell::at(top + row, left + column, self.width)
    }

    /// The cell so many rows down and columns to the right, if the board has one there.
    pub fn step(&self, from: Cell, down: isize, right: isize) -> Option<Cell> {
        let (row, column) = self.place(from);
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        Some(self.at((0, 0), (row, column))).filter(|&it| column < self.width && self.contains(it))
    }

    /// Such as `r3c5`.
    pub fn name(&self, cell: Cell) -> String {
        cell.name(self.width)
    }
}
