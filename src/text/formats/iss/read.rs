//! From a string of constraints to a puzzle.

use super::spelling::{self, LARGEST, allowed_by, index, pairs, slant};
use crate::grid::{BoxShape, Cell, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::rules::{Clue, Diagonals, Form, Value, Variant};
use crate::text::cells::{self, has_boxes};
use crate::text::fault::{Place, named};
use crate::text::records::Record;
use crate::text::setting::Setting;
use crate::words::excerpt;

/// Past every rule's limit. `PairX` makes a clue of every two cells.
const MOST_PAIRS: usize = 4000;

/// The puzzle in `code`, which has no white space. It adds to `grid`, if one came with it.
pub fn puzzle(code: &[u8], grid: Option<Puzzle>) -> Record {
    let text = |part: &[u8]| String::from_utf8_lossy(part).into_owned();
    let broken = |part: &[u8]| {
        Place::default().unreadable(phrase!("read-iss-broken", text = excerpt(&text(part))))
    };
    let parts: Vec<&[u8]> = code.split(|&it| it == b'.').filter(|it| !it.is_empty()).collect();
    let mut size = grid.as_ref().map(Puzzle::size);
    for part in &parts {
        let Some(shape) = part.strip_prefix(b"Shape~") else { continue };
        let is_it = |n: &usize| {
            let range = shape.strip_prefix(format!("{n}x{n}").as_bytes());
            range.is_some_and(|it| {
                it.is_empty() || [format!("~{n}"), format!("~1-{n}")].contains(&text(it))
            })
        };
        let stated = (4..=LARGEST).find(is_it);
        let stated = stated.ok_or_else(|| Place::default().lacking(vec![named(&text(part))]))?;
        if let Some(size) = size.replace(stated).filter(|&size| size != stated) {
            return Err(Place::default().unreadable(phrase!("read-size-differs", stated, size)));
        }
    }
    let grid = grid.unwrap_or_else(|| Grid::blank(size.unwrap_or(9)).into());
    let mut reader = Reader { set: Setting::new(grid), jigsaws: Vec::new(), later: Vec::new() };
    let mut arguments = Vec::new();
    for part in parts {
        arguments.clear();
        arguments.extend(part.split(|&it| it == b'~'));
        reader.take(arguments[0], &arguments[1..]).ok_or_else(|| broken(part))?;
    }
    reader.finish()
}

struct Reader<'a> {
    set: Setting,
    /// The regions of each layout.
    jigsaws: Vec<Vec<Vec<Cell>>>,
    /// The flags whose meaning depends on other constraints.
    later: Vec<&'a [u8]>,
}

fn number(text: &[u8]) -> Option<i32> {
    str::from_utf8(text).ok()?.parse().ok()
}

fn numbers(text: &[u8]) -> Option<Vec<i32>> {
    text.split(|&it| it == b'_').map(number).collect()
}

impl<'a> Reader<'a> {
    fn cells(&self, names: &[&[u8]]) -> Option<Vec<Cell>> {
        let mut cells = Vec::with_capacity(names.len());
        for name in names {
            cells.push(spelling::cell(name, self.set.size)?);
        }
        Some(cells).filter(|cells| !cells.is_empty())
    }

