//! Sixteen cells on a line are a whole 4×4, or one row of a 16×16.

use super::row::Row;
use crate::text::token::Symbol;

/// Whether the row has 16 cells, with nothing but `1`–`4` or nothing but `A`–`D`.
pub fn is_possible(row: &Row) -> bool {
    let is_small = |symbol: Symbol| {
        symbol.least_size() <= 4 && !matches!(symbol, Symbol::Bad(_) | Symbol::Number(5..))
    };
    let has_number = || row.filled().any(|symbol| matches!(symbol, Symbol::Number(1..)));
    let has_letter = || row.filled().any(|symbol| matches!(symbol, Symbol::Letter(_)));
    row.cells.len() == 16 && row.filled().all(is_small) && !(has_number() && has_letter())
}

/// Whether the row could be a 4×4 and repeats a digit, as no row of a 16×16 may.
pub fn repeats_a_digit(row: &Row) -> bool {
    let repeats = |digit| row.filled().filter(|symbol| symbol.least_size() == digit).count() > 1;
    is_possible(row) && (1..=4).any(repeats)
}

/// Whether the row is a 4×4 whatever follows it: it is too full for a row with a slip in it.
pub fn is_certain(row: &Row) -> bool {
    repeats_a_digit(row) && row.filled().filter(|symbol| !symbol.is_blank_or_zero()).count() >= 4
}
