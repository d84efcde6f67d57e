//! Which characters are a grid's digits: `1`–`G`, hex from `0`, or letters.

use super::token::{Symbol, Token, letter_index};
use crate::error::Error;

const FROM_ZERO: &str = "0123456789ABCDEFGHIJKLMNO";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

/// How a grid writes its digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    /// Decimal numbers from 1, or `1`–`9` and then letters.
    FromOne,
    /// The same from 0, as hex does.
    FromZero,
    /// `A` is 1. In the largest grids `X` may be a digit and not a blank.
    Letters { x_is_digit: bool },
}

impl Alphabet {
    /// The alphabet that the cells of a whole grid are written in.
    pub fn of(cells: &[Token], size: usize) -> Result<Alphabet, Error> {
        let (mut zeros, mut exes, mut blanks, mut has_nulls) = (0, 0, 0, false);
        let (mut letters, mut highest) = (0u32, 0);
        for cell in cells {
            match cell.symbol {
                Symbol::Number(0) => zeros += 1,
                Symbol::Number(number) => highest = highest.max(number as usize),
                Symbol::Letter(letter) => letters |= 1 << letter_index(letter),
                Symbol::Blank(blank) => {
                    blanks += 1;
                    exes += usize::from(blank.eq_ignore_ascii_case(&b'x'));
                    has_nulls |= [Symbol::MINUS_ONE, Symbol::NULL].contains(&cell.symbol);
                }
                Symbol::Bad(_) => {}
            }
        }
        // A digit stands `size` times at most; a slip or two may add to that.
        let few = |count: usize| (1..=size + 2).contains(&count);
        let last_letter = (u32::BITS - letters.leading_zeros()) as usize;
        let enough_letters =
            if size > 9 { last_letter + 9 > size } else { letters.count_ones() > 2 };
        if highest == 0 && enough_letters {
            return Ok(Alphabet::Letters { x_is_digit: size >= 24 && few(exes) });
        }
        let has_top = highest >= size || letters != 0 && last_letter + 9 >= size;
        let at_zeros = || (0..cells.len()).filter(|&at| cells[at].symbol == Symbol::Number(0));
        let is_apart = |a: usize, b: usize| a == b || a / size != b / size && a % size != b % size;
        let zero_could_be_digit = match blanks {
            0 => size > 9 && zeros == size && !has_top,
            _ if size > 9 => few(zeros),
            _ if has_top || !few(zeros) => false,
            _ => {
                has_nulls && blanks > zeros
                    || at_zeros().all(|a| at_zeros().all(|b| is_apart(a, b)))
            }
        };
        let Some(zero) = at_zeros().next().filter(|_| zero_could_be_digit) else {
            return Ok(Alphabet::FromOne);
        };
        match cells.len() - blanks {
            _ if has_top => Err(cells[zero].place.ambiguous(phrase!("read-zero-or-blank", size))),
            _ if size > 9 || has_nulls => Ok(Alphabet::FromZero),
            filled if filled + 1 < 2 * size || blanks <= zeros => Ok(Alphabet::FromOne),
            _ => Err(cells[zero].place.ambiguous(phrase!("read-zero-or-lowest", size))),
        }
    }

    /// The digit that `symbol` stands for, 0 for a blank. It may be too large for the grid.
    pub fn value(self, symbol: Symbol) -> Option<usize> {
        let shift = usize::from(self == Alphabet::FromZero);
        match (symbol, self) {
            (Symbol::Blank(b'x' | b'X'), Alphabet::Letters { x_is_digit: true }) => Some(24),
            (Symbol::Blank(_), _) => Some(0),
            (Symbol::Number(number), _) => Some(number as usize + shift),
            (Symbol::Letter(letter), Alphabet::Letters { .. }) => Some(letter_index(letter) + 1),
            (Symbol::Letter(letter), _) => Some(letter_index(letter) + 10 + shift),
            (Symbol::Bad(_), _) => None,
        }
    }

    /// The alphabet for [`Puzzle::symbols`](crate::puzzle::Puzzle::symbols), unless it is the usual one.
    pub fn symbols(self, size: usize) -> Option<String> {
        match self {
            Alphabet::FromOne => None,
            Alphabet::FromZero => Some(FROM_ZERO[..size].into()),
            Alphabet::Letters { .. } => Some(LETTERS[..size].into()),
        }
    }
}