    /// `None` if it is malformed.
    fn take(&mut self, name: &'a [u8], arguments: &[&[u8]]) -> Option<()> {
        let size = self.set.size;
        match (name, arguments) {
            (b"", _) => arguments.iter().try_for_each(|given| self.given(given))?,
            (b"Shape" | b"SearchPriority" | b"And" | b"End", _) => {}
            (b"AntiKnight", []) => self.set.puzzle.rules.anti_knight = true,
            (b"AntiKing", []) => self.set.puzzle.rules.anti_king = true,
            (b"NoBoxes" | b"AntiConsecutive", []) => self.later.push(name),
            (b"Diagonal", [b"1"]) => self.set.add_diagonal(Diagonals::Up),
            (b"Diagonal", [b"-1"]) => self.set.add_diagonal(Diagonals::Down),
            (b"Windoku", []) => self.windoku()?,
            (b"Jigsaw", [.., layout]) => self.jigsaw(layout)?,
            (b"Cage", [sum, cells @ ..]) => {
                self.set.add_cage(self.cells(cells)?, number(sum)?.try_into().ok()?);
            }
            (b"AllDifferent", _) => self.set.add_cage(self.cells(arguments)?, 0),
            (b"X", _) => self.edges(Variant::Xv, arguments, Some(10))?,
            (b"V", _) => self.edges(Variant::Xv, arguments, Some(5))?,
            (b"Whisper", [first, ..]) if number(first).is_none() => {
                self.set.add(Variant::Whisper, self.cells(arguments)?, Some(5));
            }
            (b"PillArrow", [count, cells @ ..]) => {
                let cells = self.cells(cells)?;
                let count = number(count).filter(|it| (2..cells.len() as i32).contains(it))?;
                self.set.add_arrow(cells[..count as usize].into(), cells[count as usize..].into());
            }
            (b"SumLine", [sum, cells @ .., b"LOOP"]) => {
                let cells = self.cells(cells)?;
                self.set.add(Variant::SumLine, [&cells, &cells[..1]].concat(), Some(number(sum)?));
            }
            (b"Sum", [total, cells @ ..]) => {
                let end = total.iter().position(|&it| it == b'_').unwrap_or(total.len());
                let numbers = match &total[end..] {
                    [] => Vec::new(),
                    weights => numbers(weights.strip_prefix(b"_=_")?)?,
                };
                let (cells, value) = (self.cells(cells)?, Some(number(&total[..end])?));
                self.set
                    .puzzle
                    .rules
                    .add(Variant::Sum, Clue { cells, value, numbers, ..Clue::default() });
            }
            (b"EqualSum", _) => {
                let groups = arguments.split(|it| it == b"-").map(|names| self.cells(names));
                self.set.add_groups(Variant::EqualSum, groups.collect::<Option<_>>()?);
            }
            (b"SameValues", [count, cells @ ..]) => {
                let (cells, count) = (self.cells(cells)?, usize::try_from(number(count)?).ok()?);
                let length =
                    cells.len().checked_div(count).filter(|it| it * count == cells.len())?;
                let variant = if length == 1 { Variant::Clone } else { Variant::SameValues };
                self.set.add_groups(variant, cells.chunks(length).map(Vec::from).collect());
            }
            (b"Quad", [corner, digits @ ..]) => {
                let first = spelling::cell(corner, size)?;
                (first.row(size).max(first.column(size)) < size - 1).then_some(())?;
                let cells = [0, 1, size, size + 1].map(|step| Cell::new(first.index() + step));
                let digits = digits.iter().map(|it| number(it)).collect::<Option<_>>()?;
                self.set.add_numbers(Variant::Quadruple, cells.into(), digits);
            }
            (b"ContainAtLeast", [digits, cells @ ..]) => {
                self.set.add_numbers(Variant::Contains, self.cells(cells)?, numbers(digits)?);
            }
            (b"ContainExact", [digits, cells @ ..]) => {
                self.set.add_numbers(
                    Variant::ContainsExactly,
                    self.cells(cells)?,
                    numbers(digits)?,
                );
            }
            (b"LookAndSay", [clue, cells @ ..]) => {
                let counts = clue.chunks(1).map(number).collect::<Option<_>>()?;
                self.set.add_numbers(Variant::LookAndSay, self.cells(cells)?, counts);
            }
            (b"Indexing", [way @ (b"C" | b"R"), cells @ ..]) => {
                let variant = if way == b"C" { Variant::ColumnIndex } else { Variant::RowIndex };
                self.cells(cells)?.into_iter().for_each(|it| self.set.add(variant, vec![it], None));
            }
            (b"Pair" | b"PairX" | b"Binary" | b"BinaryX", [key, items @ ..]) => {
                self.table(&allowed_by(key, name[0] == b'B', size)?, name.ends_with(b"X"), items)?;
            }
            (b"LittleKiller", [sum, start]) => {
                let start = spelling::cell(start, size)?;
                let (row, column) = (start.row(size), start.column(size));
                let cells =
                    self.set.ray((row as isize, column as isize), slant(row, column, size)?)?;
                self.set.add(Variant::LittleKiller, cells, Some(number(sum)?));
            }
            (b"Sandwich", [sum, line]) => self.outside(Variant::Sandwich, line, &[sum])?,
            (b"FullRankTies", [b"only-unclued"]) => {}
            (b"FullRankTies", [b"none"]) => self.set.flag(Variant::NoRankTies),
            (b"FullRankTies", [b"any"]) => self.set.flag(Variant::RankTies),
            (b"FullRankTies", _) => return None,
            _ => match Variant::ALL.iter().find(|it| it.rule().iss.as_bytes() == name) {
                Some(&variant) => self.regular(variant, arguments)?,
                None if UNLISTED.split(' ').any(|it| it.as_bytes() == name) => return None,
                None => self.set.lacks(&String::from_utf8_lossy(name)),
            },
        }
        Some(())
    }

