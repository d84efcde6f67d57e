//! Units and peers as data, drawn from a size and its rules.

mod check;

use super::{BoxShape, Cage, Cell, Diagonals, Rules};
use crate::Error;

/// Rows down and columns to the right. The moves up are the same pairs, seen from the other end.
const KNIGHT_MOVES: [(usize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
/// Rows and columns already keep apart the cells that share an edge.
const KING_MOVES: [(usize, isize); 2] = [(1, -1), (1, 1)];

/// The rule that a [`Unit`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnitKind {
    Row,
    Column,
    Box,
    Region,
    ExtraRegion,
    DownDiagonal,
    UpDiagonal,
}

/// A group of cells that holds every digit once.
#[derive(Clone, Debug)]
pub(crate) struct Unit {
    pub kind: UnitKind,
    /// Its place among the units of its kind, from 0.
    pub number: usize,
    pub cells: Vec<Cell>,
}

impl Unit {
    /// The name used in messages, such as "row 4".
    pub fn name(&self) -> String {
        let kind = match self.kind {
            UnitKind::Row => "row",
            UnitKind::Column => "column",
            UnitKind::Box => "box",
            UnitKind::Region => "region",
            UnitKind::ExtraRegion => "extra region",
            UnitKind::DownDiagonal => return "the falling diagonal".into(),
            UnitKind::UpDiagonal => return "the rising diagonal".into(),
        };
        format!("{kind} {}", self.number + 1)
    }
}

/// The checked rules of a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub size: usize,
    /// The rows, the columns, the boxes or regions (`size` of each), then any others.
    pub units: Vec<Unit>,
    /// Pairs of cells that must differ by anti-knight or anti-king, with the rule's name.
    /// Each pair stands once, the earlier cell first.
    pub apart: Vec<(Cell, Cell, &'static str)>,
    /// No two overlap, and different digits can make each sum.
    pub cages: Vec<Cage>,
}

impl Layout {
    /// Fails where the rules make no sense, and names the place.
    pub fn new(size: usize, rules: &Rules) -> Result<Layout, Error> {
        let mut layout = Layout {
            size,
            units: Vec::with_capacity(3 * size),
            apart: Vec::new(),
            cages: rules.cages.clone(),
        };
        for row in 0..size {
            layout.add_unit(UnitKind::Row, row, &|column| Cell::at(row, column, size));
        }
        for column in 0..size {
            layout.add_unit(UnitKind::Column, column, &|row| Cell::at(row, column, size));
        }
        match &rules.regions {
            Some(labels) => {
                for (number, cells) in check::regions(size, labels)?.into_iter().enumerate() {
                    layout.units.push(Unit { kind: UnitKind::Region, number, cells });
                }
            }
            None => layout.add_boxes(check::box_shape(size, rules.box_shape)?),
        }
        if matches!(rules.diagonals, Some(Diagonals::Both | Diagonals::Down)) {
            layout.add_unit(UnitKind::DownDiagonal, 0, &|i| Cell::at(i, i, size));
        }
        if matches!(rules.diagonals, Some(Diagonals::Both | Diagonals::Up)) {
            layout.add_unit(UnitKind::UpDiagonal, 0, &|i| Cell::at(i, size - 1 - i, size));
        }
        check::extra_regions(size, &rules.extra_regions)?;
        for (number, cells) in rules.extra_regions.iter().enumerate() {
            layout.add_unit(UnitKind::ExtraRegion, number, &|i| cells[i]);
        }
        if rules.anti_knight {
            layout.keep_apart(&KNIGHT_MOVES, "anti-knight");
        }
        if rules.anti_king {
            layout.keep_apart(&KING_MOVES, "anti-king");
        }
        check::cages(size, &rules.cages)?;
        Ok(layout)
    }

    fn add_unit(&mut self, kind: UnitKind, number: usize, cell: &dyn Fn(usize) -> Cell) {
        self.units.push(Unit { kind, number, cells: (0..self.size).map(cell).collect() });
    }

    fn add_boxes(&mut self, shape: BoxShape) {
        let (size, first) = (self.size, self.units.len());
        for number in 0..size {
            self.units.push(Unit { kind: UnitKind::Box, number, cells: Vec::with_capacity(size) });
        }
        for cell in Cell::all(size) {
            self.units[first + shape.box_of(cell)].cells.push(cell);
        }
    }

    fn keep_apart(&mut self, moves: &[(usize, isize)], rule: &'static str) {
        let size = self.size;
        for cell in Cell::all(size) {
            for &(down, right) in moves {
                let row = cell.row(size) + down;
                let column = cell.column(size).wrapping_add_signed(right);
                if row < size && column < size {
                    self.apart.push((cell, Cell::at(row, column, size), rule));
                }
            }
        }
    }

    /// Per cell, the other cells that cannot hold the same digit, in order.
    pub fn peers(&self) -> Vec<Vec<Cell>> {
        let mut peers = vec![Vec::new(); self.size * self.size];
        let units = self.units.iter().map(|unit| &unit.cells);
        for group in units.chain(self.cages.iter().map(|cage| &cage.cells)) {
            for &cell in group {
                peers[cell.index()].extend(group.iter().filter(|&&other| other != cell));
            }
        }
        for &(a, b, _) in &self.apart {
            peers[a.index()].push(b);
            peers[b.index()].push(a);
        }
        for list in &mut peers {
            list.sort_unstable();
            list.dedup();
        }
        peers
    }
}
