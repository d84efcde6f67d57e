//! From the cells of one grid to a puzzle. Every reader of text ends here.

use super::alphabet::Alphabet;
use super::fault::Place;
use super::overlapping;
use super::token::{Symbol, Token, pencil_marks};
use crate::error::Error;
use crate::grid::{BoxShape, Cell, Digit, DigitSet, Grid};
use crate::puzzle::Puzzle;

/// Whether a grid of `size` rows can have boxes.
pub fn has_boxes(size: usize) -> bool {
    Grid::SIZES.contains(&size) && BoxShape::usual(size).is_some()
}

/// The sizes that people print. Of two readings, the one that gives such a size is taken.
pub fn is_common(size: usize) -> bool {
    matches!(size, 4 | 6 | 8 | 9 | 12 | 16 | 25)
}

/// The size of the grid with boxes that has `count` cells.
pub fn size_for(count: usize) -> Option<usize> {
    Some(count.isqrt()).filter(|&size| size * size == count && has_boxes(size))
}

/// Says how far `count` cells are from a grid.
pub fn wrong_count(count: usize, place: Place) -> Error {
    let near = [16, 36, 144, 256, 625, 729].into_iter().find(|&full| count.abs_diff(full) <= 3);
    let full = near.unwrap_or(81);
    place.unreadable(match count.abs_diff(full) {
        0 => phrase!("read-cells-no-shape", count),
        off @ ..=9 if count < full => phrase!("read-cells-missing", count, off, full),
        off @ ..=9 => phrase!("read-cells-too-many", count, off, full),
        _ => phrase!("read-cells-no-grid", count),
    })
}

/// The puzzle in a run of cells that says nothing of rows.
pub fn from_run(cells: &[Token], place: Place) -> Result<Puzzle, Error> {
    if let Some(record) = overlapping::from_run(cells, place) {
        return record;
    }
    let Some(size) = size_for(cells.len()) else {
        // A stray character is the likelier cause, and the easier one to find.
        return Err(match cells.iter().find(|cell| matches!(cell.symbol, Symbol::Bad(_))) {
            Some(bad) => bad.place.unreadable(phrase!("read-no-cell", text = bad.symbol.spelled())),
            None => wrong_count(cells.len(), place),
        });
    };
    from_square(cells, size).map(with_fitting_boxes)
}

/// The puzzle in `size` × `size` cells, with the shape of its boxes left open.
pub fn from_square(cells: &[Token], size: usize) -> Result<Puzzle, Error> {
    let alphabet = Alphabet::of(cells, size)?;
    let mut puzzle = Puzzle::new(Grid::blank(size));
    puzzle.symbols = alphabet.symbols(size);
    let has_two_figures = |cell: &Token| matches!(cell.symbol, Symbol::Number(10..));
    puzzle.decimal = size > 9 && puzzle.symbols.is_none() && cells.iter().any(has_two_figures);
    for (cell, token) in Cell::all(size).zip(cells) {
        let Some(value) = alphabet.value(token.symbol).filter(|&value| value <= size) else {
            *candidates(&mut puzzle, cell) = marks_of(cells, cell, size)?;
            continue;
        };
        match token.entry {
            true => enter(&mut puzzle, cell, Digit::new(value as u8)),
            false => puzzle.givens.set(cell, Digit::new(value as u8)),
        }
    }
    narrow_to_givens(&mut puzzle);
    Ok(puzzle)
}

/// Writes a player's digit.
pub fn enter(puzzle: &mut Puzzle, cell: Cell, digit: Option<Digit>) {
    let size = puzzle.size();
    puzzle.entries.get_or_insert_with(|| Grid::blank(size)).set(cell, digit);
}

/// Writes a player's pencil marks.
pub fn mark(puzzle: &mut Puzzle, cell: Cell, digits: DigitSet) {
    let cells = puzzle.size().pow(2);
    if puzzle.marks.is_some() || !digits.is_empty() {
        puzzle.marks.get_or_insert_with(|| vec![DigitSet::EMPTY; cells])[cell.index()] = digits;
    }
}

