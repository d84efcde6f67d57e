//! The few shapes that rules are drawn with. `draw` gives them their measures.

use crate::grid::{BoardShape, BoxShape, Cell};
use crate::words::Phrase;
use serde::Serialize;

/// How a figure is painted. Later inks lie on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ink {
    Shade,
    Thin,
    Guide,
    Thick,
    Dashed,
    Label,
}

/// The side of a cell.
pub(crate) const CELL: isize = 100;

/// To the right and down from the board's top left corner.
pub(crate) type Spot = (isize, isize);

/// A colour is `none`, `#rrggbb`, or one of the theme's: `ink`, `soft`, `line` and `paper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Paint {
    pub stroke: &'static str,
    pub fill: &'static str,
    /// Of the stroke, whose ends and joins are round.
    pub width: u8,
    /// In hundredths.
    pub opacity: u8,
    /// Higher ones lie on top. From [`Paint::OVER`] on, they lie over the grid's lines and digits.
    pub layer: u8,
}

impl Paint {
    pub const OVER: u8 = 5;
}

pub(crate) enum Shape {
    /// Cells that are tinted, with a thin line around them.
    Area(Vec<Cell>),
    /// A dashed line just inside the border of the cells.
    Fence(Vec<Cell>),
    /// A line through these spots.
    Line(Paint, Vec<Spot>),
    /// A circle with this radius.
    Round(Paint, Spot, isize),
    /// Text of this height around a spot, in one of [`Paint`]'s colours.
    Text(&'static str, Spot, isize, String),
    /// A faint straight line through two cells of a diagonal, to their far corners.
    Guide(Cell, Cell),
    /// Small text in the top left corner of a cell.
    Label(Cell, String),
}

/// What the rules of a puzzle show and say.
pub(crate) struct Sketch {
    pub board: BoardShape,
    /// Per cell, the number of its box or region. A thick line parts those that differ.
    pub blocks: Vec<u16>,
    pub(super) has_regions: bool,
    pub shapes: Vec<Shape>,
    /// The names of the rules that the shapes do not show in full.
    pub captions: Vec<Phrase>,
    /// Per cell, what a screen reader says of its shapes.
    pub notes: Vec<Vec<Phrase>>,
}

impl Sketch {
    pub(super) fn new(board: BoardShape) -> Sketch {
        let (blocks, shapes, captions) = Default::default();
        let notes = vec![Vec::new(); board.slots()];
        let mut sketch = Sketch { board, blocks, has_regions: false, shapes, captions, notes };
        // A size that no boxes fit starts with its rows for regions.
        let rows = BoxShape { rows: 1, columns: sketch.board.size as u8 };
        sketch.draw_boxes(BoxShape::usual(sketch.board.size).unwrap_or(rows));
        sketch
    }

    pub(super) fn draw_boxes(&mut self, shape: BoxShape) {
        let slots = (0..self.board.slots()).map(Cell::new);
        self.blocks = slots.map(|cell| shape.box_of(cell) as u16).collect();
    }

    pub(super) fn drop_boxes(&mut self) {
        if !self.has_regions {
            self.blocks.fill(0);
        }
    }

    /// Those of `cells` that are on the board, each once.
    pub(super) fn on_board(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut seen = vec![false; self.board.slots()];
        let is_new = |cell: &Cell| {
            self.board.contains(*cell) && !std::mem::replace(&mut seen[cell.index()], true)
        };
        cells.iter().copied().filter(is_new).collect()
    }

    /// The spot in the middle of some cells.
    pub fn middle(&self, cells: &[Cell]) -> Spot {
        let places = cells.iter().map(|&cell| self.board.place(cell));
        let (rows, columns) = places.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let mean = |sum: usize| CELL * sum as isize / cells.len().max(1) as isize + CELL / 2;
        (mean(columns), mean(rows))
    }

    pub(super) fn note(&mut self, cells: &[Cell], note: Phrase) {
        cells.iter().for_each(|cell| self.notes[cell.index()].push(note.clone()));
    }
}
