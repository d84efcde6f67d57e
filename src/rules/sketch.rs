//! The few shapes that rules are drawn with. `draw` gives them their measures.

use crate::grid::{BoardShape, BoxShape, Cell};
use crate::words::Phrase;
use serde::Serialize;

/// How a figure is painted. Later inks lie on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ink {
    Shade,
    Band,
    Disc,
    Thin,
    Guide,
    Thick,
    Dashed,
    Label,
}

pub(crate) enum Shape {
    /// Cells that are tinted, with a thin line around them.
    Area(Vec<Cell>),
    /// A dashed line just inside the border of the cells.
    Fence(Vec<Cell>),
    /// A broad line from centre to centre.
    Band(Vec<Cell>),
    /// A disc that nearly fills a cell.
    Disc(Cell),
    /// A faint straight line through two cells of a diagonal, to their far corners.
    Guide(Cell, Cell),
    /// A small number in the top left corner of a cell.
    Label(Cell, u16),
}

/// What the rules of a puzzle show and say.
pub(crate) struct Sketch {
    pub board: BoardShape,
    /// Per cell, the number of its box or region. A thick line parts those that differ.
    pub blocks: Vec<u16>,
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
        let mut sketch = Sketch { board, blocks, shapes, captions, notes };
        // A size that no boxes fit starts with its rows for regions.
        let rows = BoxShape { rows: 1, columns: sketch.board.size as u8 };
        sketch.draw_boxes(BoxShape::usual(sketch.board.size).unwrap_or(rows));
        sketch
    }

    pub(super) fn draw_boxes(&mut self, shape: BoxShape) {
        let slots = (0..self.board.slots()).map(Cell::new);
        self.blocks = slots.map(|cell| shape.box_of(cell) as u16).collect();
    }

    /// Those of `cells` that are on the board, each once.
    pub(super) fn on_board(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut seen = vec![false; self.board.slots()];
        let is_new = |cell: &Cell| {
            self.board.contains(*cell) && !std::mem::replace(&mut seen[cell.index()], true)
        };
        cells.iter().copied().filter(is_new).collect()
    }

    pub(super) fn note(&mut self, cells: &[Cell], note: Phrase) {
        cells.iter().for_each(|cell| self.notes[cell.index()].push(note.clone()));
    }
}
