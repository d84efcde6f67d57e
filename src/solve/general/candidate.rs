//! A digit in a cell.

/// Both count from 0.
//
//   bit  14 … 5   4 … 0
//        cell     digit
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Candidate(u16);

impl Candidate {
    pub fn new(cell: usize, digit: usize) -> Candidate {
        Candidate((cell << 5 | digit) as u16)
    }

    /// Its place in a table with 32 entries a cell.
    #[cfg(feature = "full")]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn cell(self) -> usize {
        usize::from(self.0 >> 5)
    }

    pub fn digit(self) -> usize {
        usize::from(self.0 & 31)
    }
}
