//! The JSON form of a [`Puzzle`]. It is kept as given: solving is what checks the rules.

use super::arrays;
use super::value::{Kind, Value};
use crate::text::fault::excerpt;
use crate::text::token::{Symbol, letter_index};
use crate::text::{Records, cells};
use crate::{BoxShape, Cage, Cell, Diagonals, Digit, DigitSet, Error, Grid, Puzzle, Rules};

/// Parts of keys that name a rule. Beside the grid, an unknown key is a remark unless it has one.
const RULE_NAMES: [&str; 19] = [
    "cage",
    "killer",
    "region",
    "jigsaw",
    "diagonal",
    "knight",
    "antiking",
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
    "palindrome",
    "whisper",
    "renban",
    "consecutive",
    "constraint",
    "inequalit",
    "windoku",
    "variant",
];

pub fn is_puzzle(object: &Value) -> bool {
    let has = |key| object.get(key).is_some();
    let has_grid = |key| object.get(key).is_some_and(Value::is_grid_like);
    let is_count = |givens: &Value| givens.text().is_some_and(|text| text.len() < 4);
    let has_rules = || has("cages") || has("rules") || has("candidates");
    match object.get("givens") {
        Some(givens) => !is_count(givens) || has("size") && !has_grid("puzzle"),
        None => {
            has("size") && has_rules() && !["puzzle", "grid", "board"].into_iter().any(has_grid)
        }
    }
}

pub fn read(object: &Value, givens: Option<&Value>, depth: usize) -> Result<Puzzle, Error> {
    let stated = object.get("size").and_then(Value::number);
    let mut puzzle = match (givens, stated) {
        (Some(givens), _) => grid(givens, depth)?,
        (None, Some(size @ 4..=25)) => Grid::blank(size).into(),
        (None, _) => return Err(wrong(object, "size", "a number from 4 to 25")),
    };
    let size = puzzle.size();
    if let Some(stated) = stated.filter(|&stated| stated != size && stated * stated != size) {
        let message = format!("The size is {stated}, but the givens are {size}×{size}.");
        return Err(object.place.unreadable(message));
    }
    for (key, value) in object.members().iter().filter(|(_, value)| !value.is_null()) {
        match &**key {
            "candidates" => puzzle.candidates = Some(list(value, key, digit_set)?),
            "marks" => puzzle.marks = Some(list(value, key, digit_set)?),
            "entries" => puzzle.entries = Some(grid(value, depth)?.givens),
            "decimal" => {
                puzzle.decimal = match value.text() {
                    Some("true" | "True") => true,
                    Some("false" | "False") => false,
                    _ => return Err(wrong(value, key, "true or false")),
                }
            }
            "symbols" => {
                puzzle.symbols =
                    Some(value.text().ok_or_else(|| wrong(value, key, "a string"))?.into())
            }
            _ => {}
        }
    }
    puzzle.check_parts().map_err(|error| object.place.mark(error))?;
    add_to(puzzle, object)
}

/// Adds the grids `found` in `object` to `records`, each with what stands beside it there.
pub fn add_to_all(found: &Records, object: &Value, records: &mut Records) {
    if found.len() == 1 {
        return found
            .iter()
            .for_each(|record| records.push(record.and_then(|p| add_to(p, object))));
    }
    let shared = add_to(Grid::blank(9).into(), object).map(|puzzle| puzzle.rules);
    let with_rules = |mut puzzle: Puzzle| {
        let rules = shared.as_ref().map_err(Error::clone)?;
        if rules.are_unstated() {
            return Ok(puzzle);
        }
        let cells = rules.extra_regions.iter().map(|region| region.len() + 1).sum::<usize>()
            + rules.regions.as_ref().map_or(0, Vec::len);
        if !puzzle.rules.are_unstated() || !rules.cages.is_empty() || cells > 1000 {
            let message = "These rules stand beside several grids: give each puzzle its own.";
            return Err(object.place.ambiguous(message));
        }
        puzzle.rules = rules.clone();
        Ok(puzzle)
    };
    found.iter().for_each(|record| records.push(record.and_then(with_rules)));
}

/// Adds the rules and the title that stand beside a grid in `object`.
fn add_to(mut puzzle: Puzzle, object: &Value) -> Result<Puzzle, Error> {
    let title_key = if object.get("title").is_some() { "title" } else { "name" };
    let is_classic = |value: &Value| {
        let classic = ["classic", "standard", "normal", "sudoku"];
        value.text().is_some_and(|text| classic.iter().any(|name| name.eq_ignore_ascii_case(text)))
    };
    let mut lacking = Vec::new();
    for (key, value) in object.members() {
        let lower = key.to_ascii_lowercase();
        match &value.kind {
            Kind::Text(title) if key == title_key => {
                puzzle.title = Some(title.clone());
            }
            _ if value.is_nothing() || is_classic(value) => {}
            Kind::Object(rules) if key == "rules" => {
                for (key, value) in rules.iter().filter(|(_, value)| !value.is_nothing()) {
                    if !add_rule(&mut puzzle.rules, key, value)? {
                        lacking.push(excerpt(key));
                    }
                }
            }
            _ if key == "rules" || key == "variant" => {
                lacking.push(excerpt(value.text().unwrap_or(key)))
            }
            _ if add_rule(&mut puzzle.rules, key, value)? => {}
            _ if RULE_NAMES.iter().any(|name| lower.contains(name)) => lacking.push(excerpt(key)),
            _ => {}
        }
    }
    lacking.truncate(12);
    if lacking.is_empty() { Ok(puzzle) } else { Err(object.place.lacking(&lacking.join(", "))) }
}

