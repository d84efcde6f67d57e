//! What the formats of variant setters share: a puzzle while its clues are added.

use super::fault::{Place, named};
use super::records::Record;
use crate::error::Error;
use crate::grid::{BoardShape, BoxShape, Cell, Digit, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::rules::form::ray;
use crate::rules::{Cage, Clue, Diagonals, Form, Rules, Value, Variant};
use crate::words::{Phrase, excerpt};

/// Rows down and columns to the right. As a place, from 0, it may lie outside the grid.
pub type Spot = (isize, isize);

/// Of one rule. Past this, senseless clues are not sought out, and solving reports the first.
const MOST_EXAMINED: usize = 300;

pub struct Setting {
    pub puzzle: Puzzle,
    pub size: usize,
    /// The names of what no rule stands for.
    pub lacking: Vec<Phrase>,
}

impl Setting {
    pub fn new(puzzle: Puzzle) -> Setting {
        Setting { size: puzzle.size(), puzzle, lacking: Vec::new() }
    }

    pub fn lacks(&mut self, name: &str) {
        let name = (self.lacking.len() < 20).then(|| named(name));
        self.lacking.extend(name.filter(|name| !self.lacking.contains(name)));
    }

    /// Notes a kind of drawing that no rule stands for.
    pub fn leave_out(&mut self, kind: &str) {
        if !self.puzzle.drawings.iter().any(|it| it == kind) {
            self.puzzle.drawings.push(kind.into());
        }
    }

    pub fn flag(&mut self, variant: Variant) {
        self.puzzle.rules.add(variant, Clue::default());
    }

    /// A line too short to ask anything, such as a stray click leaves, is dropped.
    pub fn add(&mut self, variant: Variant, cells: Vec<Cell>, mut value: Option<i32>) {
        let rule = variant.rule();
        if let Value::Usually(usual) = rule.value {
            value = value.filter(|&value| value != usual(self.size));
        }
        let is_idle = match variant {
            Variant::Between => cells.len() < 3,
            Variant::SumLine | Variant::CountDistinct | Variant::ValueIndexing => false,
            _ => (rule.form == Form::Line || variant == Variant::CageNoSum) && cells.len() < 2,
        };
        if !is_idle {
            self.puzzle.rules.add(variant, Clue { cells, value, ..Clue::default() });
        }
    }

    pub fn add_numbers(&mut self, variant: Variant, cells: Vec<Cell>, numbers: Vec<i32>) {
        self.puzzle.rules.add(variant, Clue { cells, numbers, ..Clue::default() });
    }

    pub fn add_groups(&mut self, variant: Variant, groups: Vec<Vec<Cell>>) {
        self.puzzle.rules.add(variant, Clue { groups, ..Clue::default() });
    }

    /// Cells that differ, with their total if that is above 0.
    pub fn add_cage(&mut self, cells: Vec<Cell>, sum: u16) {
        match sum {
            1.. => self.puzzle.rules.cages.push(Cage { sum, cells }),
            0 if cells.len() == self.size => self.puzzle.rules.extra_regions.push(cells),
            0 => self.add(Variant::CageNoSum, cells, None),
        }
    }

    /// An arrow from a circle, or from a pill of several cells.
    pub fn add_arrow(&mut self, mut bulb: Vec<Cell>, shaft: Vec<Cell>) {
        bulb.sort_unstable();
        match bulb.len() {
            _ if shaft.is_empty() => {}
            1 => self.add(Variant::Arrow, [bulb, shaft].concat(), None),
            _ => self.add_groups(Variant::PillArrow, vec![bulb, shaft]),
        }
    }

    /// A dot, with the difference or the ratio that is written on it.
    pub fn add_dot(&mut self, is_black: bool, cells: Vec<Cell>, value: Option<i32>) {
        match (is_black, value) {
            (false, None | Some(1)) => self.add(Variant::KropkiWhite, cells, None),
            (true, None | Some(2)) => self.add(Variant::KropkiBlack, cells, None),
            (false, _) => self.add(Variant::Difference, cells, value),
            (true, _) => self.add(Variant::Ratio, cells, value),
        }
    }

    /// What edges without a dot may not be.
    pub fn add_negatives(&mut self, consecutive: bool, ratio: bool) {
        match (consecutive, ratio) {
            (true, true) if !self.puzzle.rules.clues(Variant::Ratio).is_empty() => {
                self.flag(Variant::Nonconsecutive);
                self.flag(Variant::NegativeRatio);
            }
            (true, true) => self.flag(Variant::NegativeKropki),
            (true, false) => self.flag(Variant::Nonconsecutive),
            (false, true) => self.flag(Variant::NegativeRatio),
            (false, false) => {}
        }
    }

    pub fn add_diagonal(&mut self, added: Diagonals) {
        let which = &mut self.puzzle.rules.diagonals;
        *which = Some(if which.is_none_or(|it| it == added) { added } else { Diagonals::Both });
    }

    /// Puts these groups, which need not cover the grid, in place of the boxes.
    pub fn replace_boxes(&mut self, groups: Vec<Vec<Cell>>) {
        let size = self.size;
        let mut map = vec![u16::MAX; size * size];
        for (number, cells) in (0..).zip(&groups) {
            cells.iter().for_each(|cell| map[cell.index()] = number);
        }
        let is_whole = groups.len() == size && groups.iter().all(|it| it.len() == size);
        if is_whole && !map.contains(&u16::MAX) {
            self.puzzle.rules.regions = Some(map).filter(|map| !super::regions::are_boxes(map));
        } else {
            self.flag(Variant::NoBoxes);
            groups.into_iter().for_each(|cells| self.add_cage(cells, 0));
        }
    }

    pub fn cell(&self, (row, column): Spot) -> Option<Cell> {
        let inside = |at: isize| usize::try_from(at).ok().filter(|&at| at < self.size);
        Some(Cell::at(inside(row)?, inside(column)?, self.size))
    }

    /// The cells from `first` to the edge.
    pub fn ray(&self, first: Spot, (down, right): Spot) -> Option<Vec<Cell>> {
        Some(ray(&BoardShape::square(self.size), self.cell(first)?, down, right))
    }

    /// The row or column that a clue at this place outside the grid looks along.
    pub fn side(&self, spot @ (row, column): Spot) -> Option<Vec<Cell>> {
        let inward = |at: isize| isize::from(at < 0) - isize::from(at >= self.size as isize);
        let way = Some((inward(row), inward(column))).filter(|it| (it.0 == 0) != (it.1 == 0))?;
        self.ray((spot.0 + way.0, spot.1 + way.1), way)
    }

    /// Whether the setter's own `solution` breaks the rules, if it is a full grid.
    pub fn is_refuted_by(&self, solution: &[u8]) -> bool {
        let is_full = solution.len() == self.size.pow(2) && !solution.contains(&0);
        let Some(grid) = is_full.then(|| Grid::new(solution).ok()).flatten() else { return false };
        let Ok(layout) = self.puzzle.layout() else { return false };
        let digit = |cell: &Cell| grid.get(*cell).map_or(DigitSet::EMPTY, DigitSet::only);
        let differ = |cells: &[Cell]| {
            cells.iter().filter_map(|&it| grid.get(it)).collect::<DigitSet>().len() == self.size
        };
        let allowed = self.puzzle.allowed();
        !(grid.filled().all(|(cell, digit): (_, Digit)| allowed[cell.index()].contains(digit))
            && layout.units.iter().all(|unit| differ(&unit.cells))
            && layout
                .constraints
                .iter()
                .all(|it| it.narrow(&mut Vec::from_iter(it.cells.iter().map(digit)))))
    }

    /// The puzzle, unless it has a rule that the solver lacks.
    pub fn finish(mut self) -> Record {
        let has_words = self.puzzle.prose.is_some() || !self.puzzle.drawings.is_empty();
        if has_words && self.lacking.is_empty() && !self.puzzle.unenforced().is_empty() {
            self.drop_senseless_clues();
        }
        Place::default().unless_lacking(self.puzzle, self.lacking)
    }

    /// Under rules in words a cage may well hold 100, and the puzzle must still open.
    fn drop_senseless_clues(&mut self) {
        let (size, all) = (self.size, self.puzzle.rules.clone());
        if all.stated().iter().any(|it| it.1 > MOST_EXAMINED) || all.layout(size).is_ok() {
            return;
        }
        let bare = Rules { regions: all.regions.clone(), ..Rules::default() };
        self.puzzle.rules = Rules { cages: Vec::new(), clues: Default::default(), ..all.clone() };
        for (variant, clues) in all.variants() {
            for clue in clues {
                let mut alone = bare.clone();
                alone.add(variant, clue.clone());
                match alone.layout(size) {
                    Ok(_) => self.puzzle.rules.add(variant, clue.clone()),
                    Err(_) => self.leave_out(variant.key()),
                }
            }
        }
        for cage in all.cages {
            match (Rules { cages: vec![cage.clone()], ..bare.clone() }).layout(size) {
                Ok(_) => self.puzzle.rules.cages.push(cage),
                Err(_) => self.leave_out("cage"),
            }
        }
    }
}

/// Each cell's region from 0, where that is not its usual box.
pub fn unusual_regions(rules: &Rules, size: usize) -> Option<Vec<usize>> {
    if let Some(labels) = &rules.regions {
        let first = |label| labels.iter().position(|it| it == label);
        let number = |label| {
            (0..first(label).unwrap_or(0)).filter(|&at| first(&labels[at]) == Some(at)).count()
        };
        return Some(labels.iter().map(number).collect());
    }
    let shape = rules.box_shape.filter(|&shape| Some(shape) != BoxShape::usual(size))?;
    rules
        .clues(Variant::NoBoxes)
        .is_empty()
        .then(|| Cell::all(size).map(|it| shape.box_of(it)).collect())
}

pub fn each_once(cells: &[Cell]) -> Vec<Cell> {
    (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at])).map(|at| cells[at]).collect()
}

/// What a format of one grid with up to `largest` digits lacks, apart from rules.
pub fn beyond_rules(puzzle: &Puzzle, largest: usize, keeps_prose: bool) -> Vec<Phrase> {
    let has_open_words = !keeps_prose && puzzle.unenforced().len() > puzzle.drawings.len();
    let drawn =
        puzzle.drawings.iter().take(8).map(|it| phrase!("unenforced-drawing", kind = excerpt(it)));
    let others = [
        (puzzle.overlaps(), phrase!("write-overlapping")),
        (puzzle.size() > largest, phrase!("write-size", size = puzzle.size())),
        (has_open_words, phrase!("write-words")),
    ];
    others.into_iter().filter(|it| it.0).map(|it| it.1).chain(drawn).collect()
}

/// Refuses to write a puzzle for `target`, which has no way to state these.
pub fn refuse_to_write(target: &str, mut names: Vec<Phrase>) -> Result<(), Error> {
    names.dedup();
    match names.is_empty() {
        true => Ok(()),
        false => Err(Place::default().unsupported(phrase!("write-target-lacks", target, names))),
    }
}
