//! A layout while the rules add to it.

use super::clue::Clue;
use crate::constraint::{Constraint, Kind, Layout, Origin, Unit, UnitKind};
use crate::error::{Error, ErrorCode};
use crate::grid::{BoardShape, BoxShape, Cell, DigitSet};
use crate::words::Phrase;

/// The search that learns numbers them in 16 bits, with the sums that they imply.
const MOST_CONSTRAINTS: usize = 40_000;

pub(super) struct Draft<'a> {
    pub board: BoardShape,
    /// When absent, the usual one.
    pub box_shape: Option<BoxShape>,
    pub has_boxes: bool,
    /// The units in place of the boxes, if any.
    pub regions: Vec<Unit>,
    pub further_units: Vec<Unit>,
    /// The clues of every rule, by its key. Those of later rules have not been checked yet.
    pub stated: Vec<(&'static str, &'a [Clue])>,
    constraints: Vec<Constraint>,
    clues: Vec<Origin>,
}

impl<'a> Draft<'a> {
    pub fn new(board: BoardShape) -> Draft<'a> {
        let (box_shape, regions, further_units, stated, constraints, clues) = Default::default();
        Draft {
            board,
            box_shape,
            has_boxes: true,
            regions,
            further_units,
            stated,
            constraints,
            clues,
        }
    }

    pub fn size(&self) -> usize {
        self.board.size
    }

    /// The clues of the rule with this key.
    pub fn clues_of(&self, key: &str) -> &'a [Clue] {
        self.stated.iter().find(|it| it.0 == key).map_or(&[], |it| it.1)
    }

    /// Begins a clue. The constraints that follow are its own.
    pub fn begin(&mut self, clue: Origin) {
        self.clues.push(clue);
    }

    pub fn require(&mut self, kind: Kind, cells: Vec<Cell>) {
        self.constraints.push(Constraint { clue: self.clues.len() - 1, cells, kind });
    }

    /// Refuses a clue that no digits can obey.
    pub fn check_last_clue(&self) -> Result<(), Error> {
        let (count, most) = (self.constraints.len(), MOST_CONSTRAINTS);
        let (clue, all) = (self.clues.len() - 1, DigitSet::all(self.size()).bits());
        let words = || self.clues[clue].words(&self.board);
        if count > most {
            let fault = phrase!("clues-too-heavy", clue = words().name, most);
            return Err(Error::new(ErrorCode::TooLarge, fault));
        } else if self.clues[clue].cells.is_empty() {
            return Ok(());
        }
        for it in self.constraints.iter().rev().take_while(|it| it.clue == clue) {
            if it.kind.narrow(&mut vec![all; it.cells.len()], &mut 0).is_none() {
                let (clue, meaning) = (words().title, words().meaning);
                return Err(Error::invalid(phrase!("clue-cannot-hold", clue, meaning)));
            }
        }
        Ok(())
    }

    /// Requires every two cells to differ that are one of these moves apart: so many rows down,
    /// and columns to the right.
    pub fn keep_apart(&mut self, moves: &[(isize, isize)]) {
        for from in (0..self.board.slots()).map(Cell::new) {
            for &(down, right) in moves {
                let to = self.board.step(from, down, right).filter(|_| self.board.contains(from));
                to.into_iter().for_each(|to| self.require(Kind::Distinct, vec![from, to]));
            }
        }
    }

    /// The cells of the box or region that holds `cell`, in reading order, if there are such.
    pub fn block_of(&self, cell: Cell) -> Option<Vec<Cell>> {
        if !self.regions.is_empty() {
            return self
                .regions
                .iter()
                .find(|it| it.cells.contains(&cell))
                .map(|it| it.cells.clone());
        }
        let shape = self.checked_box_shape().ok().filter(|_| self.has_boxes)?;
        let (row, column) = self.board.place(cell);
        let corner =
            (row - row % usize::from(shape.rows), column - column % usize::from(shape.columns));
        Some((0..self.size()).map(|place| self.board.at(corner, shape.locate(0, place))).collect())
    }

    /// The number of that box or region, on a board of one square.
    pub fn block_number(&self, cell: Cell) -> Option<usize> {
        let region = self.regions.iter().position(|it| it.cells.contains(&cell));
        region.or_else(|| {
            Some(self.checked_box_shape().ok().filter(|_| self.has_boxes)?.box_of(cell))
        })
    }

    /// Adds the rows, the columns, and the boxes unless regions have taken their place.
    pub fn finish(mut self) -> Result<Layout, Error> {
        let (board, size) = (&self.board, self.board.size);
        let boxes = if self.regions.is_empty() { Some(self.checked_box_shape()?) } else { None };
        let mut units = Vec::with_capacity(3 * size);
        for &corner in &board.corners {
            let mut add = |kind, naming: fn(usize) -> Phrase, locate: &dyn Fn(_, _) -> _| {
                for number in 0..size {
                    let cells = (0..size).map(|at| board.at(corner, locate(number, at))).collect();
                    units.push(Unit { kind, number, cells, naming });
                }
            };
            add(UnitKind::Row, |number| phrase!("unit-row", number), &|row, at| (row, at));
            add(UnitKind::Column, |number| phrase!("unit-column", number), &|it, at| (at, it));
            match boxes {
                // The engines count on three kinds of unit, so the rows stand in.
                Some(_) if !self.has_boxes => {
                    add(UnitKind::Box, |number| phrase!("unit-row", number), &|row, at| (row, at))
                }
                Some(shape) => {
                    add(UnitKind::Box, |number| phrase!("unit-box", number), &|it, at| {
                        shape.locate(it, at)
                    })
                }
                None => units.append(&mut self.regions),
            }
        }
        if cfg!(feature = "full") {
            // Hints, and the puzzle of a seed, rest on this order and not on the table's.
            self.further_units.sort_by_key(|unit| unit.kind);
            units.append(&mut self.further_units);
        }
        let Draft { board, constraints, clues, .. } = self;
        let mut layout = Layout { board, size, units, constraints, clues };
        if cfg!(feature = "full") {
            layout.group_equations();
        }
        Ok(layout)
    }

    pub fn checked_box_shape(&self) -> Result<BoxShape, Error> {
        let size = self.board.size;
        match self.box_shape.or(BoxShape::usual(size)) {
            None if !self.has_boxes || !self.regions.is_empty() => {
                Ok(BoxShape { rows: 1, columns: size as u8 })
            }
            Some(shape) if shape.fits(size) => Ok(shape),
            Some(BoxShape { rows, columns }) => {
                Err(Error::invalid(phrase!("boxes-misfit", rows, columns, size)))
            }
            None => Err(Error::invalid(phrase!("boxes-none", size))),
        }
    }
}
