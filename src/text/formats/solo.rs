//! Game ids of Solo, from Simon Tatham's collection: `3x3:givens`, with `x` for diagonals,
//! `j` and a map of regions for a jigsaw, and `k`, a map of cages and their sums for a killer.

use crate::grid::{BoxShape, Cell, Grid};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Diagonals};
use crate::text::address::Address;
use crate::text::cells::state_boxes;
use crate::text::fault::Place;
use crate::text::format::{Context, Reading};
use crate::text::line::Line;
use crate::text::records::Record;
use crate::text::token::decimal;

pub fn read(line: &Line, _: Context) -> Option<Reading> {
    read_id(line.text.trim_ascii(), line.place()).map(Reading::Record)
}

pub fn read_link(address: &Address, _: Context) -> Option<Record> {
    read_id(address.text.split_once('#')?.1.as_bytes(), address.place)
}

/// An id begins with `3x3:`, `3x3k:` or `9j:`, or has `#` and a seed in place of the colon.
fn read_id(id: &[u8], place: Place) -> Option<Record> {
    let id = id.strip_suffix(b".").unwrap_or(id);
    let end = id.iter().take(16).position(|byte| b":#".contains(byte))?;
    let shape = id[..end].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_id = matches!(id[shape..], [b'x', b'1'..=b'9', ..] | [b'j', ..])
        && (1..=2).contains(&shape)
        && !id.contains(&b' ')
        && id.len() > end + 1;
    is_id.then(|| match id[end] {
        b'#' => Err(place.unsupported(phrase!("read-solo-seed"))),
        _ => {
            puzzle(&id[..end], &id[end + 1..]).ok_or_else(|| place.unreadable(phrase!("read-solo")))
        }
    })
}

fn puzzle(mut options: &[u8], description: &[u8]) -> Option<Puzzle> {
    let rows = take_number(&mut options)?;
    let mut columns = 1;
    if let [b'x', rest @ ..] = options
        && rest.first().is_some_and(u8::is_ascii_digit)
    {
        options = rest;
        columns = take_number(&mut options)?;
    }
    // The difficulty, `d` and a letter, comes last.
    let options = options.split(|&byte| byte == b'd').next()?;
    let size = rows.checked_mul(columns).filter(|size| Grid::SIZES.contains(size))?;
    let mut parts = description.split(|&byte| byte == b',');
    let givens: Option<Vec<u8>> =
        numbers(parts.next()?, size)?.into_iter().map(|n| n.try_into().ok()).collect();
    let mut puzzle = Puzzle::new(Grid::new(&givens?).ok()?);
    if options.contains(&b'j') || columns == 1 {
        let groups = groups(parts.next()?, size)?;
        let number =
            |&first: &usize| (0..first).filter(|&cell| groups[cell] == cell).count() as u16;
        puzzle.rules.regions = Some(groups.iter().map(number).collect());
    } else {
        state_boxes(&mut puzzle, BoxShape { rows: rows as u8, columns: columns as u8 });
    }
    if options.contains(&b'x') {
        puzzle.rules.diagonals = Some(Diagonals::Both);
    }
    if options.contains(&b'k') {
        let (groups, sums) = (groups(parts.next()?, size)?, numbers(parts.next()?, size)?);
        for first in (0..size * size).filter(|&cell| groups[cell] == cell) {
            let cells: Vec<Cell> =
                Cell::all(size).filter(|cell| groups[cell.index()] == first).collect();
            let sum = cells.iter().map(|cell| sums[cell.index()]).find(|&sum| sum > 0)?;
            puzzle.rules.cages.push(Cage { sum: sum.try_into().ok()?, cells });
        }
    }
    parts.next().is_none().then_some(puzzle)
}

fn take_number(text: &mut &[u8]) -> Option<usize> {
    let (digits, rest) =
        text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
    *text = rest;
    Some(decimal(digits)? as usize)
}

/// A number a cell: `a` to `z` are 1 to 26 blanks, and `_` keeps two numbers apart.
fn numbers(mut text: &[u8], size: usize) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    while let [first, rest @ ..] = text
        && numbers.len() <= size * size
    {
        match first {
            b'a'..=b'z' => numbers.resize(numbers.len() + usize::from(first - b'a') + 1, 0),
            b'_' => {}
            _ => {
                numbers.push(take_number(&mut text)?);
                continue;
            }
        }
        text = rest;
    }
    (numbers.len() == size * size).then_some(numbers)
}

/// Per cell, the first cell of its group.
///
/// The text walks the borders between neighbours, first along each row and then down each column.
/// `_` is a wall; `a` to `y` are 1 to 25 open borders and then a wall; `z` is 25 open borders.
/// One more wall ends the walk.
fn groups(text: &[u8], size: usize) -> Option<Vec<usize>> {
    let per_direction = size * (size - 1);
    let mut groups: Vec<usize> = (0..size * size).collect();
    let mut border = 0;
    for &byte in text {
        let open = match byte {
            b'_' => 0,
            b'a'..=b'z' => usize::from(byte - b'a' + 1).min(25),
            _ => return None,
        };
        if border + open > 2 * per_direction {
            return None;
        }
        for border in border..border + open {
            let (line, step) = (border % per_direction / (size - 1), border % (size - 1));
            let (cell, next) = if border < per_direction {
                (line * size + step, 1)
            } else {
                (step * size + line, size)
            };
            let (a, b) = (groups[cell], groups[cell + next]);
            groups
                .iter_mut()
                .filter(|group| **group == a.max(b))
                .for_each(|group| *group = a.min(b));
        }
        border += open + usize::from(byte != b'z');
    }
    (border == 2 * per_direction + 1).then_some(groups)
}
