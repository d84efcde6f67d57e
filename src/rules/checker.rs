//! A clue read literally. It shares nothing with the constraints or the engines: it is their oracle.

use super::clue::Clue;
use super::trial::Check;
use crate::grid::Cell;
use std::rc::Rc;

pub(crate) struct Checker {
    holds: fn(&Seen) -> bool,
    /// The lists of cells that are tested one by one. By default, the clue's cells.
    scopes: fn(&Clue, &Scene) -> Vec<Vec<Cell>>,
    /// Whether it means the same in a mirror.
    pub turns: bool,
}

/// What is round a clue.
pub(crate) struct Scene {
    pub size: usize,
    /// The boxes or regions.
    pub blocks: Vec<Vec<Cell>>,
    /// The rows and columns of a box, as it is stated.
    pub shape: (usize, usize),
    pub stated: Vec<(&'static str, Vec<Clue>)>,
}

/// The digits in a scope.
pub(super) struct Seen<'a> {
    pub digits: &'a [i32],
    pub cells: &'a [Cell],
    pub value: i32,
    pub size: i32,
    pub clue: &'a Clue,
    pub scene: &'a Scene,
}

impl Checker {
    pub(super) const fn of(holds: fn(&Seen) -> bool) -> Checker {
        Checker { holds, scopes: |clue, _| vec![clue.all_cells().collect()], turns: true }
    }

    /// It tests each cell of a line with the next, and so on, in windows of `N` or the whole line.
    pub(super) const fn in_windows<const N: usize>(self) -> Checker {
        self.over(|clue, _| clue.cells.windows(N.min(clue.cells.len())).map(Vec::from).collect())
    }

    pub(super) const fn over(self, scopes: fn(&Clue, &Scene) -> Vec<Vec<Cell>>) -> Checker {
        Checker { scopes, ..self }
    }

    pub(super) const fn upright(self) -> Checker {
        Checker { turns: false, ..self }
    }

    pub(super) fn checks(&self, clue: Clue, scene: &Rc<Scene>) -> Vec<Check> {
        let (holds, clue) = (self.holds, Rc::new(clue));
        let check = |cells: Vec<Cell>| {
            let (clue, scene, own) = (Rc::clone(&clue), Rc::clone(scene), cells.clone());
            let test = move |digits: &[u8]| {
                let (value, size) = (clue.value.unwrap_or(0), scene.size as i32);
                digits.contains(&0) || {
                    let digits = &Vec::from_iter(digits.iter().map(|&it| i32::from(it)));
                    holds(&Seen { digits, cells: &own, value, size, clue: &clue, scene: &scene })
                }
            };
            Check::Passes(cells, Box::new(test))
        };
        (self.scopes)(&clue, scene).into_iter().map(check).collect()
    }
}

impl Seen<'_> {
    /// The digits of each group.
    pub fn groups(&self) -> Vec<Vec<i32>> {
        let mut digits = self.digits.iter().copied();
        self.clue.groups.iter().map(|it| digits.by_ref().take(it.len()).collect()).collect()
    }

    /// The digits, with a cell that stands twice taken once.
    pub fn once(&self) -> Vec<i32> {
        let firsts =
            (0..self.cells.len()).filter(|&at| !self.cells[..at].contains(&self.cells[at]));
        firsts.map(|at| self.digits[at]).collect()
    }

    pub fn count(&self, digit: i32) -> usize {
        self.digits.iter().filter(|&&it| it == digit).count()
    }

    pub fn gap(&self) -> i32 {
        (self.digits[0] - self.digits[1]).abs()
    }

    /// Whether one of the first two digits is so many times the other.
    pub fn has_ratio(&self, ratio: i32) -> bool {
        self.digits[0] * ratio == self.digits[1] || self.digits[1] * ratio == self.digits[0]
    }

    /// The total between the lowest digit and the highest.
    pub fn filling(&self) -> i32 {
        let place = |end: Option<&i32>| self.digits.iter().position(|it| Some(it) == end).unwrap();
        let (low, high) = (place(self.digits.iter().min()), place(self.digits.iter().max()));
        total(&self.digits[low.min(high) + 1..low.max(high)])
    }

    /// Whether the marked cell points at the digit that is its own place.
    pub fn is_indexed(&self) -> bool {
        let place = self.cells.iter().position(|&cell| cell == self.clue.cells[0]).unwrap();
        self.digits[self.digits[place] as usize - 1] == place as i32 + 1
    }

    /// Low, middle or high.
    pub fn thirds(&self) -> Vec<i32> {
        let outer = [0, 0, 0, 0, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8];
        let outer = outer[self.size as usize];
        let class = |&it: &i32| {
            if it <= outer {
                0
            } else if self.size - it < outer {
                2
            } else {
                1
            }
        };
        self.digits.iter().map(class).collect()
    }
}

impl Scene {
    pub fn place(&self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.size, cell.index() % self.size)
    }

    pub fn cells(&self, belongs: impl Fn(usize, usize) -> bool) -> Vec<Cell> {
        super::trial::cells_where(self.size, belongs)
    }

    /// In steps from side to side.
    pub fn distance(&self, a: Cell, b: Cell) -> usize {
        let (a, b) = (self.place(a), self.place(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }

    pub fn pairs(&self, belong: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
        let all = self.cells(|_, _| true);
        let pairs = all.iter().flat_map(|&a| all[..a.index()].iter().map(move |&b| (a, b)));
        pairs.filter(|it| belong(it.0, it.1)).map(|it| vec![it.0, it.1]).collect()
    }

    pub fn clues(&self, keys: &[&str]) -> Vec<&Clue> {
        self.stated.iter().filter(|it| keys.contains(&it.0)).flat_map(|it| &it.1).collect()
    }

    /// Side neighbours, unless a clue of these rules has both.
    pub fn edges_without(&self, keys: &[&str]) -> Vec<Vec<Cell>> {
        let clues = self.clues(keys);
        let is_marked =
            |a, b| clues.iter().any(|it| it.cells.contains(&a) && it.cells.contains(&b));
        self.pairs(|a, b| self.distance(a, b) == 1 && !is_marked(a, b))
    }

    /// `cell` with each side neighbour that has no mark of this rule.
    pub fn sides_without(&self, cell: Cell, key: &str) -> Vec<Vec<Cell>> {
        let mut others = self.cells(|_, _| true);
        others.retain(|&it| self.distance(cell, it) == 1);
        others.retain(|&it| self.clues(&[key]).iter().all(|clue| clue.cells != [it]));
        others.into_iter().map(|other| vec![cell, other]).collect()
    }

    pub fn squares(&self) -> Vec<Vec<Cell>> {
        let corners = self.cells(|row, column| row > 0 && column > 0).into_iter();
        corners
            .map(|it| {
                [self.size + 1, self.size, 1, 0].map(|back| Cell::new(it.index() - back)).into()
            })
            .collect()
    }

    /// Every row and column, both ways.
    pub fn lines(&self) -> Vec<Vec<Cell>> {
        let both = |at| [self.cells(|row, _| row == at), self.cells(|_, column| column == at)];
        let lines = (0..self.size).flat_map(both);
        lines.flat_map(|line| [line.iter().rev().copied().collect(), line]).collect()
    }
}

pub(super) fn total(digits: &[i32]) -> i32 {
    digits.iter().sum()
}

pub(super) fn differ(digits: &[i32]) -> bool {
    (1..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}
