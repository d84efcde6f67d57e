//! A puzzle on one line, perhaps with an id before it and a rating, comment or solution after.

use crate::error::Error;
use crate::grid::{Cell, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::text::cells::{self, size_for};
use crate::text::format::{Context, Reading};
use crate::text::line::Line;
use crate::text::records::Record;
use crate::text::rows::row::is_rule;
use crate::text::runs::{self, LONGEST_ROW};
use crate::text::token::{Symbol, Token};
use crate::text::{address, plain, regions, write};
use std::ops::Range;

pub fn write(puzzle: &Puzzle, context: Context) -> Result<String, Error> {
    let spread = write::Spread { blank: ".", gap: ".", between: [""; 3] };
    write::text(puzzle, context, spread, |sheet| {
        let Some(marks) = sheet.marks else { return sheet.characters('.').concat() };
        let digits = DigitSet::all(sheet.puzzle.size()).iter();
        let slots =
            marks.iter().flat_map(|set| digits.clone().map(|digit| (set.contains(digit), digit)));
        slots.map(|(is_in, digit)| if is_in { digit.symbol() } else { '.' }).collect()
    })
}

pub fn read(line: &Line, _: Context) -> Option<Reading> {
    let span = line.without_remarks();
    let end = address::find_in(&line.text[..span.end]).map_or(span.end, |link| link.start);
    match runs::all(&line.text[..end]) {
        runs if runs.is_empty() => with_spaces_for_blanks(&line.text).map(|it| Ok(it).into()),
        _ if is_rule(line.text[span].trim_ascii()) => None,
        runs => Some(choose(line, &runs).into()),
    }
}

/// The puzzle among the runs of cells of a line.
fn choose(line: &Line, runs: &[Range<usize>]) -> Record {
    // A hash or other id can look like a small grid, but never like a 9×9.
    let large = runs.iter().position(|run| run.len() >= 70);
    let small = || runs.iter().position(|run| read_run(line, run.clone()).is_ok());
    let mut chosen = runs[large.or_else(small).unwrap_or(0)].clone();
    // What stands before a puzzle and is as long as half of one may be the true, broken puzzle.
    let is_no_id = |run: &&Range<usize>| {
        let text = &line.text[(*run).clone()];
        text.contains(&b'.') || text.len() > LONGEST_ROW && text.iter().all(u8::is_ascii_digit)
    };
    if let Some(broken) = runs.iter().take_while(|run| **run != chosen).find(is_no_id) {
        chosen = broken.clone();
    }
    let mut puzzle = read_run(line, chosen.clone())?;
    for run in runs.iter().filter(|run| run.start > chosen.start && run.len() == chosen.len()) {
        let Ok(other) = read_run(line, run.clone()) else { continue };
        let map = regions::map_of(other.givens.values()).filter(|map| !regions::are_boxes(map));
        if let Some(map) = map.filter(|_| puzzle.rules.regions.is_none()) {
            puzzle = regions::state(puzzle, map);
        } else if is_solution(&puzzle, &other) && !is_full(&other) {
            puzzle = other;
        } else if other != puzzle && !is_solution(&other, &puzzle) {
            return Err(line.place_at(run.start).ambiguous(phrase!("read-second-grid")));
        }
    }
    Ok(puzzle)
}

/// Exactly 81 digits and spaces. A row that is merely spaced out has even gaps, or its own blanks.
fn with_spaces_for_blanks(text: &[u8]) -> Option<Puzzle> {
    let ([b'"', text @ .., b'"'] | text) = text;
    let text: &[u8; 81] = text.try_into().ok()?;
    let gaps = text.trim_ascii().split(u8::is_ascii_digit).map(<[u8]>::len);
    let widths = gaps.fold(0u128, |widths, width| widths | 1 << width);
    let is_grid = text.iter().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.iter().filter(|byte| byte.is_ascii_digit()).count() >= 17
        && widths.count_ones() > 3;
    let cells = plain::whole(&text.map(|byte| if byte == b' ' { b'.' } else { byte }))?;
    is_grid.then(|| Grid::from_plain(&cells).into())
}

pub fn read_run(line: &Line, mut run: Range<usize>) -> Record {
    // The end of a sentence passes for a blank.
    if let [cells @ .., end @ (b'.' | b'?' | b'!')] = &line.text[run.clone()] {
        let is_unlike = !cells.contains(end) && cells.iter().any(|cell| b"0.".contains(cell));
        if cells.len() == 80 && is_unlike {
            return Err(line.place_at(run.end - 1).ambiguous(phrase!("read-stop-or-blank")));
        } else if size_for(cells.len()).is_some() {
            // Where it is like the blanks, it may be the last cell of a line with one too many.
            let shorter = read_run(line, run.start..run.end - 1);
            if is_unlike || shorter.as_ref().is_ok_and(|puzzle| cells::is_sound(&puzzle.givens)) {
                return shorter;
            }
        }
    }
    let text = &line.text[run.clone()];
    if let Some(cells) = plain::whole(text) {
        return Ok(Grid::from_plain(&cells).into());
    }
    if let [b'0'..=b'9', b'.', .., b'E' | b'e', b'+', _, _] = text {
        return Err(line.place_at(run.start).unreadable(phrase!("read-rounded")));
    }
    // Nine rows with a slash between them.
    if text.contains(&b'/') && text.split(|&byte| byte == b'/').all(|row| row.len() < LONGEST_ROW) {
        let is_cell = |&index: &usize| line.text[index] != b'/';
        let cells: Vec<_> = run.filter(is_cell).map(|at| line.token(at)).collect();
        return cells::from_run(&cells, line.place());
    }
    if text.len() == 81 && text.iter().all(|byte| matches!(byte, b'1'..=b'9' | b'+')) {
        let values = text.iter().map(|byte| byte.saturating_sub(b'0')).collect::<Vec<u8>>();
        return Ok(Grid::new(&values)?.into());
    }
    let mut cells = Vec::with_capacity(run.len());
    while let Some(mut index) = run.next() {
        let entry = matches!(line.text[index..run.end], [b'+', b'1'..=b'9', ..]);
        if entry {
            index = run.next().unwrap_or(index);
        }
        cells.push(Token { entry, ..line.token(index) });
    }
    if cells.len() == 729 {
        read_pencil_marks(&cells)
    } else {
        cells::from_run(&cells, line.place())
    }
}

/// Nine characters a cell, in which each candidate stands at its own place.
fn read_pencil_marks(slots: &[Token]) -> Record {
    let mut puzzle = Puzzle::new(Grid::blank(9));
    let mut candidates = vec![DigitSet::EMPTY; 81];
    for ((cell, slots), set) in Cell::all(9).zip(slots.chunks(9)).zip(&mut candidates) {
        for (digit, slot) in DigitSet::all(9).iter().zip(slots) {
            if slot.symbol == Symbol::Number(digit.get().into()) {
                set.insert(digit);
            } else if !slot.symbol.is_blank_or_zero() {
                let (cell, digit) = (cell.name(9), digit.get());
                return Err(slot.place.unreadable(phrase!("read-marks-slot", cell, digit)));
            }
        }
        puzzle.givens.set(cell, set.single());
    }
    puzzle.candidates = Some(candidates);
    Ok(puzzle)
}

fn is_full(puzzle: &Puzzle) -> bool {
    !puzzle.givens.values().contains(&0)
}

/// Whether `full` is meant as the solution of `puzzle`. A map of jigsaw regions is full too, but
/// repeats digits in its rows.
fn is_solution(full: &Puzzle, puzzle: &Puzzle) -> bool {
    let values = full.givens.values();
    let agrees = |(&given, &solved): (&u8, &u8)| given == 0 || given == solved;
    let is_sound = |row: &[u8]| (1..row.len()).all(|at| !row[..at].contains(&row[at]));
    is_full(full)
        && (puzzle.givens.values().iter().zip(values).all(agrees)
            && is_sound(&values[..full.size()])
            || !is_full(puzzle) && values.chunks(full.size()).all(is_sound))
}
