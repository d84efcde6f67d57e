//! Units and peers as data, drawn from a size and its rules.

use super::{BoxShape, Cage, Cell, Diagonals, Rules};
use crate::Error;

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
    pub apart: Vec<(Cell, Cell, &'static str)>,
    pub cages: Vec<Cage>,
}

impl Layout {
    /// Fails where the rules make no sense, and names the place.
    pub fn new(size: usize, rules: &Rules) -> Result<Layout, Error> {
        let unit = |kind, number, cell: &dyn Fn(usize) -> Cell| Unit {
            kind,
            number,
            cells: (0..size).map(cell).collect(),
        };
        let mut units = Vec::with_capacity(3 * size);
        units.extend((0..size).map(|r| unit(UnitKind::Row, r, &|c| Cell::at(r, c, size))));
        units.extend((0..size).map(|c| unit(UnitKind::Column, c, &|r| Cell::at(r, c, size))));
        let shape = rules.box_shape.or(BoxShape::usual(size));
        let shape = shape.ok_or_else(|| Error::invalid("This size needs jigsaw regions."))?;
        for number in 0..size {
            let cells = Cell::all(size).filter(|&cell| shape.box_of(cell) == number).collect();
            units.push(Unit { kind: UnitKind::Box, number, cells });
        }
        if matches!(rules.diagonals, Some(Diagonals::Both | Diagonals::Down)) {
            units.push(unit(UnitKind::DownDiagonal, 0, &|i| Cell::at(i, i, size)));
        }
        if matches!(rules.diagonals, Some(Diagonals::Both | Diagonals::Up)) {
            units.push(unit(UnitKind::UpDiagonal, 0, &|i| Cell::at(i, size - 1 - i, size)));
        }
        if !(Rules { diagonals: None, ..rules.clone() }).are_boxes_only() {
            return Err(Error::new(
                crate::ErrorCode::Unsupported,
                "These rules are not supported.",
            ));
        }
        Ok(Layout { size, units, apart: Vec::new(), cages: Vec::new() })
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
