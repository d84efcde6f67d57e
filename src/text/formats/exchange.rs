//! Sudoku Exchange's links: `?s=` and 81 digits, or a short form in which character n of
//! `0-9A-Za-x` is the digit n mod 10, and then n / 10 blanks.

use crate::grid::Grid;
use crate::text::address::Address;
use crate::text::cells;
use crate::text::fault::Place;
use crate::text::format::Context;
use crate::text::records::Record;

pub fn read(address: &Address, _: Context) -> Option<Record> {
    let is_own = address.lower.contains("sudokuexchange") || address.lower.contains("/play");
    let is_short = |data: &&str| data.len() < 70 || data.contains(char::is_alphabetic);
    let data = address.parameter("s").filter(|data| is_own && is_short(data))?;
    let text = data.trim_end_matches('.').as_bytes();
    Some(address.check_classic(data).and_then(|()| short(text, address.place)))
}

fn short(text: &[u8], place: Place) -> Record {
    let mut values = Vec::new();
    for &byte in text {
        let index = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'x' => byte - b'a' + 36,
            _ => return Err(place.unreadable(phrase!("read-exchange"))),
        };
        values.push(index % 10);
        values.resize(values.len() + usize::from(index / 10), 0);
    }
    let plain = values[..].try_into().map_err(|_| cells::wrong_count(values.len(), place))?;
    Ok(Grid::from_plain(plain).into())
}
