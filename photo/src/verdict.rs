//! What a solver says of a reading. This crate holds no rules of Sudoku; its caller lends them.

/// What a solver says of some clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// They have this solution and no other: a digit a cell.
    Unique(Vec<u8>),
    /// They have none or several, or the solver gave up.
    Faulty,
}

/// Takes a digit a cell, 0 for none. An error ends the reading, which can be begun again.
pub type Solver<'a, E> = &'a mut dyn FnMut(&[u8]) -> Result<Verdict, E>;
