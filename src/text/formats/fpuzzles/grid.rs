//! The cells of f-puzzles: digits, pencil marks and regions.

use crate::grid::{BoxShape, Cell, DigitSet, Grid};
use crate::rules::Variant;
use crate::text::cells;
use crate::text::setting::Setting;
use crate::text::tree::Tree;

/// A highlight is a player's, and colours are read with the drawings.
const REMARKS: &str = "given region cornerPencilMarks candidates highlight highlightArray c cArray";
const NO_REGION: u16 = u16::MAX;

pub fn read(object: &Tree) -> Option<Setting> {
    let size = object.get("size")?.number().filter(|size| Grid::SIZES.contains(size))?;
    let rows = object.items_of("grid");
    if rows.len() != size || rows.iter().any(|row| row.items().len() != size) {
        return None;
    }
    let digit = |value: &Tree| cells::digit(value.number()?, size);
    let digits = |list: &Tree| list.items().iter().map(digit).collect::<Option<DigitSet>>();
    let (mut set, mut moved) = (Setting::new(Grid::blank(size).into()), Vec::new());
    for (cell, drawn) in Cell::all(size).zip(rows.iter().flat_map(Tree::items)) {
        // `null` is a cell in no region, which must not pass for a cell in its usual box.
        if let Some((_, region)) = drawn.members().iter().find(|it| it.0 == "region") {
            moved.push((cell, region.number().map_or(NO_REGION, |it| it.min(999) as u16)));
        }
        for (key, value) in drawn.stated() {
            let puzzle = &mut set.puzzle;
            match (key, value.text()) {
                ("value", Some("0")) => {}
                ("value", _) if drawn.get("given").is_some() => {
                    puzzle.givens.set(cell, Some(digit(value)?))
                }
                ("value", _) => cells::enter(puzzle, cell, Some(digit(value)?)),
                ("givenPencilMarks", _) => *cells::candidates(puzzle, cell) = digits(value)?,
                ("centerPencilMarks", _) => cells::mark(puzzle, cell, digits(value)?),
                // Old links state in the cell what new ones list under the keys `odd` and `even`.
                ("parity", Some("Odd" | "odd")) => set.add(Variant::Odd, vec![cell], None),
                ("parity", Some("Even" | "even")) => set.add(Variant::Even, vec![cell], None),
                _ if REMARKS.split(' ').any(|own| own == key) => {}
                _ => set.lacks(key),
            }
        }
    }
    if !moved.is_empty() || !cells::has_boxes(size) {
        state_regions(&mut set, &moved);
    }
    let puzzle = &mut set.puzzle;
    cells::narrow_to_givens(puzzle);
    // Without a single mark of a given, every digit is one.
    if puzzle.givens.filled().next().is_none() && object.members().len() == 2 {
        puzzle.givens = puzzle.entries.take().unwrap_or_else(|| Grid::blank(size));
    }
    Some(set)
}

fn state_regions(set: &mut Setting, moved: &[(Cell, u16)]) {
    let size = set.size;
    // A prime size has rows for boxes, until its cells say otherwise.
    let shape = BoxShape::usual(size).unwrap_or(BoxShape { rows: 1, columns: size as u8 });
    let usual: Vec<u16> = Cell::all(size).map(|cell| shape.box_of(cell) as u16).collect();
    let mut map = usual.clone();
    moved.iter().for_each(|&(cell, region)| map[cell.index()] = region);
    let group = |label: u16| Vec::from_iter(Cell::all(size).filter(|it| map[it.index()] == label));
    if [0, size].contains(&group(NO_REGION).len()) {
        set.puzzle.rules.regions = (map != usual || shape.rows == 1).then_some(map);
    } else {
        let labels = std::collections::BTreeSet::from_iter(map.iter().copied());
        set.replace_boxes(labels.into_iter().filter(|&it| it != NO_REGION).map(group).collect());
    }
}
