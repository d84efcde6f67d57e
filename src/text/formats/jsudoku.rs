//! The killers of JSudoku and SumoCue: `3x3::k:`, or `3x3:d:k:` with diagonals, and then a number
//! a cell, which is 256 times its cage's sum plus the cage's own number.

use crate::grid::{Cell, Grid};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Diagonals};
use crate::text::format::{Context, Reading};
use crate::text::line::Line;
use crate::text::token::decimal;

pub fn read(line: &Line, _: Context) -> Option<Reading> {
    let text = line.content().strip_prefix(b"3x3:")?;
    let fields: Vec<&[u8]> =
        text.strip_suffix(b".").unwrap_or(text).split(|&it| it == b':').collect();
    let [options, b"k", cells @ ..] = &fields[..] else { return None };
    let puzzle = puzzle(options, cells.strip_suffix(&[&b""[..]]).unwrap_or(cells));
    Some(puzzle.ok_or_else(|| line.place().unreadable(phrase!("read-jsudoku"))).into())
}

fn puzzle(options: &[u8], cells: &[&[u8]]) -> Option<Puzzle> {
    let codes: Vec<u32> =
        cells.iter().map(|cell| decimal(cell.trim_ascii())).collect::<Option<_>>()?;
    let mut puzzle = Puzzle::new(Grid::blank(9));
    puzzle.rules.diagonals = match (options, codes.len()) {
        (b"", 81) => None,
        (b"d", 81) => Some(Diagonals::Both),
        _ => return None,
    };
    for (at, code) in codes.iter().enumerate() {
        if *code >= 256 && !codes[..at].contains(code) {
            let cells = Cell::all(9).filter(|cell| codes[cell.index()] == *code).collect();
            puzzle.rules.cages.push(Cage { sum: (code / 256).try_into().ok()?, cells });
        }
    }
    Some(puzzle)
}
