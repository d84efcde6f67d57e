//! The classic engine, the method of POJ 2676: depth-first search on 9-bit masks, the cell with
//! the fewest candidates first, the lowest bit first. It is the reference for the other engines.

use super::answer::Status;
use super::fast::solve_plain;
use crate::error::{Error, ErrorCode};
use crate::grid::{Cell, Digit, Grid, PlainGrid};
use crate::puzzle::Puzzle;
use serde::Serialize;

/// The digits still free in each row, column and box.
//
//   bit    8 7 6 5 4 3 2 1 0
//   digit  9 8 7 6 5 4 3 2 1
struct Board {
    cells: PlainGrid,
    rows: [u16; 9],
    columns: [u16; 9],
    boxes: [u16; 9],
}

impl Board {
    /// `None` if two givens clash.
    fn new(givens: &PlainGrid) -> Option<Board> {
        let free = [0x1FF; 9];
        let mut board = Board { cells: [0; 81], rows: free, columns: free, boxes: free };
        for (cell, &digit) in givens.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            if board.candidates(cell) & 1 << (digit - 1) == 0 {
                return None;
            }
            board.toggle(cell, digit);
        }
        Some(board)
    }

    fn masks(&self, cell: usize) -> [u16; 3] {
        [self.rows[cell / 9], self.columns[cell % 9], self.boxes[box_of(cell)]]
    }

    fn candidates(&self, cell: usize) -> u16 {
        let [row, column, box_mask] = self.masks(cell);
        row & column & box_mask
    }

    /// The first empty cell with the fewest candidates.
    fn most_constrained(&self) -> Option<usize> {
        let empty = (0..81).filter(|&cell| self.cells[cell] == 0);
        empty.min_by_key(|&cell| self.candidates(cell).count_ones())
    }

    /// Puts `digit` into an empty cell, or takes it out again.
    fn toggle(&mut self, cell: usize, digit: u8) {
        let bit = 1 << (digit - 1);
        self.cells[cell] ^= digit;
        self.rows[cell / 9] ^= bit;
        self.columns[cell % 9] ^= bit;
        self.boxes[box_of(cell)] ^= bit;
    }
}

fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

/// One step of the classic engine. In a mask, bit 0 stands for the digit 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum SearchEvent {
    /// It chose the first empty cell with the fewest candidates.
    #[non_exhaustive]
    Choose {
        /// The cell.
        cell: Cell,
        /// The digits still free in its row.
        row: u16,
        /// The digits still free in its column.
        column: u16,
        /// The digits still free in its box.
        r#box: u16,
        /// The AND of those three masks. With none, the search turns back.
        candidates: u16,
    },
    /// It put the lowest untried candidate into the chosen cell.
    #[non_exhaustive]
    Place {
        /// The cell.
        cell: Cell,
        /// The digit.
        digit: Digit,
        /// The digit's bit: `x & -x` of the untried candidates.
        lowbit: u16,
        /// The candidates left to try.
        rest: u16,
        /// Whether any are left.
        guess: bool,
    },
    /// It took a digit out again.
    #[non_exhaustive]
    Undo {
        /// The cell.
        cell: Cell,
        /// The digit.
        digit: Digit,
    },
    /// The grid is full. This is the last event.
    #[non_exhaustive]
    Solved {
        /// The full grid.
        solution: Grid,
    },
    /// The givens clash, or every branch is dead. This is the last event.
    Failed,
}

/// The classic engine's search, one [`SearchEvent`] at a time.
///
/// ```
/// use lowbit_sudoku::{Grid, SearchEvent, Trace};
///
/// let last = Trace::new(&Grid::new(&[0; 81])?.into())?.last();
/// assert!(matches!(last, Some(SearchEvent::Solved { .. })));
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
pub struct Trace {
    /// Absent if the givens clash.
    board: Option<Board>,
    /// The chosen cells, outermost first, each with its untried candidates.
    path: Vec<(usize, u16)>,
    next: Move,
}

enum Move {
    Choose,
    Try,
    End,
}

impl Trace {
    /// Starts the search.
    ///
    /// # Errors
    /// The puzzle is not a classic 9×9 of givens alone.
    pub fn new(puzzle: &Puzzle) -> Result<Trace, Error> {
        let refusal = || Error::new(ErrorCode::Unsupported, phrase!("trace-not-classic"));
        let givens = puzzle.as_plain().ok_or_else(refusal)?;
        Ok(Trace { board: Board::new(givens), path: Vec::new(), next: Move::Choose })
    }

    /// The solution that the search ends with.
    ///
    /// Once the search runs long, the bounded solver cuts its dead branches. That leaves the
    /// answer the same, and no grid makes it hang.
    pub fn solution(mut self) -> Option<Grid> {
        const LONG: usize = 2000;
        let is_dead = |trace: &Trace| {
            trace
                .board
                .as_ref()
                .is_none_or(|board| solve_plain(&board.cells).status == Status::None)
        };
        if is_dead(&self) {
            return None;
        }
        for step in 0.. {
            match self.next()? {
                SearchEvent::Solved { solution } => return Some(solution),
                SearchEvent::Place { .. } if step > LONG && is_dead(&self) => self.turn_back(),
                _ => {}
            }
        }
        None
    }

    /// Treats the digit just placed as a dead end.
    pub(super) fn turn_back(&mut self) {
        self.next = Move::Try;
    }

    fn choose(&mut self) -> Option<SearchEvent> {
        let board = self.board.as_ref()?;
        let Some(cell) = board.most_constrained() else {
            return Some(SearchEvent::Solved { solution: Grid::from_plain(&board.cells) });
        };
        let ([row, column, r#box], candidates) = (board.masks(cell), board.candidates(cell));
        self.path.push((cell, candidates));
        Some(SearchEvent::Choose { cell: Cell::new(cell), row, column, r#box, candidates })
    }

    /// Empties the innermost chosen cell, or gives it its next candidate.
    fn undo_or_place(&mut self) -> Option<SearchEvent> {
        let board = self.board.as_mut()?;
        loop {
            let (cell, untried) = self.path.pop()?;
            if let Some(digit) = Digit::new(board.cells[cell]) {
                board.toggle(cell, digit.get());
                self.path.push((cell, untried));
                return Some(SearchEvent::Undo { cell: Cell::new(cell), digit });
            }
            if untried != 0 {
                let lowbit = untried & untried.wrapping_neg();
                let digit = Digit::from_index(lowbit.trailing_zeros() as usize);
                let rest = untried ^ lowbit;
                board.toggle(cell, digit.get());
                self.path.push((cell, rest));
                let cell = Cell::new(cell);
                return Some(SearchEvent::Place { cell, digit, lowbit, rest, guess: rest != 0 });
            }
        }
    }
}

impl Iterator for Trace {
    type Item = SearchEvent;

    fn next(&mut self) -> Option<SearchEvent> {
        let event = match self.next {
            Move::Choose => self.choose(),
            Move::Try => self.undo_or_place(),
            Move::End => return None,
        };
        let event = event.unwrap_or(SearchEvent::Failed);
        self.next = match event {
            SearchEvent::Place { .. } => Move::Choose,
            SearchEvent::Choose { .. } | SearchEvent::Undo { .. } => Move::Try,
            SearchEvent::Solved { .. } | SearchEvent::Failed => Move::End,
        };
        Some(event)
    }
}
