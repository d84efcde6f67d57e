//! All that a board on a screen needs to know of a puzzle's rules.

mod figures;
#[cfg(feature = "full")]
mod painted;
#[cfg(all(test, feature = "full"))]
mod tests;

use crate::error::Error;
use crate::grid::{BoardShape, BoxShape, Cell, DigitSet};
use crate::puzzle::Puzzle;
use crate::rules::sketch::Shape;
use crate::words::Phrase;
pub(crate) use figures::Figure;
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Survey {
    /// The shapes of box that fit the size, the usual one first.
    boxes: Vec<BoxShape>,
    /// Per cell, the number of its box or region; 65535 where no grid lies.
    regions: Vec<u16>,
    peers: Vec<Vec<Cell>>,
    /// Per cell without a digit, its candidates that no peer holds as a given or an entry.
    open: Vec<DigitSet>,
    /// From the bottom up.
    pub figures: Vec<Figure>,
    /// The room that figures take around the board, where a cell is 100 wide.
    #[cfg(feature = "full")]
    pub margin: isize,
    /// Whether pencil marks must leave the top left corners free.
    pub corner_labels: bool,
    /// Names for a caption.
    pub rules: Vec<Phrase>,
    /// Per cell, what a screen reader says of its shapes.
    notes: Vec<Vec<Phrase>>,
    classic: bool,
}

/// It also takes rules that make no sense yet. Then rows, columns and blocks alone make peers.
pub(crate) fn survey(puzzle: &Puzzle) -> Result<Survey, Error> {
    puzzle.check_parts()?;
    let mut sketch = puzzle.rules.sketch(puzzle.board())?;
    if puzzle.overlaps() {
        let (count, size) = (puzzle.grids.len(), puzzle.size());
        sketch.captions.insert(0, phrase!("grids-caption", count, size));
        sketch.blocks = overlapping_boxes(&sketch.board, puzzle.rules.box_shape);
    }
    // Without variants, those are all the peers that there are.
    let layout = cfg!(feature = "full").then(|| puzzle.layout().ok()).flatten();
    let peers = layout.map_or_else(|| plain_peers(&sketch.board, &sketch.blocks), |it| it.peers());
    Ok(Survey {
        boxes: box_shapes(puzzle.size()),
        open: open_digits(puzzle, &peers),
        peers,
        figures: figures::of(&sketch),
        #[cfg(feature = "full")]
        margin: painted::margin(&sketch),
        corner_labels: sketch.shapes.iter().any(|shape| matches!(shape, Shape::Label(..))),
        regions: sketch.blocks,
        rules: sketch.captions,
        notes: sketch.notes,
        classic: puzzle.is_classic(),
    })
}

/// The squarest first, and of two the one that is wider than tall.
fn box_shapes(size: usize) -> Vec<BoxShape> {
    let mut shapes = Vec::new();
    for short in (2..=size.isqrt()).rev().filter(|&side| size.is_multiple_of(side)) {
        let (short, long) = (short as u8, (size / short) as u8);
        shapes.push(BoxShape { rows: short, columns: long });
        if short < long {
            shapes.push(BoxShape { rows: long, columns: short });
        }
    }
    shapes
}

fn overlapping_boxes(board: &BoardShape, shape: Option<BoxShape>) -> Vec<u16> {
    let shape = shape.filter(|it| it.fits(board.size)).or(BoxShape::usual(board.size));
    let (rows, columns) = shape.map_or((1, 1), |it| (it.rows.into(), it.columns.into()));
    let number = |cell: Cell| {
        let (row, column) = board.place(cell);
        let number = row / rows * board.extent().1.div_ceil(columns) + column / columns;
        if board.contains(cell) { number as u16 } else { u16::MAX }
    };
    (0..board.slots()).map(Cell::new).map(number).collect()
}

fn plain_peers(board: &BoardShape, blocks: &[u16]) -> Vec<Vec<Cell>> {
    let sees = |a: Cell, b: Cell| {
        let ((row, column), other) = (board.place(a), board.place(b));
        let has_both = |&(top, left): &(usize, usize)| {
            let is_inside = |it: usize, first: usize| it.wrapping_sub(first) < board.size;
            [(row, column), other].iter().all(|it| is_inside(it.0, top) && is_inside(it.1, left))
        };
        (row == other.0 || column == other.1 || blocks[a.index()] == blocks[b.index()])
            && a != b
            && (!cfg!(feature = "full") || board.corners.iter().any(has_both))
    };
    (0..board.slots())
        .map(Cell::new)
        .map(|a| board.cells().filter(|&b| sees(a, b)).collect())
        .collect()
}

fn open_digits(puzzle: &Puzzle, peers: &[Vec<Cell>]) -> Vec<DigitSet> {
    let digit = |cell| puzzle.givens.get(cell).or_else(|| puzzle.entries.as_ref()?.get(cell));
    let mut open = puzzle.allowed();
    for (at, (set, peers)) in open.iter_mut().zip(peers).enumerate() {
        peers.iter().filter_map(|&peer| digit(peer)).for_each(|taken| set.remove(taken));
        if digit(Cell::new(at)).is_some() || peers.is_empty() {
            *set = DigitSet::EMPTY;
        }
    }
    open
}