/// The digits that the puzzle allows in `cell`.
pub fn candidates(puzzle: &mut Puzzle, cell: Cell) -> &mut DigitSet {
    let size = puzzle.size();
    let all = || vec![DigitSet::all(size); size * size];
    &mut puzzle.candidates.get_or_insert_with(all)[cell.index()]
}

/// The digit with this number, in a grid of `size` rows.
pub fn digit(number: usize, size: usize) -> Option<Digit> {
    Digit::new(number.try_into().ok()?).filter(|_| number <= size)
}

/// The pencil marks in `cell`, which holds no single digit.
fn marks_of(cells: &[Token], cell: Cell, size: usize) -> Result<DigitSet, Error> {
    let Token { symbol, place, .. } = cells[cell.index()];
    let (cell, text) = (cell.name(size), symbol.spelled());
    let marks = match symbol {
        Symbol::Number(number @ 10..) if size <= 9 => pencil_marks(number),
        _ => None,
    };
    match marks.filter(|marks| marks >> size == 0) {
        None => Err(place.unreadable(phrase!("read-no-digit", cell, text, size))),
        // A pencil-mark grid lists digits in every cell.
        Some(_) if cells.iter().any(|other| other.symbol.is_blank_or_zero()) => {
            Err(place.ambiguous(phrase!("read-marks-or-slip", cell, text)))
        }
        Some(marks) => Ok(DigitSet::from_bits(marks)),
    }
}

/// Leaves each given's cell that one candidate.
pub fn narrow_to_givens(puzzle: &mut Puzzle) {
    if let Some(candidates) = &mut puzzle.candidates {
        for (cell, digit) in puzzle.givens.filled() {
            candidates[cell.index()] = DigitSet::only(digit);
        }
    }
}

/// Takes an unusual shape of box only if the givens clash in the usual one and fit that one alone.
pub fn with_fitting_boxes(mut puzzle: Puzzle) -> Puzzle {
    let size = puzzle.size();
    let fits = |shape: &BoxShape| fits(&puzzle.givens, *shape);
    if size != 9 && !is_sound(&puzzle.givens) {
        let mut fitting = (2..size).filter_map(|width| shape_of_width(width, size)).filter(fits);
        if let (Some(shape), None) = (fitting.next(), fitting.next()) {
            puzzle.rules.box_shape = Some(shape);
        }
    }
    puzzle
}

/// Whether `givens` are free of clashes with boxes of this shape.
pub fn fits(givens: &Grid, shape: BoxShape) -> bool {
    let (size, mut seen) = (givens.size(), [[DigitSet::EMPTY; 25]; 3]);
    givens.filled().all(|(cell, digit)| {
        let units = [cell.row(size), cell.column(size), shape.box_of(cell)];
        seen.iter_mut().zip(units).all(|(seen, unit)| {
            let is_new = !seen[unit].contains(digit);
            seen[unit].insert(digit);
            is_new
        })
    })
}

/// Whether `givens` are free of clashes with the usual boxes.
pub fn is_sound(givens: &Grid) -> bool {
    BoxShape::usual(givens.size()).is_some_and(|shape| fits(givens, shape))
}

/// The boxes of a grid of `size` rows that are `width` cells wide.
pub fn shape_of_width(width: usize, size: usize) -> Option<BoxShape> {
    ((2..size).contains(&width) && size.is_multiple_of(width))
        .then(|| BoxShape { rows: (size / width) as u8, columns: width as u8 })
}

/// Records a shape of box that the input states. The usual one needs no record.
pub fn state_boxes(puzzle: &mut Puzzle, shape: BoxShape) {
    puzzle.rules.box_shape = Some(shape).filter(|_| BoxShape::usual(puzzle.size()) != Some(shape));
}
