//! What SudokuPad states as data: the grid, its regions and cages, and its notes.

use super::picture::{Mark, Point, list, long, part};
use crate::grid::{Cell, Grid};
use crate::rules::Variant;
use crate::text::cells;
use crate::text::setting::{Setting, Spot};
use crate::text::tree::Tree;

const READ_APART: &str = "id cellSize cells regions cages lines arrows overlays underlays metadata \
    global settings videos duration title author rules solution";
/// What SudokuPad puts in where the setter wrote nothing.
const STAND_INS: [&str; 2] = ["Untitled", "No rules provided"];

pub struct Data<'a> {
    pub set: Setting,
    /// Where the grid begins. Its canvas may have a margin of cells for the clues outside.
    pub origin: Spot,
    pub solution: Vec<u8>,
    /// The numbers in that margin.
    pub marks: Vec<Mark<'a>>,
    /// The cages that are only drawn.
    pub drawn_cages: Vec<(Vec<Cell>, Option<&'a str>)>,
}

fn spots(names: &[Tree], origin: Spot) -> Option<Vec<Spot>> {
    names.iter().map(|it| Some(Point::read(it, origin)?.spot())).collect()
}

impl<'a> Data<'a> {
    pub fn read(object: &'a Tree) -> Option<Data<'a>> {
        let rows = list(object, "cells", "ce");
        let regions = list(object, "regions", "re").iter().map(|it| spots(it.items(), (0, 0)));
        let regions: Vec<Vec<Spot>> = regions.collect::<Option<_>>()?;
        let (mut origin, mut size) = ((0, 0), rows.len());
        let all = || regions.iter().flatten();
        if all().count() == regions.len().pow(2) && (1..size).contains(&regions.len()) {
            (origin, size) =
                ((all().map(|it| it.0).min()?, all().map(|it| it.1).min()?), regions.len());
        } else if rows.iter().any(|row| row.items().len() != size) {
            return None;
        }
        let set =
            Setting::new(Grid::blank(Some(size).filter(|it| Grid::SIZES.contains(it))?).into());
        let (solution, marks, drawn_cages) = Default::default();
        let mut data = Data { set, origin, solution, marks, drawn_cages };
        let cell = |it: &Spot| data.set.cell((it.0 - origin.0, it.1 - origin.1));
        let regions =
            regions.iter().map(|it| it.iter().map(cell).collect()).collect::<Option<_>>()?;
        data.set.replace_boxes(regions);
        for (row, cells) in (-origin.0..).zip(rows) {
            (-origin.1..)
                .zip(cells.items())
                .try_for_each(|(column, it)| data.cell((row, column), it))?;
        }
        list(object, "cages", "ca").iter().try_for_each(|cage| data.cage(cage))?;
        let notes = object.get("metadata").into_iter().flat_map(Tree::stated);
        for (key, value) in notes.chain(object.stated().filter(|it| it.1.text().is_some())) {
            let lines = value.items().iter().chain([value]).filter_map(Tree::text);
            lines.for_each(|text| data.note(long(key), text));
        }
        for (key, _) in
            object.stated().filter(|it| !READ_APART.split(' ').any(|own| own == long(it.0)))
        {
            if key == "foglight" { data.set.leave_out("fog") } else { data.set.lacks(key) }
        }
        data.globals(&Vec::from_iter(object.items_of("global").iter().filter_map(Tree::text)));
        Some(data)
    }

    fn cell(&mut self, spot: Spot, drawn: &'a Tree) -> Option<()> {
        let Some(text) = part(drawn, "value", "v").and_then(Tree::text) else { return Some(()) };
        match self.set.cell(spot) {
            Some(cell) => match text.parse().ok().and_then(|it| cells::digit(it, self.set.size)) {
                None => self.marks.push(Mark::text_at(spot, text)),
                digit => self.set.puzzle.givens.set(cell, digit),
            },
            None => self.marks.push(Mark::text_at(spot, text)),
        }
        Some(())
    }

    fn cage(&mut self, cage: &'a Tree) -> Option<()> {
        let (size, spots) = (self.set.size, spots(list(cage, "cells", "ce"), self.origin)?);
        let value = part(cage, "value", "v").or(cage.get("sum")).and_then(Tree::text);
        if let Some((key, text)) =
            value.and_then(|it| it.split_once(':')).filter(|_| spots.len() <= 1)
        {
            self.note(key, text.trim_start());
            return Some(());
        }
        let cells: Vec<Cell> = spots.iter().map(|&it| self.set.cell(it)).collect::<Option<_>>()?;
        let in_line = |line: fn(&Spot) -> isize| spots.iter().all(|it| line(it) == line(&spots[0]));
        let is_line =
            cells.len() == size && value.is_none() && (in_line(|it| it.0) || in_line(|it| it.1));
        let mut index =
            |variant| cells.iter().for_each(|&it| self.set.add(variant, vec![it], None));
        match cage.text_of("style").or(cage.text_of("type")).unwrap_or("") {
            "fpColumnIndexer" => index(Variant::ColumnIndex),
            "fpRowIndexer" => index(Variant::RowIndex),
            "fpBoxIndexer" => index(Variant::BoxIndex),
            _ if value.is_some_and(|it| it.to_ascii_lowercase().starts_with("fog")) => {
                self.set.leave_out("fog")
            }
            _ if cells.is_empty() || is_line => {}
            "extraregion" => self.set.add_cage(cells, 0),
            _ if cage.get("unique").is_some() => {
                match value.map_or(Ok(0), |it| it.trim().parse()) {
                    Ok(sum) => self.set.add_cage(cells, sum),
                    Err(_) => self.drawn_cages.push((cells, value)),
                }
            }
            // It says that its digits may repeat, and not what its number is.
            _ if cage.members().iter().any(|it| it.0 == "unique") => {
                self.drawn_cages.push((cells, Some("?")))
            }
            _ => self.drawn_cages.push((cells, value)),
        }
        Some(())
    }

    /// Any other key is about the puzzle's page: its author, its picture, its last words.
    fn note(&mut self, key: &str, text: &str) {
        let puzzle = &mut self.set.puzzle;
        match key {
            _ if text.is_empty() || STAND_INS.iter().any(|it| text.starts_with(it)) => {}
            "title" => puzzle.title = Some(text.into()),
            "rules" => {
                puzzle.prose = Some(puzzle.prose.take().map_or(text.into(), |it| it + "\n" + text));
            }
            "solution" => {
                self.solution = text.chars().map(|it| it.to_digit(10).unwrap_or(0) as u8).collect()
            }
            "antiknight" | "antiking" | "nonconsecutive" if text != "false" => self.globals(&[key]),
            "norowcol" if text != "false" => self.set.lacks(key),
            "foglight" => self.set.leave_out("fog"),
            _ => {}
        }
    }

    fn globals(&mut self, names: &[&str]) {
        let set = &mut self.set;
        set.add_negatives(names.contains(&"nonconsecutive"), names.contains(&"antiratio"));
        for &name in names {
            match name {
                "antiknight" => set.puzzle.rules.anti_knight = true,
                "antiking" => set.puzzle.rules.anti_king = true,
                "antixv" => set.flag(Variant::NegativeXv),
                // The groups come as cages too.
                "disjoint" if set.puzzle.rules.extra_regions.len() < set.size => {
                    set.flag(Variant::DisjointGroups)
                }
                "disjoint" | "nonconsecutive" | "antiratio" => {}
                _ => set.lacks(name),
            }
        }
    }
}