    /// A rule that is spelt as its form suggests.
    fn regular(&mut self, variant: Variant, arguments: &[&[u8]]) -> Option<()> {
        let rule = variant.rule();
        match (rule.form, rule.value, arguments) {
            (Form::Flag, _, []) => self.set.flag(variant),
            (Form::Edge, ..) => self.edges(variant, arguments, None)?,
            (Form::Side, _, [line, values @ ..]) => self.outside(variant, line, values)?,
            (Form::Line | Form::Area, Value::None, _) => {
                self.set.add(variant, self.cells(arguments)?, None)
            }
            (Form::Line | Form::Area, _, [value, cells @ ..]) => {
                self.set.add(variant, self.cells(cells)?, Some(number(value)?));
            }
            _ => return None,
        }
        Some(())
    }

    /// `R1C1_5`, or with several digits those that the cell may hold.
    fn given(&mut self, given: &[u8]) -> Option<()> {
        let (size, mut parts) = (self.set.size, given.split(|&it| it == b'_'));
        let cell = spelling::cell(parts.next()?, size)?;
        let digit = |text| cells::digit(number(text)?.try_into().ok()?, size);
        let digits: DigitSet = parts.map(digit).collect::<Option<_>>()?;
        let (odd, puzzle) =
            (DigitSet::from_bits(0x5555) & DigitSet::all(size), &mut self.set.puzzle);
        match digits.single() {
            Some(digit) if puzzle.givens.get(cell).is_none_or(|it| it == digit) => {
                puzzle.givens.set(cell, Some(digit));
            }
            _ if digits == odd => self.set.add(Variant::Odd, vec![cell], None),
            _ if digits == DigitSet::all(size) - odd => {
                self.set.add(Variant::Even, vec![cell], None)
            }
            _ => {
                let allowed = cells::candidates(puzzle, cell);
                *allowed = *allowed & digits;
            }
        }
        Some(())
    }

    /// Each cell, with each later one that shares a side with it.
    fn edges(&mut self, variant: Variant, names: &[&[u8]], value: Option<i32>) -> Option<()> {
        let (cells, size) = (self.cells(names)?, self.set.size);
        (cells.len() <= size * size).then_some(())?;
        let mut has_edge = false;
        for (at, &a) in cells.iter().enumerate() {
            for &b in &cells[at + 1..] {
                let apart = a.index().abs_diff(b.index());
                if apart == size || apart == 1 && a.row(size) == b.row(size) {
                    self.set.add(variant, vec![a, b], value);
                    has_edge = true;
                }
            }
        }
        has_edge.then_some(())
    }

    /// `R3` or `C3`, and the clue at either end.
    fn outside(&mut self, variant: Variant, line: &[u8], values: &[&[u8]]) -> Option<()> {
        let (&[way, at], ..=2) = (line, values.len()) else { return None };
        let at = index(at, self.set.size)? as isize;
        for (value, end) in
            values.iter().zip([-1, self.set.size as isize]).filter(|it| !it.0.is_empty())
        {
            let spot = match way {
                b'R' | b'r' => (at, end),
                b'C' | b'c' => (end, at),
                _ => return None,
            };
            self.set.add(variant, self.set.side(spot)?, Some(number(value)?));
        }
        Some(())
    }

