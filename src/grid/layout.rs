//! Units and peers as data, drawn from a size and its rules.

mod check;

use super::{BoxShape, Cage, Cell, Diagonals, Rules};
use crate::{Error, ErrorCode};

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
    /// Fails where the rules make no sense, and names the place. Rules beyond boxes need `full`.
    pub fn new(size: usize, rules: &Rules) -> Result<Layout, Error> {
        let units = Vec::with_capacity(3 * size);
        let mut layout = Layout { size, units, apart: Vec::new(), cages: Vec::new() };
        for row in 0..size {
            layout.add_unit(UnitKind::Row, row, &|column| Cell::at(row, column, size));
        }
        for column in 0..size {
            layout.add_unit(UnitKind::Column, column, &|row| Cell::at(row, column, size));
        }
        if rules.regions.is_none() {
            layout.add_boxes(check::box_shape(size, rules.box_shape)?);
        }
        if !rules.are_boxes_only() {
            if !cfg!(feature = "full") {
                let message = "These rules need the `full` feature.";
                return Err(Error::new(ErrorCode::NeedsFull, message));
            }
            layout.add_variants(rules)?;
        }
        Ok(layout)
    }

    fn add_variants(&mut self, rules: &Rules) -> Result<(), Error> {
        let size = self.size;
        if let Some(labels) = &rules.regions {
            for (number, cells) in check::regions(size, labels)?.into_iter().enumerate() {
                self.units.push(Unit { kind: UnitKind::Region, number, cells });
            }
        }
        if matches!(rules.diagonals, Some(Diagonals::Both | Diagonals::Down)) {
            self.add_unit(UnitKind::DownDiagonal, 0, &|i| Cell::at(i, i, size));
        }
        if matches!(rules.diagonals, Some(Diagonals::Both | Diagonals::Up)) {
            self.add_unit(UnitKind::UpDiagonal, 0, &|i| Cell::at(i, size - 1 - i, size));
        }
        check::extra_regions(size, &rules.extra_regions)?;
        for (number, cells) in rules.extra_regions.iter().enumerate() {
            self.add_unit(UnitKind::ExtraRegion, number, &|i| cells[i]);
        }
        if rules.anti_knight {
            self.keep_apart(&KNIGHT_MOVES, "anti-knight");
        }
        if rules.anti_king {
            self.keep_apart(&KING_MOVES, "anti-king");
        }
        check::cages(size, &rules.cages)?;
        self.cages.clone_from(&rules.cages);
        Ok(())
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
    #[cfg_attr(not(feature = "full"), allow(dead_code))]
    pub fn peers(&self) -> Vec<Vec<Cell>> {
        let cells = self.size * self.size;
        let mut differ = vec![false; cells * cells];
        let mut part = |a: Cell, b: Cell| differ[a.index() * cells + b.index()] = a != b;
        let units = self.units.iter().map(|unit| &unit.cells);
        for group in units.chain(self.cages.iter().map(|cage| &cage.cells)) {
            group.iter().for_each(|&a| group.iter().for_each(|&b| part(a, b)));
        }
        for &(a, b, _) in &self.apart {
            part(a, b);
            part(b, a);
        }
        let peers = |row: &[bool]| Cell::all(self.size).filter(|it| row[it.index()]).collect();
        differ.chunks(cells).map(peers).collect()
    }
}

#[cfg(all(test, feature = "full"))]
mod tests {
    use super::*;

    #[test]
    fn peers_come_from_every_rule_once_and_in_order() {
        let cages = vec![Cage { sum: 3, cells: vec![Cell::new(11), Cell::new(0)] }];
        let rules = Rules { anti_knight: true, cages, ..Rules::default() };
        let peers = Layout::new(4, &rules).unwrap().peers();
        assert_eq!(peers[0], [1, 2, 3, 4, 5, 6, 8, 9, 11, 12].map(Cell::new));
        assert!(peers[9].contains(&Cell::new(0)));
    }
}
