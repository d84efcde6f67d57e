//! From a picture to the grid in it.

use crate::decide::{Digits, decide};
use crate::find::candidates::{FLAWLESS, SIZES, candidates, within};
use crate::geometry::{Point, Quad, area, bilinear, is_convex};
use crate::picture::Picture;
use crate::refusal::Refusal;
use crate::regions::{Regions, regions};
use crate::roles::{split::Split, splits};
use crate::sheet::Sheet;
use crate::symbols::Alphabet;
use crate::verdict::Verdict;

/// So many grids of a picture are read before it is given up.
const MOST_SHEETS: usize = 4;

/// An upright grid of a picture, with what each cell is likely to hold.
pub struct Reading {
    sheet: Sheet,
    splits: Vec<Split>,
    boxes: (usize, usize),
}

impl Reading {
    /// Finds the largest legible Sudoku.
    pub fn find(picture: &Picture) -> Result<Reading, Refusal> {
        let mut refusal = Refusal::NoGrid;
        let mut least_extent = 0.0;
        for mesh in candidates(picture).into_iter().take(MOST_SHEETS) {
            let (extent, is_clear) = (mesh.extent(), mesh.quality(picture) > FLAWLESS);
            if extent < least_extent {
                continue;
            }
            match Reading::of(picture, Sheet::read(picture, mesh)) {
                Err(Refusal::NoGrid) => {}
                Err(Refusal::Size(size)) if is_clear => return Err(Refusal::Size(size)),
                // A better fit may follow, but a part of this grid must not pass for a whole one.
                Err(Refusal::Size(size)) if refusal == Refusal::NoGrid => {
                    (refusal, least_extent) = (Refusal::Size(size), 0.78 * extent);
                }
                Err(Refusal::Size(_)) => {}
                result => return result,
            }
        }
        Err(refusal)
    }

    /// Reads the grid within four corners, which go round it from any of them, either way.
    pub fn within(picture: &Picture, mut corners: [Point; 4]) -> Result<Reading, Refusal> {
        if area(&corners) < 0.0 {
            corners.swap(1, 3);
        }
        let margin = picture.width.max(picture.height) as f32;
        let are_near = corners.iter().all(|&corner| picture.contains(corner, margin));
        if !are_near || !is_convex(&corners) || area(&corners) < 400.0 {
            return Err(Refusal::Corners);
        }
        Reading::of(picture, Sheet::read(picture, within(picture, &corners)))
    }

    fn of(picture: &Picture, sheet: Sheet) -> Result<Reading, Refusal> {
        let (size, is_legible) = (sheet.mesh.size, sheet.is_legible());
        let quality = sheet.mesh.quality(picture);
        if !SIZES.contains(&size) {
            return Err(if is_legible { Refusal::Size(size) } else { Refusal::NoGrid });
        }
        if sheet.caged > 0.5 && (is_legible || quality > 0.5) {
            return Err(Refusal::Killer);
        }
        if !is_legible {
            return Err(Refusal::NoGrid);
        }
        match regions(picture, &sheet) {
            Regions::Astray if quality < 0.8 => Err(Refusal::NoGrid),
            Regions::Astray | Regions::Irregular => Err(Refusal::Jigsaw),
            Regions::Boxes(rows, columns) => {
                Ok(Reading { splits: splits(&sheet), sheet, boxes: (rows, columns) })
            }
        }
    }

    /// The number of rows: 4, 6, 9 or 16.
    pub fn size(&self) -> usize {
        self.sheet.mesh.size
    }

    /// The rows and the columns of a box.
    pub fn boxes(&self) -> (usize, usize) {
        self.boxes
    }

    /// How the grid writes its digits.
    pub fn alphabet(&self) -> Alphabet {
        self.sheet.alphabet
    }

    /// Clockwise from the top left of the upright grid.
    pub fn corners(&self) -> [Point; 4] {
        self.sheet.mesh.corners()
    }

    /// Where the lines cross, row by row, `size + 1` to a row.
    pub fn crossings(&self) -> &[Point] {
        &self.sheet.mesh.crossings
    }

    /// The digits, with the help of a solver for grids of this size and these boxes. It is given
    /// clues, a digit a cell and 0 for none; the same verdicts always lead to the same questions.
    pub fn digits<E>(
        &self,
        mut solve: impl FnMut(&[u8]) -> Result<Verdict, E>,
    ) -> Result<Digits, E> {
        decide(&self.sheet, &self.splits, &mut solve)
    }

    /// The grid upright and square, as RGBA, with `cell` pixels to the side of a cell.
    pub fn straightened(&self, picture: &Picture, cell: usize) -> Vec<u8> {
        let (size, side) = (self.size(), self.size() * cell);
        let level = picture.level(self.sheet.mesh.extent(), side as f32);
        let cells: Vec<Quad> = self.sheet.mesh.cells().collect();
        let share = |at: usize| ((at % cell) as f32 + 0.5) / cell as f32;
        let pixel = |at: usize| {
            let (x, y) = (at % side, at / side);
            let place = bilinear(&cells[y / cell * size + x / cell], share(x), share(y));
            let [red, green, blue] = level.rgb_at(place).map(|part| (part + 0.5) as u8);
            [red, green, blue, u8::MAX]
        };
        (0..side * side).flat_map(pixel).collect()
    }
}
