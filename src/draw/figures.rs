//! Gives shapes their measures, as SVG paths and labels.

use crate::grid::{BoardShape, Cell};
use crate::rules::sketch::{Ink, Shape, Sketch};
use serde::Serialize;
use std::fmt::Write;

/// The side of a cell.
const CELL: isize = 100;
const HALF: isize = CELL / 2;
const DISC_RADIUS: isize = 40;
/// How far inside their cells the lines around an area and a fence run.
const AREA_INSET: isize = 4;
const FENCE_INSET: isize = 10;

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Figure {
    Path {
        ink: Ink,
        d: String,
    },
    /// `x` and `y` are the start of its baseline.
    #[cfg(feature = "full")]
    Text {
        ink: Ink,
        text: String,
        x: isize,
        y: isize,
        size: isize,
    },
}

const PATH_INKS: [Ink; 7] =
    [Ink::Shade, Ink::Band, Ink::Disc, Ink::Thin, Ink::Guide, Ink::Thick, Ink::Dashed];

/// One path for each ink that is used, from the bottom up, and then the labels.
pub(super) fn of(sketch: &Sketch) -> Vec<Figure> {
    let board = &sketch.board;
    let mut pen = Pen { board, paths: Default::default() };
    pen.lattice();
    for cell in board.cells() {
        let block = |cell: Cell| sketch.blocks[cell.index()];
        pen.border(Ink::Thick, cell, 0, &|other| block(other) == block(cell));
    }
    if cfg!(feature = "full") {
        sketch.shapes.iter().for_each(|shape| pen.shape(shape));
    }
    let paths = PATH_INKS.into_iter().zip(pen.paths).filter(|(_, d)| !d.is_empty());
    let figures = paths.map(|(ink, d)| Figure::Path { ink, d });
    #[cfg(feature = "full")]
    let figures = figures.chain(sketch.shapes.iter().filter_map(|shape| label(board, shape)));
    figures.collect()
}

#[cfg(feature = "full")]
fn label(board: &BoardShape, shape: &Shape) -> Option<Figure> {
    let Shape::Label(cell, number) = shape else { return None };
    // The cells of a small board are large on the screen.
    let ((x, y), size) = (centre(board, *cell), (8 + 2 * board.size as isize).min(26));
    let (x, y) = (x - HALF + 7, y - HALF + size + 1);
    Some(Figure::Text { ink: Ink::Label, text: number.to_string(), x, y, size })
}

fn centre(board: &BoardShape, cell: Cell) -> (isize, isize) {
    let (row, column) = board.place(cell);
    (column as isize * CELL + HALF, row as isize * CELL + HALF)
}

struct Pen<'a> {
    board: &'a BoardShape,
    paths: [String; PATH_INKS.len()],
}

impl Pen<'_> {
    fn write(&mut self, ink: Ink, command: char, numbers: &[isize]) {
        let path = &mut self.paths[ink as usize];
        path.push(command);
        for (at, number) in numbers.iter().enumerate() {
            // Writing to a string cannot fail.
            let _ = write!(path, "{}{number}", if at == 0 { "" } else { " " });
        }
    }

    fn line(&mut self, ink: Ink, from: (isize, isize), to: (isize, isize)) {
        self.write(ink, 'M', &[from.0, from.1]);
        self.write(ink, 'L', &[to.0, to.1]);
    }

    /// The lines between the cells of each square.
    fn lattice(&mut self) {
        let side = self.board.size as isize * CELL;
        for &(top, left) in &self.board.corners {
            let (x, y) = (left as isize * CELL, top as isize * CELL);
            for along in (1..self.board.size as isize).map(|line| line * CELL) {
                self.line(Ink::Thin, (x, y + along), (x + side, y + along));
                self.line(Ink::Thin, (x + along, y), (x + along, y + side));
            }
        }
    }

    /// A cell's share of the line around a group, `inset` inside its edges.
    fn border(&mut self, ink: Ink, cell: Cell, inset: isize, is_member: &dyn Fn(Cell) -> bool) {
        let (board, (x, y)) = (self.board, centre(self.board, cell));
        let has = |right, down| board.step(cell, down, right).is_some_and(is_member);
        for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            // An edge stops short at an outer corner, and runs on at an inner one.
            let end = |way: isize| {
                let (ax, ay) = (-dy * way, dx * way);
                let along = match (has(ax, ay), has(ax + dx, ay + dy)) {
                    (false, _) => HALF - inset,
                    (true, false) => HALF,
                    (true, true) => HALF + inset,
                };
                (x + dx * (HALF - inset) + ax * along, y + dy * (HALF - inset) + ay * along)
            };
            if !has(dx, dy) {
                self.line(ink, end(-1), end(1));
            }
        }
    }

    fn outline(&mut self, ink: Ink, cells: &[Cell], inset: isize) {
        cells.iter().for_each(|&cell| self.border(ink, cell, inset, &|it| cells.contains(&it)));
    }

    fn shape(&mut self, shape: &Shape) {
        let board = self.board;
        let centre = |cell: &Cell| centre(board, *cell);
        match shape {
            Shape::Area(cells) => {
                for (x, y) in cells.iter().map(centre) {
                    self.write(Ink::Shade, 'M', &[x - HALF, y - HALF]);
                    self.write(Ink::Shade, 'l', &[CELL, 0, 0, CELL, -CELL, 0]);
                }
                self.outline(Ink::Thin, cells, AREA_INSET);
            }
            Shape::Fence(cells) => self.outline(Ink::Dashed, cells, FENCE_INSET),
            Shape::Band(cells) => {
                for (at, (x, y)) in cells.iter().map(centre).enumerate() {
                    self.write(Ink::Band, if at == 0 { 'M' } else { 'L' }, &[x, y]);
                }
            }
            Shape::Disc(cell) => {
                let ((x, y), r) = (centre(cell), DISC_RADIUS);
                self.write(Ink::Disc, 'M', &[x - r, y]);
                self.write(Ink::Disc, 'a', &[r, r, 0, 0, 0, 2 * r, 0, r, r, 0, 0, 0, -2 * r, 0]);
            }
            Shape::Guide(from, to) => {
                let (from, to) = (centre(from), centre(to));
                let (dx, dy) = ((to.0 - from.0).signum() * HALF, (to.1 - from.1).signum() * HALF);
                self.line(Ink::Guide, (from.0 - dx, from.1 - dy), (to.0 + dx, to.1 + dy));
            }
            Shape::Label(..) => {}
        }
    }
}
