//! The JSON of f-puzzles, which SudokuPad also opens.

use crate::text::cells::narrow_to_givens;
use crate::text::code::Value;
use crate::text::fault::excerpt;
use crate::{BoxShape, Cage, Cell, Diagonals, Digit, DigitSet, Error, Grid, Puzzle};

/// Keys that say nothing about which grids are solutions.
const REMARKS: [&str; 9] = [
    "size",
    "grid",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "source",
];

/// Rules that setters state in words alone, with the key that would have stated them as data.
const SPOKEN_RULES: [(&str, &str); 9] = [
    ("knight", "antiknight"),
    ("king's move", "antiking"),
    ("kings move", "antiking"),
    ("consecutive", "nonconsecutive"),
    ("thermo", "thermometer"),
    ("arrow", "arrow"),
    ("sandwich", "sandwichsum"),
    ("cage", "killercage"),
    ("fog", "fogofwar"),
];

pub fn read(object: &Value) -> Result<Puzzle, Error> {
    let broken =
        |part: &str| object.place.unreadable(format!("This f-puzzles puzzle has a broken {part}."));
    let mut puzzle = grid(object).ok_or_else(|| broken("grid"))?;
    let size = puzzle.size();
    let cells = |item: &Value| {
        let names = item.get("cells").map_or(&[][..], Value::items).iter();
        let cells: Option<Vec<Cell>> = names.map(|name| cell_named(name.text()?, size)).collect();
        cells.ok_or_else(|| broken("list of cells"))
    };
    let (mut up, mut down, mut lacking) = (false, false, Vec::new());
    for (key, value) in object.members().iter().filter(|(_, value)| !value.is_nothing()) {
        let rules = &mut puzzle.rules;
        match &**key {
            "title" => puzzle.title = value.text().map(String::from),
            "diagonal+" => up = true,
            "diagonal-" => down = true,
            "antiknight" => rules.anti_knight = true,
            "antiking" => rules.anti_king = true,
            "extraregion" => {
                for region in value.items() {
                    rules.extra_regions.push(cells(region)?);
                }
            }
            "killercage" => {
                for cage in value.items() {
                    let cells = cells(cage)?;
                    match cage
                        .get("value")
                        .and_then(Value::number)
                        .and_then(|sum| sum.try_into().ok())
                    {
                        Some(sum @ 1..) => rules.cages.push(Cage { sum, cells }),
                        _ if cells.len() == size => rules.extra_regions.push(cells),
                        _ => lacking.push("killercage without a sum".into()),
                    }
                }
            }
            "disjointgroups" if rules.regions.is_none() => {
                rules.extra_regions.extend(disjoint_groups(size))
            }
            key if REMARKS.contains(&key) => {}
            key => lacking.push(excerpt(key)),
        }
    }
    let words = object.get("ruleset").and_then(Value::text).unwrap_or("").to_ascii_lowercase();
    for (word, key) in SPOKEN_RULES {
        if lacking.is_empty()
            && words.contains(word)
            && object.get(key).is_none_or(Value::is_nothing)
        {
            lacking.push(format!("{key}, stated in words alone"));
        }
    }
    if puzzle.rules.extra_regions.iter().any(|region| region.len() != size) {
        lacking.push(format!("extraregion of other than {size} cells"));
    }
    puzzle.rules.diagonals = match (down, up) {
        (true, true) => Some(Diagonals::Both),
        (true, false) => Some(Diagonals::Down),
        (false, true) => Some(Diagonals::Up),
        (false, false) => None,
    };
    lacking.dedup();
    lacking.truncate(20);
    if lacking.is_empty() { Ok(puzzle) } else { Err(object.place.lacking(&lacking.join(", "))) }
}

fn grid(object: &Value) -> Option<Puzzle> {
    let size = object.get("size")?.number().filter(|size| Grid::SIZES.contains(size))?;
    let rows = object.get("grid")?.items();
    if rows.len() != size || rows.iter().any(|row| row.items().len() != size) {
        return None;
    }
    let digit = |value: &Value| Digit::new(value.number().filter(|&n| n <= size)? as u8);
    let digits = |list: &Value| list.items().iter().map(digit).collect::<Option<DigitSet>>();
    // A prime size has rows for boxes, until its cells say otherwise.
    let shape = BoxShape::usual(size).unwrap_or(BoxShape { rows: 1, columns: size as u8 });
    let usual: Vec<u16> = Cell::all(size).map(|cell| shape.box_of(cell) as u16).collect();
    let (mut puzzle, mut regions) = (Puzzle::new(Grid::blank(size)), usual.clone());
    for (cell, drawn) in Cell::all(size).zip(rows.iter().flat_map(Value::items)) {
        let part = |key| drawn.get(key).filter(|value| !value.is_nothing());
        if let Some(value) = part("value").filter(|value| value.number() != Some(0)) {
            let grid = match part("given") {
                Some(_) => &mut puzzle.givens,
                None => puzzle.entries.get_or_insert_with(|| Grid::blank(size)),
            };
            grid.set(cell, Some(digit(value)?));
        }
        if let Some(list) = part("givenPencilMarks") {
            let all = || vec![DigitSet::all(size); size * size];
            puzzle.candidates.get_or_insert_with(all)[cell.index()] = digits(list)?;
        }
        if let Some(list) = part("centerPencilMarks") {
            puzzle.marks.get_or_insert_with(|| vec![DigitSet::EMPTY; size * size])[cell.index()] =
                digits(list)?;
        }
        // `null` is a cell in no region, which must not pass for a cell in its usual box.
        if let Some((_, region)) = drawn.members().iter().find(|(key, _)| key == "region") {
            regions[cell.index()] =
                region.number().map_or(u16::MAX, |number| number.min(999) as u16);
        }
    }
    narrow_to_givens(&mut puzzle);
    puzzle.rules.regions = (regions != usual || shape.rows == 1).then_some(regions);
    // Without a single mark of a given, every digit is one.
    if puzzle.givens.filled().next().is_none() && object.members().len() == 2 {
        puzzle.givens = puzzle.entries.take().unwrap_or(puzzle.givens);
    }
    Some(puzzle)
}

/// `R3C5`.
fn cell_named(name: &str, size: usize) -> Option<Cell> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < size);
    Some(Cell::at(index(row)?, index(column)?, size))
}

/// The cells that have the same place in their boxes.
fn disjoint_groups(size: usize) -> Vec<Vec<Cell>> {
    let mut groups = vec![Vec::new(); size];
    let Some(shape) = BoxShape::usual(size) else { return groups };
    let (rows, columns) = (usize::from(shape.rows), usize::from(shape.columns));
    for cell in Cell::all(size) {
        groups[cell.row(size) % rows * columns + cell.column(size) % columns].push(cell);
    }
    groups
}
