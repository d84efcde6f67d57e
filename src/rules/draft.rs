//! A layout while the rules add to it.

use crate::constraint::{Clue, Constraint, Kind, Layout, Unit, UnitKind};
use crate::error::Error;
use crate::grid::{BoardShape, BoxShape, Cell};
use crate::words::Phrase;

pub(super) struct Draft {
    pub board: BoardShape,
    /// When absent, the usual one.
    pub box_shape: Option<BoxShape>,
    /// The units in place of the boxes, if any.
    pub regions: Vec<Unit>,
    pub further_units: Vec<Unit>,
    constraints: Vec<Constraint>,
    clues: Vec<Clue>,
}

impl Draft {
    pub fn new(board: BoardShape) -> Draft {
        let (regions, further_units, constraints, clues) = Default::default();
        Draft { board, box_shape: None, regions, further_units, constraints, clues }
    }

    /// Begins a clue. The constraints that follow are its own.
    pub fn begin(&mut self, clue: Clue) {
        self.clues.push(clue);
    }

    pub fn require(&mut self, kind: Kind, cells: Vec<Cell>) {
        self.constraints.push(Constraint { clue: self.clues.len() - 1, cells, kind });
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
        Ok(Layout { board, size, units, constraints, clues })
    }

    fn checked_box_shape(&self) -> Result<BoxShape, Error> {
        let size = self.board.size;
        match self.box_shape.or(BoxShape::usual(size)) {
            Some(shape) if shape.fits(size) => Ok(shape),
            Some(BoxShape { rows, columns }) => {
                Err(Error::invalid(phrase!("boxes-misfit", rows, columns, size)))
            }
            None => Err(Error::invalid(phrase!("boxes-none", size))),
        }
    }
}
