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

/// A square of digits and blanks. Its digits may clash.
///
/// It displays as a *grid string*: a character a cell, `.` for a blank, then `1`–`9`, `A`–`P`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: u8,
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
        Ok(Grid { size: size as u8, values: values.into() })
    }

    /// A grid of blanks. `size` must be in [`Grid::SIZES`].
    pub(crate) fn blank(size: usize) -> Grid {
        debug_assert!(Grid::SIZES.contains(&size));
        Grid { size: size as u8, values: vec![0; size * size].into() }
    }

    /// A blank in every slot of `board`.
    pub(crate) fn blank_on(board: &BoardShape) -> Grid {
        Grid { size: board.size as u8, values: vec![0; board.slots()].into() }
    }

    pub(crate) fn from_plain(plain: &PlainGrid) -> Grid {
        Grid { size: 9, values: Box::new(*plain) }
    }

    /// The cells, if the grid is 9×9.
    pub(crate) fn as_plain(&self) -> Option<&PlainGrid> {
        self.values().try_into().ok()
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.size.into()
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
