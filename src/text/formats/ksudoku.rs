//! KSudoku's saved games. `<values>` has `_` for a blank and `b` for 1. `<graph>` has the groups
//! and cages of a variant, and `<history>` the player's moves.

use crate::grid::{Cell, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Cage;
use crate::text::fault::named;
use crate::text::format::{Context, Tag};
use crate::text::records::Record;
use crate::text::{cells, regions};

pub fn read(tags: &[Tag], _: Context) -> Record {
    let graph = tags.iter().find(|tag| tag.name == "graph").unwrap_or(&tags[0]);
    let kind = graph.get("specific-type").filter(|kind| *kind != "Plain").or(graph.get("type"));
    match kind.unwrap_or("sudoku") {
        kind @ ("Roxdoku" | "roxdoku" | "Mathdoku" | "Samurai" | "TinySamurai") => {
            Err(graph.place.lacking(vec![named(kind)]))
        }
        kind => puzzle(tags, kind == "sudoku" && graph.get("type") != Some("custom"))
            .ok_or_else(|| tags[0].place.unreadable(phrase!("read-ksudoku"))),
    }
}

fn puzzle(tags: &[Tag], is_plain: bool) -> Option<Puzzle> {
    let all = |name: &'static str| tags.iter().filter(move |tag| tag.name == name);
    let number = |tag: &Tag, key: &str| tag.get(key)?.parse::<usize>().ok();
    let value = |letter: u8| if letter == b'_' { Some(0) } else { letter.checked_sub(b'a') };
    let values: Option<Vec<u8>> = all("values").next()?.text.trim().bytes().map(value).collect();
    let mut puzzle = Puzzle::new(Grid::new(&values?).ok()?);
    let size = puzzle.size();
    all("graph").all(|graph| number(graph, "order") == Some(size)).then_some(())?;
    let cell = |index: usize| (index < size * size).then(|| Cell::new(index));
    let cells_of = |tag: &Tag| -> Option<Vec<Cell>> {
        tag.text.split_whitespace().map(|index| cell(index.parse().ok()?)).collect()
    };
    for cage in all("cage") {
        // Operator 4 adds, and a cage of one cell has none.
        matches!(number(cage, "operator")?, 0 | 4).then_some(())?;
        let sum = number(cage, "value")?.try_into().ok()?;
        puzzle.rules.cages.push(Cage { sum, cells: cells_of(cage)? });
    }
    let mut groups: Vec<Vec<Cell>> = all("clique").map(cells_of).collect::<Option<_>>()?;
    let is_along = |group: &[Cell], line: fn(Cell, usize) -> usize| {
        group.iter().all(|&cell| line(cell, size) == line(group[0], size))
    };
    groups.retain(|group| !is_along(group, Cell::row) && !is_along(group, Cell::column));
    if !is_plain && all("sudokugroups").all(|tag| tag.get("withblocks") == Some("0")) {
        let own: Vec<Vec<Cell>> = groups.drain(..size.min(groups.len())).collect();
        let region = |cell| Some(own.iter().position(|group| group.contains(&cell))? as u16);
        let names: Vec<u16> = Cell::all(size).map(region).collect::<Option<_>>()?;
        puzzle = regions::state(puzzle, regions::map_of(&names).unwrap_or(names));
    }
    puzzle.rules.extra_regions = groups;
    for event in all("simple-event") {
        let cell = cell(number(event, "index")?)?;
        match (event.get("markers"), number(event, "value").and_then(|it| cells::digit(it, size))) {
            (Some(markers), _) => {
                let marked =
                    markers.match_indices('1').filter_map(|(at, _)| cells::digit(at + 1, size));
                cells::mark(&mut puzzle, cell, marked.collect());
            }
            (None, digit) if event.get("given") == Some("true") => puzzle.givens.set(cell, digit),
            (None, digit) => cells::enter(&mut puzzle, cell, digit),
        }
    }
    Some(puzzle)
}
