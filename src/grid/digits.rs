//! A square of digits and blanks.

use super::board::BoardShape;
use super::cell::Cell;
use super::digit::{ALPHABET, Digit};
use crate::error::Error;
use serde::{Serialize, Serializer};
use std::fmt;
use std::ops::RangeInclusive;

/// A 9×9 grid as the fast engines take it: a byte a cell, 0 for a blank, else 1 to 9.
pub(crate) type PlainGrid = [u8; 81];

/// A square of digits and blanks, or the rectangle around [overlapping
/// grids](crate::Puzzle::overlapping), which is blank where no grid lies. Its digits may clash.
///
/// It displays as a *grid string*: a character a cell, `.` for a blank, then `1`–`9`, `A`–`P`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: u8,
    width: u8,
    values: Box<[u8]>,
}

impl Grid {
    pub(crate) const SIZES: RangeInclusive<usize> = 4..=25;

    /// A grid from its cells, row by row, with 0 for a blank.
    ///
    /// ```
    /// let grid = lowbit_sudoku::Grid::new(&[1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4])?;
    /// assert_eq!(grid.to_string(), "1.....2..3.....4");
    /// # Ok::<(), lowbit_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// The cells make no square from 4×4 to 25×25, or a value is larger than the size.
    pub fn new(values: &[u8]) -> Result<Grid, Error> {
        let size = values.len().isqrt();
        if size * size != values.len() || !Grid::SIZES.contains(&size) {
            return Err(Error::invalid(phrase!("grid-no-square", count = values.len())));
        }
        // The maximum vectorises; a search with an early exit would not.
        let highest = values.iter().fold(0, |highest, &value| value.max(highest));
        if usize::from(highest) > size {
            let cell = Cell::new(values.iter().take_while(|&&value| value != highest).count());
            let (cell, digit) = (cell.name(size), highest);
            return Err(Error::invalid(phrase!("grid-digit-too-high", cell, digit, size)));
        }
        Ok(Grid { size: size as u8, width: size as u8, values: values.into() })
    }

    /// The grid with a value for each slot of `board`.
    pub(crate) fn on(board: &BoardShape, values: &[u8]) -> Result<Grid, Error> {
        let (count, size, (rows, columns)) = (values.len(), board.size, board.extent());
        if count != board.slots() {
            return Err(Error::invalid(phrase!("grids-miscount", count, rows, columns)));
        }
        for (at, &digit) in values.iter().enumerate().filter(|it| *it.1 != 0) {
            let cell = || board.name(Cell::new(at));
            if usize::from(digit) > size {
                let fault = phrase!("grid-digit-too-high", cell = cell(), digit, size);
                return Err(Error::invalid(fault));
            } else if !board.contains(Cell::new(at)) {
                return Err(Error::invalid(phrase!("grids-digit-outside", cell = cell())));
            }
        }
        Ok(Grid { values: values.into(), ..Grid::blank_on(board) })
    }

    /// A grid of blanks. `size` must be in [`Grid::SIZES`].
    pub(crate) fn blank(size: usize) -> Grid {
        debug_assert!(Grid::SIZES.contains(&size));
        Grid { size: size as u8, width: size as u8, values: vec![0; size * size].into() }
    }

    /// A blank in every slot of `board`.
    pub(crate) fn blank_on(board: &BoardShape) -> Grid {
        let (size, width) = (board.size as u8, board.extent().1 as u8);
        Grid { size, width, values: vec![0; board.slots()].into() }
    }

    /// Blanks in the same shape.
    #[cfg(feature = "full")]
    pub(crate) fn cleared(&self) -> Grid {
        Grid { values: vec![0; self.values.len()].into(), ..*self }
    }

    pub(crate) fn from_plain(plain: &PlainGrid) -> Grid {
        Grid::from_boxed(Box::new(*plain))
    }

    pub(crate) fn from_boxed(values: Box<PlainGrid>) -> Grid {
        Grid { size: 9, width: 9, values }
    }

    /// The cells, if the grid is 9×9.
    pub(crate) fn as_plain(&self) -> Option<&PlainGrid> {
        self.values().try_into().ok().filter(|_| self.size == 9)
    }

    /// The number of digits, and of the rows and columns of one square.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The length of a row of [`Grid::values`]. It is the size, unless grids overlap.
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// Whether it is one square.
    pub(crate) fn is_square(&self) -> bool {
        self.values.len() == self.size() * self.size()
    }

    /// The cells, row by row, with 0 for a blank.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The digit in `cell`; `None` for a blank or a cell outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(*self.values.get(cell.index())?)
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        debug_assert!(digit.is_none_or(|digit| digit.get() <= self.size));
        self.values[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The cells that hold a digit, in order.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        (0..self.values.len()).map(Cell::new).filter_map(|cell| Some((cell, self.get(cell)?)))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let symbol = |&value: &u8| char::from(ALPHABET[usize::from(value)]);
        f.write_str(&self.values.iter().map(symbol).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}
