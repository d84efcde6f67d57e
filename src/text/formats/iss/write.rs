//! From a puzzle to a string of constraints.

use super::spelling::{self, LARGEST, character, key, slant};
use crate::constraint::{Kind, Layout};
use crate::error::Error;
use crate::grid::{BoxShape, Cell, DigitSet};
use crate::puzzle::Puzzle;
use crate::rules::{Clue, Diagonals, Form, Variant};
use crate::text::format::Context;
use crate::text::setting::{beyond_rules, each_once, refuse_to_write, unusual_regions};

/// The greatest total of a sum line there.
const LONGEST_RUN: i32 = 30;

pub fn write(puzzle: &Puzzle, _: Context) -> Result<String, Error> {
    let (size, rules, layout) = (puzzle.size(), &puzzle.rules, puzzle.layout()?);
    let mut lacking = beyond_rules(puzzle, LARGEST, false);
    refuse_to_write("ISS", lacking.clone())?;
    let mut writer = Writer { puzzle, size, text: String::new(), allowed: puzzle.allowed() };
    writer.fields();
    for (variant, clues) in rules.variants() {
        let start = writer.text.len();
        if clues.iter().try_for_each(|clue| writer.clue(variant, clue)).is_none() {
            writer.text.truncate(start);
            if writer.constraints(variant, &layout).is_none() {
                lacking.push((variant.rule().wording.name)());
            }
        }
    }
    refuse_to_write("ISS", lacking)?;
    let given = |(cell, digits): (Cell, &DigitSet)| {
        let list = || digits.iter().map(|digit| format!("_{}", digit.get())).collect::<String>();
        (*digits != DigitSet::all(size))
            .then(|| format!("~{}{}", spelling::name(cell, size), list()))
    };
    let givens: String = Cell::all(size).zip(&writer.allowed).filter_map(given).collect();
    Ok(match (&*writer.text, &*givens) {
        ("", "") => ".Shape~9x9".into(),
        (_, "") => writer.text,
        (text, givens) => format!("{text}.{givens}"),
    })
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    size: usize,
    text: String,
    allowed: Vec<DigitSet>,
}

fn joined(numbers: &[i32], between: &str) -> String {
    Vec::from_iter(numbers.iter().map(i32::to_string)).join(between)
}

