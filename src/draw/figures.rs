//! Gives shapes their measures, as SVG paths and labels.

use crate::grid::{BoardShape, Cell};
use crate::rules::sketch::{CELL, Ink, Shape, Sketch};
use serde::Serialize;
use std::fmt::Write;
#[cfg(feature = "full")]
use {super::painted, crate::rules::sketch::Paint};

const HALF: isize = CELL / 2;
/// How far inside their cells the lines around an area and a fence run.
const AREA_INSET: isize = 4;
const FENCE_INSET: isize = 10;

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Figure {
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
    /// A path of a clue.
    #[cfg(feature = "full")]
    Painted {
        paint: Paint,
        d: String,
    },
    /// Text of a clue, in one of [`Paint`]'s colours. `x` and `y` are the middle of its baseline.
    #[cfg(feature = "full")]
    Sign {
        fill: &'static str,
        text: String,
        x: isize,
        y: isize,
        size: isize,
    },
}

const PATH_INKS: [Ink; 5] = [Ink::Shade, Ink::Thin, Ink::Guide, Ink::Thick, Ink::Dashed];

/// From the bottom up: one path for each ink and each paint that is used, and then the text.
pub(crate) fn of(sketch: &Sketch) -> Vec<Figure> {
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
    let figures = {
        let (under, over) =
            painted::paths(sketch).into_iter().partition(|it| it.0.layer < Paint::OVER);
        let painted =
            |paths: Vec<_>| paths.into_iter().map(|(paint, d)| Figure::Painted { paint, d });
        painted(under).chain(figures).chain(painted(over)).chain(texts(sketch))
    };
    figures.collect()
}

#[cfg(feature = "full")]
fn texts(sketch: &Sketch) -> Vec<Figure> {
    // The cells of a small board are large on the screen.
    let (board, size) = (&sketch.board, (8 + 2 * sketch.board.size as isize).min(26));
    let (mut texts, mut labels) = (Vec::new(), vec![0; board.slots()]);
    for shape in &sketch.shapes {
        match shape {
            // Several in one cell stand one below the other.
            Shape::Label(cell, text) => {
                labels[cell.index()] += 1;
                let (x, y) = centre(board, *cell);
                let (x, y) = (x - HALF + 7, y - HALF + size * labels[cell.index()].min(3) + 1);
                texts.push(Figure::Text { ink: Ink::Label, text: text.clone(), x, y, size });
            }
            &Shape::Text(fill, (x, y), size, ref text) => {
                texts.push(Figure::Sign {
                    fill,
                    text: text.clone(),
                    x,
                    y: y + size * 35 / 100,
                    size,
                });
            }
            _ => {}
        }
    }
    texts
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
            Shape::Guide(from, to) => {
                let (from, to) = (centre(from), centre(to));
                let (dx, dy) = ((to.0 - from.0).signum() * HALF, (to.1 - from.1).signum() * HALF);
                self.line(Ink::Guide, (from.0 - dx, from.1 - dy), (to.0 + dx, to.1 + dy));
            }
            Shape::Label(..) | Shape::Text(..) | Shape::Line(..) | Shape::Round(..) => {}
        }
    }
}
