//! How the Interactive Sudoku Solver spells cells and tables.

use crate::grid::Cell;

pub const LARGEST: usize = 16;
const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// A row or a column, from 0. It is written from 1, as one character of base 17.
#[inline]
pub fn index(character: u8, size: usize) -> Option<usize> {
    let index = match character {
        b'1'..=b'9' => character - b'1',
        _ => (character | 0x20).checked_sub(b'a')? + 9,
    };
    Some(usize::from(index)).filter(|&index| index < size)
}

#[inline]
pub fn cell(name: &[u8], size: usize) -> Option<Cell> {
    let &[b'R' | b'r', row, b'C' | b'c', column] = name else { return None };
    Some(Cell::at(index(row, size)?, index(column, size)?, size))
}

pub fn character(index: usize) -> char {
    char::from_digit(index as u32 + 1, 17).unwrap_or('?')
}

pub fn name(cell: Cell, size: usize) -> String {
    format!("R{}C{}", character(cell.row(size)), character(cell.column(size)))
}

/// Every two digits, in the order of a key's bits.
pub fn pairs(size: usize) -> impl Iterator<Item = [i32; 2]> + Clone {
    (1..=size as i32).flat_map(move |first| (1..=size as i32).map(move |second| [first, second]))
}

/// The pairs that a key allows. It has six bits a character, lowest first, and no zeros at its end.
pub fn allowed_by(key: &[u8], is_legacy: bool, size: usize) -> Option<Vec<[i32; 2]>> {
    let sextet = |byte: &u8| {
        let value = BASE64.iter().position(|it| it == byte)?;
        Some(value ^ usize::from(is_legacy && value >= 62))
    };
    let sextets: Vec<usize> = key.iter().map(sextet).collect::<Option<_>>()?;
    let is_set = |at: usize| sextets.get(at / 6).is_some_and(|six| six >> (at % 6) & 1 == 1);
    let fits = !(size * size..6 * key.len()).any(is_set);
    fits.then(|| pairs(size).enumerate().filter(|it| is_set(it.0)).map(|it| it.1).collect())
}

pub fn key(size: usize, holds: impl Fn([i32; 2]) -> bool) -> String {
    let bits: Vec<bool> = pairs(size).map(holds).collect();
    let sextet =
        |six: &[bool]| six.iter().rev().fold(0, |value, &bit| 2 * value + usize::from(bit));
    let key: String = bits.chunks(6).map(|six| char::from(BASE64[sextet(six)])).collect();
    key[..key.trim_end_matches('A').len().max(1)].into()
}

/// The way down and right of a little killer that starts in this row and column.
pub fn slant(row: usize, column: usize, size: usize) -> Option<(isize, isize)> {
    let last = size - 1;
    match (row, column) {
        (_, 0) if row < last => Some((1, 1)),
        (0, _) => Some((1, -1)),
        _ if column == last && row < last => Some((-1, -1)),
        _ if row == last && (1..last).contains(&column) => Some((-1, 1)),
        _ => None,
    }
}