/// False if `key` names no rule that the solver has.
fn add_rule(rules: &mut Rules, key: &str, value: &Value) -> Result<bool, Error> {
    let cells =
        |value: &Value| list(value, "cells", |cell| Ok(Cell::new(number(cell, "a cell")?.into())));
    let flag = || match value.text() {
        Some("true" | "True") => Ok(true),
        _ => Err(wrong(value, key, "true or false")),
    };
    match key {
        "box" => match list(value, key, |side| number(side, "a side of a box"))?[..] {
            [rows @ ..=255, columns @ ..=255] => {
                rules.box_shape = Some(BoxShape { rows: rows as u8, columns: columns as u8 });
            }
            _ => return Err(wrong(value, key, "[rows, columns]")),
        },
        "regions" => rules.regions = Some(list(value, key, |region| number(region, "a region"))?),
        "extraRegions" => rules.extra_regions = list(value, key, cells)?,
        "diagonals" => {
            rules.diagonals = Some(match value.text() {
                Some("both") => Diagonals::Both,
                Some("down") => Diagonals::Down,
                Some("up") => Diagonals::Up,
                _ => return Err(wrong(value, key, "\"both\", \"down\" or \"up\"")),
            });
        }
        "antiKnight" => rules.anti_knight = flag()?,
        "antiKing" => rules.anti_king = flag()?,
        "cages" => {
            rules.cages = list(value, key, |cage| match (cage.get("sum"), cage.get("cells")) {
                (Some(sum), Some(list)) => {
                    Ok(Cage { sum: number(sum, "a sum")?, cells: cells(list)? })
                }
                _ => Err(wrong(cage, "a cage", "an object with a sum and cells")),
            })?;
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// A grid string is taken at its word, whatever its size; anything else is read as any text is.
fn grid(value: &Value, depth: usize) -> Result<Puzzle, Error> {
    let digit = |byte: u8| match Symbol::of_byte(byte)? {
        Symbol::Number(digit @ 1..) => Some(digit as u8),
        Symbol::Letter(letter) => Some(letter_index(letter) as u8 + 10),
        symbol => (symbol == Symbol::Blank(b'.')).then_some(0),
    };
    let has_zeros_alone = |text: &str| !text.contains('.') && text.len() <= 81;
    let values = value.text().and_then(|text| {
        let digit =
            |byte| if byte == b'0' && has_zeros_alone(text) { Some(0) } else { digit(byte) };
        text.bytes().map(digit).collect::<Option<Vec<u8>>>()
    });
    if let Some(Ok(grid)) = values.map(|values| Grid::new(&values)) {
        return Ok(grid.into());
    }
    if let Some(puzzle) = arrays::square(value) {
        return puzzle;
    }
    if let Some(text) = value.text().filter(|text| text.len() < 28 && !text.contains('\n')) {
        return Err(match text.len() {
            16 | 25 => value.place.unreadable("This grid string has a digit too large for it."),
            count => cells::wrong_count(count, value.place),
        });
    }
    let mut records = Records::default();
    value.read(depth, &mut records);
    crate::text::only_record(&records).map_err(|error| value.place.mark(error))
}

fn list<T>(
    value: &Value,
    name: &str,
    item: impl Fn(&Value) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let Kind::List(items) = &value.kind else { return Err(wrong(value, name, "a list")) };
    let mut read = Vec::with_capacity(items.len());
    for value in items {
        read.push(item(value)?);
    }
    Ok(read)
}

fn number(value: &Value, name: &str) -> Result<u16, Error> {
    let number = value.number().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| wrong(value, name, "a whole number from 0 to 65535"))
}

fn digit_set(value: &Value) -> Result<DigitSet, Error> {
    let digit = |value: &Value| {
        let digit = value.number().and_then(|number| Digit::new(number.try_into().ok()?));
        digit.ok_or_else(|| wrong(value, "a pencil mark", "a digit from 1 to 25"))
    };
    Ok(list(value, "a cell's digits", digit)?.into_iter().collect())
}

fn wrong(value: &Value, name: &str, expected: &str) -> Error {
    let shown = value.text().map_or(String::new(), |text| format!(", not “{}”", excerpt(text)));
    value.place.mark(Error::invalid(format!("In this puzzle, {name} must be {expected}{shown}.")))
}