    /// Groups of cells, each begun by a `_name` or an empty item.
    fn table(&mut self, allowed: &[[i32; 2]], binds_all: bool, items: &[&[u8]]) -> Option<()> {
        let apart = pairs(self.set.size).filter(|[a, b]| a.abs_diff(*b) > 1);
        let is_nabner = binds_all && apart.eq(allowed.iter().copied());
        let groups = items.split(|it| matches!(it, [] | [b'_', ..]));
        for names in groups.filter(|names| !names.is_empty()) {
            let cells = self.cells(names)?;
            if is_nabner {
                self.set.add(Variant::Nabner, cells, None);
                continue;
            }
            let stated = self.set.puzzle.rules.clues(Variant::PairTable).len();
            let room = MOST_PAIRS.saturating_sub(stated);
            let mut add = |cells| self.set.add_numbers(Variant::PairTable, cells, allowed.concat());
            if binds_all {
                let later = |at: usize| cells[at + 1..].iter().map(move |&it| (at, it));
                (0..cells.len())
                    .flat_map(later)
                    .take(room)
                    .for_each(|(at, it)| add(vec![cells[at], it]));
            } else if cells.len() > 1 && room > 0 {
                add(cells);
            }
        }
        Some(())
    }

    fn windoku(&mut self) -> Option<()> {
        let (size, shape) = (self.set.size, BoxShape::usual(self.set.size)?);
        let starts = |side: u8| (1..size - usize::from(side)).step_by(usize::from(side) + 1);
        for (top, left) in
            starts(shape.rows).flat_map(|top| starts(shape.columns).map(move |it| (top, it)))
        {
            let cell = |(row, column)| Cell::at(top + row, left + column, size);
            self.set.add_cage((0..size).map(|at| cell(shape.locate(0, at))).collect(), 0);
        }
        Some(())
    }

    /// A character a cell. One group may have another size: the cells in no region.
    fn jigsaw(&mut self, layout: &[u8]) -> Option<()> {
        let size = self.set.size;
        (layout.len() == size * size).then_some(())?;
        let firsts = (0..layout.len()).filter(|&at| !layout[..at].contains(&layout[at]));
        let group =
            |at: usize| Cell::all(size).filter(|it| layout[it.index()] == layout[at]).collect();
        let (regions, rest): (_, Vec<Vec<Cell>>) =
            firsts.map(group).partition(|it: &Vec<_>| it.len() == size);
        self.jigsaws.push(regions);
        (rest.len() <= 1).then_some(())
    }

    fn finish(self) -> Record {
        let Reader { mut set, mut jigsaws, later } = self;
        let (size, has) = (set.size, |name: &str| later.contains(&name.as_bytes()));
        let has_pieces = !jigsaws.is_empty();
        if has("NoBoxes") || !has_boxes(size) && set.puzzle.rules.regions.is_none() {
            set.replace_boxes(if jigsaws.is_empty() { Vec::new() } else { jigsaws.remove(0) });
        }
        jigsaws.into_iter().flatten().for_each(|cells| set.add_cage(cells, 0));
        let rules = &set.puzzle.rules;
        let is_cut_by_pieces = has_pieces && !rules.clues(Variant::NoBoxes).is_empty();
        if is_cut_by_pieces && !rules.clues(Variant::RegionSum).is_empty() {
            set.lacks("RegionSumLine + Jigsaw");
        }
        if has("AntiConsecutive") {
            set.flag(Variant::Nonconsecutive);
            // Ours spares an edge with a dot, and this one does not.
            let dots =
                [Variant::KropkiWhite, Variant::KropkiBlack].map(|it| set.puzzle.rules.clues(it));
            for Clue { cells, .. } in dots.concat() {
                let apart = pairs(size).filter(|[a, b]| a.abs_diff(*b) != 1);
                set.add_numbers(Variant::PairTable, cells, apart.flatten().collect());
            }
        }
        set.finish()
    }
}

/// The types that are read, though no variant has their name.
const UNLISTED: &str = "AntiKnight AntiKing Diagonal Windoku Jigsaw Cage PairX Binary BinaryX";
