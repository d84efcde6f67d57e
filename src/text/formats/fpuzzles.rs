//! The JSON of f-puzzles, and the links of f-puzzles and SudokuPad that pack it.

use crate::grid::{BoxShape, Cell, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::text::address::Address;
use crate::text::code::value::{Kind, Value};
use crate::text::fault::named;
use crate::text::format::{Context, Reading};
use crate::text::lz;
use crate::text::records::Record;
use crate::text::scan::read_one;
use crate::text::{cells, rule_words};

/// Keys that say nothing about which grids are solutions, or that are read apart.
const REMARKS: &str = "size grid title author ruleset solution disabledlogic truecandidatesoptions \
                       highlightConflicts source";
/// The same for a cell. A highlight is a player's.
const CELL_PARTS: &str = "value given region givenPencilMarks centerPencilMarks cornerPencilMarks \
                          candidates highlight highlightArray c cArray parity";

pub fn read_link(address: &Address, context: Context) -> Option<Record> {
    let packed =
        ["/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"].iter().find_map(|at| address.after(at));
    let data = packed.or(address.parameter("load")).filter(|data| data.starts_with("N4"))?;
    // The stream marks its own end, so words after the link do no harm.
    let rest = if address.text.ends_with(data) { &address.rest } else { "" };
    let place = address.place;
    Some(match lz::decompress(&[data, rest].concat()) {
        // Links within links could each unpack to 1 MB again.
        Ok(json) => read_one(&json, place, context.last()),
        Err(error) => Err(place.mark(error)),
    })
}

/// It draws its grid as an object a cell.
pub fn read(object: &Value, _: Context) -> Option<Reading> {
    let first = object.get("grid")?.items().first()?.items().first()?;
    (object.get("size").is_some() && first.text().is_none()).then(|| puzzle(object).into())
}

fn puzzle(object: &Value) -> Record {
    let broken = || object.place.unreadable(phrase!("read-fpuzzles-grid"));
    let mut puzzle = grid(object).ok_or_else(broken)?;
    let (size, mut lacking, mut keys) = (puzzle.size(), Vec::new(), Vec::new());
    let is_in = |list: &str, key: &str| list.split(' ').any(|own| own == key);
    for (key, value) in object.stated().filter(|(key, _)| !is_in(REMARKS, key)) {
        lacking.extend(puzzle.rules.read_fpuzzles(key, value, size)?);
        keys.push(key);
    }
    let drawn = || object.get("grid").into_iter().flat_map(Value::items).flat_map(Value::items);
    for (cell, drawn) in Cell::all(size).zip(drawn()) {
        lacking.extend(drawn.stated().filter(|it| !is_in(CELL_PARTS, it.0)).map(|it| named(it.0)));
        // Old links state in the cell what new ones list under the keys `odd` and `even`.
        if let Some(parity) = drawn.get("parity").and_then(Value::text).filter(|it| !it.is_empty())
        {
            let value = |kind| Value::new(drawn.place, kind);
            let name = value(Kind::Text(cell.name(size).to_uppercase()));
            let list = value(Kind::List(vec![value(Kind::Object(vec![("cell".into(), name)]))]));
            if !puzzle.rules.read_fpuzzles(&parity.to_lowercase(), &list, size)?.is_empty() {
                lacking.push(named("parity"));
            }
        }
    }
    if lacking.is_empty() {
        keys.extend(puzzle.rules.regions.as_ref().map(|_| "region"));
        lacking =
            rule_words::beyond(object.get("ruleset").and_then(Value::text).unwrap_or(""), &keys);
    }
    // Where there are rules, colours draw them. Where there are none, they are the rule.
    let is_coloured = |cell: &Value| {
        let colours = cell.get("cArray").map_or(&[][..], Value::items).iter().chain(cell.get("c"));
        let is_white =
            |colour: &str| ["", "0", "#fff", "#ffffff"].contains(&&*colour.to_lowercase());
        colours
            .filter(|colour| !colour.is_nothing())
            .filter_map(Value::text)
            .any(|it| !is_white(it))
    };
    if keys.is_empty() && drawn().any(is_coloured) {
        lacking.push(phrase!("read-in-colours"));
    }
    puzzle.title =
        object.get("title").and_then(Value::text).filter(|it| !it.is_empty()).map(String::from);
    object.place.unless_lacking(puzzle, lacking)
}

fn grid(object: &Value) -> Option<Puzzle> {
    let size = object.get("size")?.number().filter(|size| Grid::SIZES.contains(size))?;
    let rows = object.get("grid")?.items();
    if rows.len() != size || rows.iter().any(|row| row.items().len() != size) {
        return None;
    }
    let digit = |value: &Value| cells::digit(value.number()?, size);
    let digits = |list: &Value| list.items().iter().map(digit).collect::<Option<DigitSet>>();
    // A prime size has rows for boxes, until its cells say otherwise.
    let shape = BoxShape::usual(size).unwrap_or(BoxShape { rows: 1, columns: size as u8 });
    let usual: Vec<u16> = Cell::all(size).map(|cell| shape.box_of(cell) as u16).collect();
    let (mut puzzle, mut regions) = (Puzzle::new(Grid::blank(size)), usual.clone());
    for (cell, drawn) in Cell::all(size).zip(rows.iter().flat_map(Value::items)) {
        let part = |key| drawn.get(key).filter(|value| !value.is_nothing());
        if let Some(value) = part("value").filter(|value| value.number() != Some(0)) {
            match part("given") {
                Some(_) => puzzle.givens.set(cell, Some(digit(value)?)),
                None => cells::enter(&mut puzzle, cell, Some(digit(value)?)),
            }
        }
        if let Some(list) = part("givenPencilMarks") {
            *cells::candidates(&mut puzzle, cell) = digits(list)?;
        }
        if let Some(list) = part("centerPencilMarks") {
            cells::mark(&mut puzzle, cell, digits(list)?);
        }
        // `null` is a cell in no region, which must not pass for a cell in its usual box.
        if let Some((_, region)) = drawn.members().iter().find(|(key, _)| key == "region") {
            regions[cell.index()] = region.number().map_or(u16::MAX, |it| it.min(999) as u16);
        }
    }
    cells::narrow_to_givens(&mut puzzle);
    puzzle.rules.regions = (regions != usual || shape.rows == 1).then_some(regions);
    // Without a single mark of a given, every digit is one.
    if puzzle.givens.filled().next().is_none() && object.members().len() == 2 {
        puzzle.givens = puzzle.entries.take().unwrap_or(puzzle.givens);
    }
    Some(puzzle)
}
