//! From the cells of one grid to a puzzle. Every reader of text ends here.

use super::alphabet::Alphabet;
use super::fault::{Place, counted, printable};
use super::token::{Symbol, Token, pencil_marks};
use crate::{BoxShape, Cell, Digit, DigitSet, Error, Grid, Puzzle};

/// Whether a grid of `size` rows can have boxes.
pub(super) fn has_boxes(size: usize) -> bool {
    Grid::SIZES.contains(&size) && BoxShape::usual(size).is_some()
}

/// The sizes that people print. Of two readings, the one that gives such a size is taken.
pub(super) fn is_common(size: usize) -> bool {
    matches!(size, 4 | 6 | 8 | 9 | 12 | 16 | 25)
}

/// The size of the grid with boxes that has `count` cells.
pub(super) fn size_for(count: usize) -> Option<usize> {
    Some(count.isqrt()).filter(|&size| size * size == count && has_boxes(size))
}

/// Says how far `count` cells are from a grid.
pub(super) fn wrong_count(count: usize, place: Place) -> Error {
    let near = [16, 36, 144, 256, 625, 729].into_iter().find(|&full| count.abs_diff(full) <= 3);
    let (found, full) = (counted(count, "cell"), near.unwrap_or(81));
    place.unreadable(match count.abs_diff(full) {
        0 => format!("These {found} are neither a grid nor a row of one."),
        1 if count < full => format!("{found}: one is missing, as the grid needs {full}."),
        1 => format!("{found}: one too many, as the grid needs {full}."),
        off @ ..=9 if count < full => {
            format!("{found}: {off} are missing, as the grid needs {full}.")
        }
        off @ ..=9 => format!("{found}: {off} too many, as the grid needs {full}."),
        _ => format!("No grid has {found}: a 9×9 has 81."),
    })
}

/// The puzzle in a run of cells that says nothing of rows.
pub(super) fn from_run(cells: &[Token], place: Place) -> Result<Puzzle, Error> {
    let Some(size) = size_for(cells.len()) else {
        // A stray character is the likelier cause, and the easier one to find.
        return Err(match cells.iter().find(|cell| matches!(cell.symbol, Symbol::Bad(_))) {
            Some(bad) => bad
                .place
                .unreadable(format!("“{}” is neither a digit nor a blank.", spelled(bad.symbol))),
            None => wrong_count(cells.len(), place),
        });
    };
    from_square(cells, size).map(with_fitting_boxes)
}

/// The puzzle in `size` × `size` cells, with the shape of its boxes left open.
pub(super) fn from_square(cells: &[Token], size: usize) -> Result<Puzzle, Error> {
    let alphabet = Alphabet::of(cells, size)?;
    let mut puzzle = Puzzle::new(Grid::blank(size));
    puzzle.symbols = alphabet.symbols(size);
    let has_two_figures = |cell: &Token| matches!(cell.symbol, Symbol::Number(10..));
    puzzle.decimal = size > 9 && puzzle.symbols.is_none() && cells.iter().any(has_two_figures);
    for (cell, token) in Cell::all(size).zip(cells) {
        let Some(value) = alphabet.value(token.symbol).filter(|&value| value <= size) else {
            let marks = marks_of(cells, cell, size)?;
            let all = || vec![DigitSet::all(size); cells.len()];
            puzzle.candidates.get_or_insert_with(all)[cell.index()] = marks;
            continue;
        };
        let grid = match token.entry {
            true => puzzle.entries.get_or_insert_with(|| Grid::blank(size)),
            false => &mut puzzle.givens,
        };
        grid.set(cell, Digit::new(value as u8));
    }
    narrow_to_givens(&mut puzzle);
    Ok(puzzle)
}

/// The pencil marks in `cell`, which holds no single digit.
fn marks_of(cells: &[Token], cell: Cell, size: usize) -> Result<DigitSet, Error> {
    let Token { symbol, place, .. } = cells[cell.index()];
    let holds = |rest: &str| format!("{} holds “{}”, {rest}.", cell.name(size), spelled(symbol));
    let marks = match symbol {
        Symbol::Number(number @ 10..) if size <= 9 => pencil_marks(number),
        _ => None,
    };
    match marks.filter(|marks| marks >> size == 0) {
        None => Err(place.unreadable(holds(&format!("which is no digit of a {size}×{size} grid")))),
        // A pencil-mark grid lists digits in every cell.
        Some(_) if cells.iter().any(|other| other.symbol.is_blank_or_zero()) => {
            Err(place.ambiguous(holds("which could be pencil marks or a mistyped digit")))
        }
        Some(marks) => Ok(DigitSet::from_bits(marks)),
    }
}

/// Leaves each given's cell that one candidate.
pub(super) fn narrow_to_givens(puzzle: &mut Puzzle) {
    if let Some(candidates) = &mut puzzle.candidates {
        for (cell, digit) in puzzle.givens.filled() {
            candidates[cell.index()] = DigitSet::only(digit);
        }
    }
}

fn spelled(symbol: Symbol) -> String {
    match symbol {
        Symbol::Number(number) => number.to_string(),
        Symbol::Blank(byte) | Symbol::Letter(byte) => char::from(byte).into(),
        Symbol::Bad(character) => printable(character).into(),
    }
}

/// Takes an unusual shape of box only if the givens clash in the usual one and fit that one alone.
pub(super) fn with_fitting_boxes(mut puzzle: Puzzle) -> Puzzle {
    let size = puzzle.size();
    let fits = |shape: &BoxShape| fits(&puzzle.givens, *shape);
    if size != 9 && !BoxShape::usual(size).is_some_and(|shape| fits(&shape)) {
        let mut fitting = (2..size).filter_map(|width| shape_of_width(width, size)).filter(fits);
        if let (Some(shape), None) = (fitting.next(), fitting.next()) {
            puzzle.rules.box_shape = Some(shape);
        }
    }
    puzzle
}

/// Whether `givens` are free of clashes with boxes of this shape.
pub(super) fn fits(givens: &Grid, shape: BoxShape) -> bool {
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

/// The boxes of a grid of `size` rows that are `width` cells wide.
pub(super) fn shape_of_width(width: usize, size: usize) -> Option<BoxShape> {
    ((2..size).contains(&width) && size.is_multiple_of(width))
        .then(|| BoxShape { rows: (size / width) as u8, columns: width as u8 })
}

/// Records a shape of box that the input states. The usual one needs no record.
pub(super) fn state_boxes(puzzle: &mut Puzzle, shape: BoxShape) {
    puzzle.rules.box_shape = Some(shape).filter(|_| BoxShape::usual(puzzle.size()) != Some(shape));
}
