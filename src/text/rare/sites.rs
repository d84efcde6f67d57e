//! Links of other sites that carry their puzzle in the address.

use super::lz::{self, Failure};
use super::solo;
use crate::text::fault::{MAX_BYTES, Place};
use crate::text::lines::{MAX_WRAPPING, check_depth, read_inner};
use crate::text::links::{is_solo_id, percent_decoded};
use crate::text::{Records, cells, one_line, only_record};
use crate::{Cell, Diagonals, DigitSet, Error, Grid, Puzzle};
use std::ops::Range;

/// Words in an address that name a rule, which the digits alone would lose.
const VARIANTS: [&str; 13] = [
    "killer", "jigsaw", "sudokux", "sudoku-x", "x-sudoku", "diagonal", "windoku", "hyper",
    "colour", "kenken", "kendoku", "str8ts", "samurai",
];

/// Sites whose short links are a key to a puzzle on their server.
const SERVED: [&str; 7] = [
    "sudokupad.app/",
    "crackingthecryptic.com/",
    "f-puzzles.com/",
    "tinyurl.com/",
    "bit.ly/",
    "sudoku.coach/",
    "logic-masters.de/",
];

/// The record in the address at `link` in `line`; `None` if it has nothing to do with a puzzle.
pub fn read(
    line: &[u8],
    link: Range<usize>,
    place: Place,
    depth: usize,
) -> Option<Result<Puzzle, Error>> {
    let address = percent_decoded(&String::from_utf8_lossy(&line[link.clone()]));
    let address = address.trim_end_matches([',', ';', '!']);
    let lower = address.to_ascii_lowercase();
    let after = |key: &str| address[lower.find(key)? + key.len()..].split(['&', '?', '#']).next();
    let parameter = |key: &str| after(&format!("?{key}=")).or_else(|| after(&format!("&{key}=")));
    let compressed = ["/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"].into_iter().find_map(after);
    let is_served = SERVED.iter().any(|site| lower.contains(site));
    if let Some(data) = compressed.or(parameter("load")).filter(|data| data.starts_with("N4")) {
        return Some(decompressed(data, place, depth));
    } else if let Some((_, id)) =
        address.split_once('#').filter(|(_, id)| is_solo_id(id.as_bytes()))
    {
        return Some(solo::read(id.as_bytes(), place));
    } else if ["/scln4", "/ctcn4", "/scf", "/penpa"].iter().any(|form| lower.contains(form)) {
        return Some(Err(place.unsupported(
            "This link holds a drawing, whose rules are not stated as data: use its f-puzzles link.",
        )));
    }
    let is_run = |part: &&str| part.len() >= 70 && one_line::is_in(part.as_bytes());
    let short =
        parameter("s").filter(|_| lower.contains("sudokuexchange") || lower.contains("/play"));
    let data =
        parameter("bd").or(short).or_else(|| address.split(['/', '?', '&', '=', '#']).find(is_run));
    let Some(data) = data else {
        let is_alone = line[..link.start].iter().all(|byte| !byte.is_ascii_alphanumeric());
        let message = "This short link holds no puzzle: it needs a server, and nothing is fetched. \
                       Open it, and copy the puzzle or its long link.";
        return (is_served && is_alone).then(|| Err(place.unsupported(message)));
    };
    let rest = address.replace(data, "").to_ascii_lowercase();
    let variant = VARIANTS.into_iter().find(|name| rest.contains(name));
    let has_diagonals =
        variant == Some("sudokux") && lower.contains("sudokuwiki.") || data.starts_with("X9B");
    if let Some(name) = variant.filter(|_| !has_diagonals) {
        return Some(Err(place.lacking(&format!("{name}, in this site's own code"))));
    }
    let puzzle = match data.as_bytes() {
        [b'S' | b'X', b'9', b'B', cells @ ..] if short.is_none() => packed(cells, 36, place),
        [b'A'..=b'Z', b'9', b'B', ..] if short.is_none() => {
            Err(place.lacking("a variant in this site's own code"))
        }
        cells if cells.len() == 162 && parameter("bd").is_some() => packed(cells, 32, place),
        cells if short.is_some() && cells.iter().any(u8::is_ascii_alphabetic) => {
            shortened(cells, place)
        }
        cells if cells.len() < 70 => Err(cells::wrong_count(cells.len(), place)),
        _ => inner(data, place, depth),
    };
    Some(puzzle.map(|mut puzzle| {
        puzzle.rules.diagonals = has_diagonals.then_some(Diagonals::Both);
        puzzle
    }))
}

/// The one puzzle in text from a link.
fn inner(text: &str, place: Place, depth: usize) -> Result<Puzzle, Error> {
    let mut records = Records::default();
    read_inner(text, place, depth, &mut records);
    only_record(&records)
}

fn decompressed(data: &str, place: Place, depth: usize) -> Result<Puzzle, Error> {
    check_depth(depth, place)?;
    match lz::decompress(data, MAX_BYTES) {
        // It is the last wrapper: links within links could each unpack to 1 MB again.
        Ok(json) => inner(&json, place, MAX_WRAPPING - 1),
        Err(Failure::TooLarge) => Err(place.too_large("A link may unpack to 1 MB at most.")),
        Err(Failure::Broken) => {
            Err(place.unreadable("This link is cut short or broken: it does not unpack."))
        }
    }
}

/// SudokuWiki's two characters a cell.
///
/// In base 32, bit 0 marks a clue and bit d is the digit d. In base 36, 1 to 9 are clues, 10 to 18
/// solved cells, and the rest is 18 plus a set of candidates whose bit 0 is the digit 1.
fn packed(text: &[u8], base: u32, place: Place) -> Result<Puzzle, Error> {
    let broken = || place.unreadable("This SudokuWiki link is cut short or broken.");
    if text.len() != 162 {
        return Err(broken());
    }
    let mut puzzle = Puzzle::new(Grid::blank(9));
    for (cell, pair) in Cell::all(9).zip(text.chunks(2)) {
        let figure = |at: usize| char::from(pair[at]).to_digit(base).ok_or_else(broken);
        let (bits, is_clue, is_solved) = match (base, figure(0)? * base + figure(1)?) {
            (32, code) => (code >> 1, code & 1 == 1, (code >> 1).is_power_of_two()),
            (_, 0) => (0, false, false),
            (_, code @ 1..=18) => (1 << ((code - 1) % 9), code <= 9, true),
            (_, code) => (code - 18, false, false),
        };
        let digits = DigitSet::from_bits(bits);
        if bits >> 9 != 0 || is_clue && !is_solved {
            return Err(broken());
        } else if is_clue {
            puzzle.givens.set(cell, digits.single());
        } else if is_solved {
            puzzle.entries.get_or_insert_with(|| Grid::blank(9)).set(cell, digits.single());
        } else if !digits.is_empty() {
            puzzle.marks.get_or_insert_with(|| vec![DigitSet::EMPTY; 81])[cell.index()] = digits;
        }
    }
    Ok(puzzle)
}

/// Sudoku Exchange's short form: character n of `0-9A-Za-x` is the digit n mod 10, then n / 10 blanks.
fn shortened(text: &[u8], place: Place) -> Result<Puzzle, Error> {
    let mut values = Vec::new();
    for &byte in text {
        let index = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'x' => byte - b'a' + 36,
            _ => return Err(place.unreadable("This Sudoku Exchange link has a stray character.")),
        };
        values.push(index % 10);
        values.resize(values.len() + usize::from(index / 10), 0);
    }
    let plain = values[..].try_into().map_err(|_| cells::wrong_count(values.len(), place))?;
    Ok(Grid::from_plain(plain).into())
}
