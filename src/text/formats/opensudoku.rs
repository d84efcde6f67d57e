//! OpenSudoku's `<game data="…">`: a line, or a game under way.
//!
//! A game is `version: 4`, and then for each cell its digit, its notes and whether it may be
//! edited, each closed by `|`. Version 4 has a second set of notes, and version 5 a colour after
//! them. Notes are `1,2,` or `-` in version 1, and later a number whose bit 0 is the digit 1.

use crate::grid::{Cell, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::text::code::value::is_solution_key;
use crate::text::fault::named;
use crate::text::format::{Context, Tag};
use crate::text::records::Record;
use crate::text::scan::read_one;
use crate::text::{cells, rule_words};

pub fn read(tags: &[Tag], context: Context) -> Record {
    let (game, place) = (&tags[0], tags[0].place);
    // Other programs' games have their grid in the text.
    let rules = tags.iter().filter(|tag| rule_words::is_rule(&tag.name));
    place.unless_lacking((), rules.map(|tag| named(&tag.name)).collect())?;
    let texts = tags.iter().filter(|tag| !is_solution_key(&tag.name)).map(|tag| tag.text.trim());
    let text = texts.collect::<Vec<_>>().join("\n\n");
    let data = game.get("data").unwrap_or(&text).trim();
    match data.len() {
        _ if data.contains('|') => {
            saved(data).ok_or_else(|| place.unreadable(phrase!("read-opensudoku")))
        }
        count @ ..28 => Err(cells::wrong_count(count, place)),
        _ => read_one(data, place, context),
    }
}

fn saved(data: &str) -> Option<Puzzle> {
    let cells = data.strip_prefix("version: ").map_or(Some(data), |rest| rest.get(1..))?;
    let fields: Vec<&str> = cells.trim().trim_end_matches('|').split('|').collect();
    let width = (3..=5).find(|width| fields.len() == 81 * width)?;
    let mut puzzle = Puzzle::new(Grid::blank(9));
    let notes = |field: &&str| match field.parse::<u32>() {
        Ok(bits) => bits & 0x1ff,
        Err(_) => field
            .split(',')
            .filter_map(|it| cells::digit(it.parse().ok()?, 9))
            .collect::<DigitSet>()
            .bits(),
    };
    for (cell, fields) in Cell::all(9).zip(fields.chunks(width)) {
        let number = fields[0].parse().ok().filter(|&number| number <= 9)?;
        match (cells::digit(number, 9), fields[width - 1]) {
            (digit, "0") => puzzle.givens.set(cell, digit),
            (digit @ Some(_), "1") => cells::enter(&mut puzzle, cell, digit),
            (None, "1") => {
                let bits =
                    fields[1..width.min(4) - 1].iter().map(notes).fold(0, |all, it| all | it);
                cells::mark(&mut puzzle, cell, DigitSet::from_bits(bits));
            }
            _ => return None,
        }
    }
    Some(puzzle)
}
