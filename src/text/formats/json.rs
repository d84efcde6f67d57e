//! The JSON form of a [`Puzzle`]. It is kept as given: solving is what checks the rules.

use super::arrays;
use crate::error::Error;
use crate::grid::{BoardShape, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::text::cells;
use crate::text::code::value::{Kind, Value};
use crate::text::code::{beside, search};
use crate::text::format::{Context, Reading};
use crate::text::found::Found;
use crate::text::records::Record;
use crate::text::token::{Symbol, letter_index};
use crate::words::excerpt;

pub fn write(puzzle: &Puzzle, _: Context) -> Result<String, Error> {
    Ok(serde_json::to_string(puzzle).expect("a puzzle is plain data"))
}

pub fn read(object: &Value, context: Context) -> Option<Reading> {
    object.is_puzzle().then(|| puzzle(object, context).into())
}

fn puzzle(object: &Value, context: Context) -> Record {
    let stated = object.get("size").and_then(Value::number);
    let corners = object.corners().map(|list| self::list(list, "grids", corner)).transpose()?;
    let grid = |value: &Value, context| match &corners {
        Some(corners) => spread(Some(value), stated, corners).map_err(|it| value.place.mark(it)),
        None => grid(value, context),
    };
    let mut puzzle = match (object.get("givens"), stated) {
        (None, _) if corners.is_some() => spread(None, stated, corners.as_deref().unwrap_or(&[]))
            .map_err(|error| object.place.mark(error))?,
        (Some(givens), _) => grid(givens, context)?,
        (None, Some(size @ 4..=25)) => Grid::blank(size).into(),
        (None, _) => return Err(wrong(object, "size", "size")),
    };
    let size = puzzle.size();
    if let Some(stated) =
        stated.filter(|&stated| stated != size && stated.saturating_mul(stated) != size)
    {
        return Err(object.place.unreadable(phrase!("read-size-differs", stated, size)));
    }
    let mut parts = Vec::new();
    for (at, (key, value)) in object.members().iter().enumerate().filter(|it| !it.1.1.is_null()) {
        match (&**key, value.text()) {
            ("givens", _) => {}
            ("grids", _) if corners.is_some() || value.is_nothing() => {}
            ("prose", Some(prose)) => {
                puzzle.prose = Some(prose.into()).filter(|_| !prose.is_empty())
            }
            ("prose", None) => return Err(wrong(value, key, "string")),
            ("id", Some(id)) => puzzle.id = Some(id.into()),
            ("drawings", _) => puzzle.drawings = list(value, key, name)?,
            ("inferred", _) => puzzle.inferred = list(value, key, name)?,
            ("candidates", _) => puzzle.candidates = Some(list(value, key, digit_set)?),
            ("marks", _) => puzzle.marks = Some(list(value, key, digit_set)?),
            ("entries", _) => puzzle.entries = Some(grid(value, context)?.givens),
            ("decimal", Some("true" | "True")) => puzzle.decimal = true,
            ("decimal", Some("false" | "False")) => puzzle.decimal = false,
            ("decimal", _) => return Err(wrong(value, key, "flag")),
            ("symbols", Some(symbols)) => puzzle.symbols = Some(symbols.into()),
            ("symbols", None) => return Err(wrong(value, key, "string")),
            _ => continue,
        }
        parts.push(at);
    }
    puzzle.check_parts().map_err(|error| object.place.mark(error))?;
    beside::add(puzzle, object, &|at| parts.binary_search(&at).is_ok())
}

/// A grid string is taken at its word, whatever its size; anything else is read as any text is.
fn grid(value: &Value, context: Context) -> Record {
    let values = value.text().and_then(|text| {
        let has_zeros_alone = !text.contains('.') && text.len() <= 81;
        let digit = |byte: u8| match Symbol::of_byte(byte)? {
            Symbol::Number(digit) => (digit > 0 || has_zeros_alone).then_some(digit as u8),
            Symbol::Letter(letter) => Some(letter_index(letter) as u8 + 10),
            symbol => (symbol == Symbol::Blank(b'.')).then_some(0),
        };
        text.bytes().map(digit).collect::<Option<Vec<u8>>>()
    });
    if let Some(Ok(grid)) = values.map(|values| Grid::new(&values)) {
        return Ok(grid.into());
    } else if let Some(puzzle) = arrays::square(value) {
        return puzzle;
    } else if let Some(text) = value.text().filter(|text| text.len() < 28 && !text.contains('\n'))
        && !value.is_grid_like
    {
        return Err(match text.len() {
            16 | 25 => value.place.unreadable(phrase!("read-digit-too-large")),
            count => cells::wrong_count(count, value.place),
        });
    }
    let mut found = Found::default();
    search::read(value, context, &mut found);
    found.only().map_err(|error| value.place.mark(error))
}

/// The digits of overlapping grids, as one string, in rows or as numbers.
fn spread(digits: Option<&Value>, size: Option<usize>, corners: &[(usize, usize)]) -> Record {
    fn gather(value: &Value, values: &mut Vec<u8>) -> Result<(), Error> {
        let digit = |symbol: Option<Symbol>| match symbol {
            Some(Symbol::Number(number @ ..=25)) => Ok(number as u8),
            Some(Symbol::Letter(letter)) => Ok(letter_index(letter) as u8 + 10),
            Some(Symbol::Blank(_)) => Ok(0),
            _ => Err(wrong(value, "mark", "digit")),
        };
        match &value.kind {
            Kind::List(items) => items.iter().try_for_each(|item| gather(item, values))?,
            Kind::Text(text) if !value.is_cell() => {
                for byte in text.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
                    values.push(digit(Symbol::of_byte(byte))?);
                }
            }
            _ => values.push(digit(value.symbol().map(|(symbol, _)| symbol))?),
        }
        Ok(())
    }
    let (size, mut values) = (size.unwrap_or(9), Vec::new());
    match digits {
        Some(digits) => gather(digits, &mut values)?,
        None => values.resize(BoardShape::checked(size, corners)?.slots(), 0),
    }
    Puzzle::overlapping(size, corners, &values)
}

fn corner(value: &Value) -> Result<(usize, usize), Error> {
    let pair = Some(value.items()).filter(|pair| pair.len() == 2);
    let corner = pair.and_then(|pair| pair[0].number().zip(pair[1].number()));
    corner.ok_or_else(|| value.place.mark(Error::invalid(phrase!("grids-corner"))))
}

fn name(value: &Value) -> Result<String, Error> {
    value.text().map(excerpt).ok_or_else(|| wrong(value, "name", "string"))
}

fn list<T>(
    value: &Value,
    part: &str,
    item: fn(&Value) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let Kind::List(items) = &value.kind else { return Err(wrong(value, part, "list")) };
    items.iter().map(item).collect()
}

fn digit_set(value: &Value) -> Result<DigitSet, Error> {
    let digit = |value: &Value| {
        value
            .number()
            .and_then(|n| cells::digit(n, 25))
            .ok_or_else(|| wrong(value, "mark", "digit"))
    };
    Ok(list(value, "cell", digit)?.into_iter().collect())
}

fn wrong(value: &Value, part: &str, kind: &str) -> Error {
    let demand = phrase!("read-must-be", part, kind);
    value.place.mark(Error::invalid(match value.text() {
        Some(text) => phrase!("read-but-is", demand, text = excerpt(text)),
        None => demand,
    }))
}