impl Writer<'_> {
    fn put(&mut self, head: &str, cells: &[Cell]) {
        self.text += ".";
        self.text += head;
        self.put_cells(cells);
    }

    fn put_cells(&mut self, cells: &[Cell]) {
        self.text.extend(cells.iter().map(|&cell| format!("~{}", spelling::name(cell, self.size))));
    }

    /// The shape, and the rules that have a field.
    fn fields(&mut self) {
        let (size, rules) = (self.size, &self.puzzle.rules);
        if size != 9 {
            self.put(&format!("Shape~{size}x{size}"), &[]);
        }
        if let Some(regions) = unusual_regions(rules, size) {
            let map = regions.iter().filter_map(|&it| char::from_digit(it as u32, 36));
            self.put(&format!("NoBoxes.Jigsaw~{}", String::from_iter(map)), &[]);
        }
        for (is_stated, head) in [
            (rules.anti_knight, "AntiKnight"),
            (rules.anti_king, "AntiKing"),
            (matches!(rules.diagonals, Some(Diagonals::Up | Diagonals::Both)), "Diagonal~1"),
            (matches!(rules.diagonals, Some(Diagonals::Down | Diagonals::Both)), "Diagonal~-1"),
        ] {
            is_stated.then(|| self.put(head, &[]));
        }
        rules.extra_regions.iter().for_each(|cells| self.put("AllDifferent", cells));
        rules.cages.iter().for_each(|cage| self.put(&format!("Cage~{}", cage.sum), &cage.cells));
    }

    /// `None` where ISS has no type that means the same.
    fn clue(&mut self, variant: Variant, clue: &Clue) -> Option<()> {
        let (rule, size, rules) = (variant.rule(), self.size, &self.puzzle.rules);
        let Clue { cells, value, numbers, groups } = &*rule.completed(clue, size);
        let has = |variants: &[Variant]| variants.iter().any(|&it| !rules.clues(it).is_empty());
        let (name, number) = (rule.iss, value.unwrap_or_default());
        let has_numbered_dots = has(&[Variant::Difference, Variant::Ratio]);
        match variant {
            Variant::NoBoxes if rules.regions.is_some() => {}
            Variant::RankTies => self.put("FullRankTies~any", &[]),
            Variant::NoRankTies => self.put("FullRankTies~none", &[]),
            Variant::Nonconsecutive if has(&[Variant::KropkiWhite, Variant::KropkiBlack]) => {
                return None;
            }
            Variant::Nonconsecutive | Variant::NegativeKropki if has_numbered_dots => return None,
            Variant::Entropic
            | Variant::GlobalEntropy
            | Variant::GlobalMod
            | Variant::DutchFlatmates
                if size != 9 =>
            {
                return None;
            }
            Variant::DisjointGroups
                if rules.box_shape.is_some_and(|it| Some(it) != BoxShape::usual(size)) =>
            {
                rules
                    .box_shape?
                    .disjoint_groups()
                    .iter()
                    .for_each(|it| self.put("AllDifferent", it));
            }
            Variant::CageNoSum => self.put("Cage~0", cells),
            Variant::Xv => self.put(if number == 10 { "X" } else { "V" }, cells),
            Variant::CountDistinct => {
                self.put(name, &[&cells[..1], &each_once(&cells[1..])].concat())
            }
            Variant::Renban => self.put(name, &each_once(cells)),
            Variant::Nabner => {
                let key = key(size, |[a, b]| a.abs_diff(b) > 1);
                self.put(&format!("PairX~{key}~_Nabner"), &each_once(cells));
            }
            Variant::PillArrow => self.pill_arrow(groups[0].clone(), &groups[1])?,
            Variant::Between if cells.len() < 3 => {}
            Variant::SumLine if number > LONGEST_RUN => return None,
            Variant::SumLine if cells.len() > 3 && cells.first() == cells.last() => {
                self.put(&format!("{name}~{number}"), &cells[1..]);
                self.text += "~LOOP";
            }
            Variant::Sum if !numbers.is_empty() => {
                self.put(&format!("{name}~{number}_=_{}", joined(numbers, "_")), cells);
            }
            Variant::EqualSum => {
                self.put(name, &groups[0]);
                for group in &groups[1..] {
                    self.text += "~-";
                    self.put_cells(group);
                }
            }
            Variant::SameValues => self.put(&format!("{name}~{}", groups.len()), &groups.concat()),
            Variant::Clone => {
                let copies = |at: usize| each_once(&Vec::from_iter(groups.iter().map(|it| it[at])));
                for cells in (0..groups[0].len()).map(copies).filter(|it| it.len() > 1) {
                    self.put(&format!("{name}~{}", cells.len()), &cells);
                }
            }
            // Of two on one corner, ISS keeps the last.
            Variant::Quadruple if cells.len() == 4 && !self.text.contains(&self.quad(cells)) => {
                self.put(&(self.quad(cells) + &joined(numbers, "~")), &[]);
            }
            Variant::Quadruple => {
                self.put(&format!("ContainAtLeast~{}", joined(numbers, "_")), cells)
            }
            Variant::Contains | Variant::ContainsExactly => {
                self.put(&format!("{name}~{}", joined(numbers, "_")), cells)
            }
            Variant::LookAndSay if numbers.iter().any(|&it| it > 9) => return None,
            Variant::LookAndSay => self.put(&format!("{name}~{}", joined(numbers, "")), cells),
            Variant::ColumnIndex => self.put("Indexing~C", cells),
            Variant::RowIndex => self.put("Indexing~R", cells),
            Variant::LittleKiller => self.little_killer(cells, number),
            Variant::PairTable => return None,
            _ if rule.form == Form::Line && cells.len() < 2 && variant != Variant::SumLine => {}
            _ if name.is_empty() => return None,
            _ if rule.form == Form::Side => self.outside(variant, cells, number),
            _ if value.is_some() => self.put(&format!("{name}~{number}"), cells),
            _ => self.put(name, cells),
        }
        Some(())
    }

    fn quad(&self, cells: &[Cell]) -> String {
        format!("Quad~{}~", spelling::name(*cells.iter().min().unwrap_or(&cells[0]), self.size))
    }

    /// ISS takes only a pill whose every step is to the right, down, or both.
    fn pill_arrow(&mut self, mut pill: Vec<Cell>, shaft: &[Cell]) -> Option<()> {
        let size = self.size;
        pill.sort_unstable();
        let step = |it: &[Cell], line: fn(Cell, usize) -> usize| {
            line(it[1], size).wrapping_sub(line(it[0], size))
        };
        let cells = [&pill, shaft].concat();
        if pill.windows(2).all(|it| step(it, Cell::row) <= 1 && step(it, Cell::column) <= 1) {
            self.put(&format!("PillArrow~{}", pill.len()), &cells);
            return Some(());
        }
        let weights = [&[-100, -10, -1][3 - pill.len()..], &vec![1; shaft.len()]].concat();
        (size <= 9).then(|| self.put(&format!("Sum~0_=_{}", joined(&weights, "_")), &cells))
    }

    /// Each diagonal is known by one of its ends, but for those of one cell.
    fn little_killer(&mut self, cells: &[Cell], sum: i32) {
        let size = self.size;
        let starts = |&(first, last): &(Cell, Cell)| {
            let way =
                |line: fn(Cell, usize) -> usize| line(last, size).cmp(&line(first, size)) as isize;
            slant(first.row(size), first.column(size), size)
                == Some((way(Cell::row), way(Cell::column)))
        };
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        match [(first, last), (last, first)].into_iter().find(starts) {
            Some((start, _)) => self.put(&format!("LittleKiller~{sum}"), &[start]),
            None => self.put(&format!("Sum~{sum}"), cells),
        }
    }

    fn outside(&mut self, variant: Variant, cells: &[Cell], value: i32) {
        let (size, name) = (self.size, variant.rule().iss);
        let line = match cells[0].row(size) == cells[1].row(size) {
            true => format!("R{}", character(cells[0].row(size))),
            false => format!("C{}", character(cells[0].column(size))),
        };
        let head = match variant {
            Variant::Sandwich => format!("{name}~{value}~{line}"),
            _ if cells[0] < cells[1] => format!("{name}~{line}~{value}~"),
            _ => format!("{name}~{line}~~{value}"),
        };
        self.put(&head, &[]);
    }

    /// A rule with no name there, if its constraints are of the kinds that ISS has.
    fn constraints(&mut self, variant: Variant, layout: &Layout) -> Option<()> {
        let mut last_key = None;
        for it in layout.constraints.iter().filter(|it| layout.clues[it.clue].rule == variant.key())
        {
            match &it.kind {
                Kind::Allowed(digits) => it.cells.iter().for_each(|cell| {
                    self.allowed[cell.index()] = self.allowed[cell.index()] & *digits;
                }),
                Kind::Pair(relation) => {
                    let followers = relation.followers();
                    let key =
                        key(self.size, |[a, b]| followers[a as usize - 1] >> (b - 1) & 1 == 1);
                    if last_key.replace(key.clone()).is_some_and(|last| last == key) {
                        self.text += "~";
                    } else {
                        self.put(&format!("Pair~{key}~_{}", variant.key()), &[]);
                    }
                    self.put_cells(&it.cells);
                }
                _ => return None,
            }
        }
        Some(())
    }
}
