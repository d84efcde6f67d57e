//! SudokuWiki's links: `?bd=` and 81 digits, or two characters a cell.

use crate::grid::{Cell, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Diagonals;
use crate::text::address::Address;
use crate::text::cells;
use crate::text::format::Context;
use crate::text::records::Record;
use crate::text::scan::read_one;

pub fn read(address: &Address, context: Context) -> Option<Record> {
    let is_packed = |part: &&str| part.len() > 160 && part.get(1..3) == Some("9B");
    let data =
        address.parameter("bd").or_else(|| address.text.split(['/', '=', '&']).find(is_packed))?;
    Some(puzzle(address, data, context))
}

fn puzzle(address: &Address, data: &str, context: Context) -> Record {
    let is_x = address.variant(data) == Some("sudokux") && address.lower.contains("sudokuwiki.")
        || data.starts_with("X9B");
    if !is_x {
        address.check_classic(data)?;
    }
    let place = address.place;
    let broken = || place.unreadable(phrase!("read-sudokuwiki"));
    let mut puzzle = match data.trim_end_matches('.').as_bytes() {
        [b'S' | b'X', b'9', b'B', cells @ ..] => packed(cells, 36).ok_or_else(broken)?,
        [b'A'..=b'Z', b'9', b'B', ..] => {
            return Err(place.lacking(vec![phrase!("read-site-variant")]));
        }
        cells if cells.len() == 162 => packed(cells, 32).ok_or_else(broken)?,
        _ if data.len() < 70 => return Err(cells::wrong_count(data.len(), place)),
        _ => read_one(data, place, context)?,
    };
    puzzle.rules.diagonals = is_x.then_some(Diagonals::Both);
    Ok(puzzle)
}

/// In base 32, bit 0 marks a clue and bit d is the digit d. In base 36, 1 to 9 are clues, 10 to 18
/// solved cells, and the rest is 18 plus a set of candidates whose bit 0 is the digit 1.
fn packed(text: &[u8], base: u32) -> Option<Puzzle> {
    let mut puzzle = Puzzle::new(Grid::blank(9));
    for (cell, pair) in Cell::all(9).zip(<&[u8; 162]>::try_from(text).ok()?.chunks(2)) {
        let figure = |at: usize| char::from(pair[at]).to_digit(base);
        let (bits, is_clue, is_solved) = match (base, figure(0)? * base + figure(1)?) {
            (32, code) => (code >> 1, code & 1 == 1, (code >> 1).is_power_of_two()),
            (_, 0) => (0, false, false),
            (_, code @ 1..=18) => (1 << ((code - 1) % 9), code <= 9, true),
            (_, code) => (code - 18, false, false),
        };
        let digits = DigitSet::from_bits(bits);
        match (is_clue, is_solved) {
            _ if bits >> 9 != 0 => return None,
            (true, false) => return None,
            (true, true) => puzzle.givens.set(cell, digits.single()),
            (false, true) => cells::enter(&mut puzzle, cell, digits.single()),
            (false, false) => cells::mark(&mut puzzle, cell, digits),
        }
    }
    Some(puzzle)
}
