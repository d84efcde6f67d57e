//! The network's classes, and the digits that they stand for.
//!
//! ```text
//! class   0      1 … 16   17   18 … 24   25
//! shows   blank  1 … 16   0    A … G     anything else, such as a digit on its side
//! ```
//! A cell with pencil marks alone is blank.

pub const CLASSES: usize = 26;
pub const BLANK: usize = 0;
pub const OTHER: usize = 25;
const ZERO: usize = 17;

/// How a grid writes its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// 1 to 9, then 10 to 16.
    Numbers,
    /// 1 to 9, then A to G.
    Letters,
    /// 0 to 9, then A to F. Its 0 is the digit 1.
    Hexadecimal,
}

impl Alphabet {
    pub(crate) fn for_size(size: usize) -> &'static [Alphabet] {
        use Alphabet::*;
        if size > 9 { &[Numbers, Letters, Hexadecimal] } else { &[Numbers] }
    }

    /// The class that shows a digit from 1 to 16, or a blank for 0.
    pub(crate) fn class(self, digit: usize) -> usize {
        match (self, digit) {
            (Alphabet::Numbers, _) | (Alphabet::Letters, ..=9) | (_, 0) => digit,
            (Alphabet::Letters, _) => ZERO + digit - 9,
            (Alphabet::Hexadecimal, 1) => ZERO,
            (Alphabet::Hexadecimal, _) => Alphabet::Letters.class(digit - 1),
        }
    }
}
