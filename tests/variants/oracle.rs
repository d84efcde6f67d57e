//! The rules read literally, and a naive solver. They share no code with the library.

use crate::DIGITS;
use lowbit_sudoku::{BoxShape, Cage, Cell, Diagonals, Digit, Grid, Progress, Puzzle};
use lowbit_sudoku::{Budget, Search};
use serde::de::DeserializeOwned;
use serde_json::Value;

fn field<T: DeserializeOwned + Default>(object: &Value, key: &str) -> T {
    object.get(key).map_or_else(T::default, |value| T::deserialize(value).unwrap())
}

/// A puzzle in plain numbers.
#[derive(Clone, Debug, Default)]
pub struct Case {
    pub size: usize,
    pub givens: Vec<u8>,
    /// Digits that cells may not take.
    pub banned: Vec<(usize, u8)>,
    pub box_rows: usize,
    pub regions: Option<Vec<u16>>,
    pub extra_regions: Vec<Vec<usize>>,
    pub down: bool,
    pub up: bool,
    pub knight: bool,
    pub king: bool,
    pub cages: Vec<(u16, Vec<usize>)>,
}

impl Case {
    pub fn blank(size: usize, box_rows: usize) -> Case {
        Case { size, box_rows, givens: vec![0; size * size], ..Case::default() }
    }

    /// From a character a cell, whose digits are those of `alphabet`; anything else is a blank.
    pub fn read(text: &str, alphabet: &str) -> Case {
        let size = text.len().isqrt();
        let givens = text.chars().map(|c| alphabet.find(c).map_or(0, |at| at as u8 + 1)).collect();
        Case { givens, ..Case::blank(size, size.isqrt()) }
    }

    /// From the JSON of a puzzle.
    pub fn from_json(puzzle: &Value) -> Case {
        let (case, rules) =
            (Case::read(puzzle["givens"].as_str().unwrap(), DIGITS), &puzzle["rules"]);
        let usual = (1..=case.box_rows).rfind(|&rows| case.size.is_multiple_of(rows)).unwrap();
        let cage = |cage: &Value| (field(cage, "sum"), field(cage, "cells"));
        Case {
            box_rows: rules["box"][0].as_u64().map_or(usual, |rows| rows as usize),
            regions: field(rules, "regions"),
            extra_regions: field(rules, "extraRegions"),
            down: rules["diagonals"] == "both" || rules["diagonals"] == "down",
            up: rules["diagonals"] == "both" || rules["diagonals"] == "up",
            knight: field(rules, "antiKnight"),
            king: field(rules, "antiKing"),
            cages: field::<Vec<Value>>(rules, "cages").iter().map(cage).collect(),
            ..case
        }
    }

    pub fn block(&self, cell: usize) -> u16 {
        let (row, column, rows) = (cell / self.size, cell % self.size, self.box_rows);
        let in_box = || (row / rows * rows + column / (self.size / rows)) as u16;
        self.regions.as_ref().map_or_else(in_box, |regions| regions[cell])
    }

    fn must_differ(&self, a: usize, b: usize) -> bool {
        let size = self.size;
        let [(row_a, column_a), (row_b, column_b)] = [a, b].map(|cell| (cell / size, cell % size));
        let area = row_a.abs_diff(row_b) * column_a.abs_diff(column_b);
        let holds_both = |cells: &Vec<usize>| cells.contains(&a) && cells.contains(&b);
        area == 0
            || self.block(a) == self.block(b)
            || self.king && area == 1
            || self.knight && area == 2
            || self.down && row_a == column_a && row_b == column_b
            || self.up && row_a + column_a == size - 1 && row_b + column_b == size - 1
            || self.extra_regions.iter().any(holds_both)
            || self.cages.iter().any(|(_, cells)| holds_both(cells))
    }

    /// Whether the last of `digits`, which fill the first cells, breaks no rule.
    fn last_fits(&self, digits: &[u8]) -> bool {
        let (cell, digit) = (digits.len() - 1, digits[digits.len() - 1]);
        let adds_up = |(sum, cells): &(u16, Vec<usize>)| {
            cells.iter().max() != Some(&cell)
                || cells.iter().map(|&at| u16::from(digits[at])).sum::<u16>() == *sum
        };
        let clashes = |other: usize| {
            other != cell
                && *digits.get(other).unwrap_or(&self.givens[other]) == digit
                && self.must_differ(cell, other)
        };
        (1..=self.size).contains(&digit.into())
            && [0, digit].contains(&self.givens[cell])
            && !self.banned.contains(&(cell, digit))
            && !(0..self.givens.len()).any(clashes)
            && self.cages.iter().all(adds_up)
    }

    pub fn is_solved_by(&self, digits: &[u8]) -> bool {
        digits.len() == self.givens.len()
            && (1..=digits.len()).all(|n| self.last_fits(&digits[..n]))
    }

    /// The solutions in order, and whether `tries` were enough to find them all.
    pub fn solve_naively(&self, tries: usize) -> (Vec<Vec<u8>>, bool) {
        let (mut digits, mut solutions) = (vec![0], Vec::new());
        for _ in 0..tries {
            let Some(last) = digits.last_mut() else { return (solutions, true) };
            *last += 1;
            if usize::from(*last) > self.size {
                digits.pop();
            } else if self.last_fits(&digits) {
                if digits.len() == self.givens.len() {
                    solutions.push(digits.clone());
                } else {
                    digits.push(0);
                }
            }
        }
        (solutions, false)
    }

    pub fn puzzle(&self) -> Puzzle {
        let cells = |cells: &Vec<usize>| cells.iter().copied().map(Cell::new).collect();
        let mut puzzle = Puzzle::new(Grid::new(&self.givens).unwrap());
        let allowed = |cell| {
            let digits = (1..=self.size as u8).filter(|&it| !self.banned.contains(&(cell, it)));
            digits.filter_map(Digit::new).collect()
        };
        // Candidates also keep a classic 9×9 from the fast engines.
        puzzle.candidates = Some((0..self.givens.len()).map(allowed).collect());
        let rules = &mut puzzle.rules;
        rules.box_shape = (self.regions.is_none() && self.box_rows > 0).then(|| BoxShape {
            rows: self.box_rows as u8,
            columns: (self.size / self.box_rows) as u8,
        });
        rules.regions = self.regions.clone();
        rules.extra_regions = self.extra_regions.iter().map(cells).collect();
        rules.diagonals = match (self.down, self.up) {
            (true, true) => Some(Diagonals::Both),
            (true, false) => Some(Diagonals::Down),
            (false, true) => Some(Diagonals::Up),
            (false, false) => None,
        };
        (rules.anti_knight, rules.anti_king) = (self.knight, self.king);
        rules.cages =
            self.cages.iter().map(|(sum, it)| Cage { sum: *sum, cells: cells(it) }).collect();
        puzzle
    }

    /// The library's first `limit` solutions, each checked, found in slices of `slice` nodes.
    pub fn solve_in_slices(&self, limit: usize, slice: u64) -> Vec<Vec<u8>> {
        let (mut search, mut solutions) = (Search::new(&self.puzzle()).unwrap(), Vec::new());
        while solutions.len() < limit {
            match search.advance(&mut Budget::new(slice)) {
                Progress::Solution(grid) => {
                    assert!(self.is_solved_by(grid.values()), "{grid} does not solve {self:?}");
                    solutions.push(grid.values().to_vec());
                }
                Progress::Done => break,
                Progress::Paused => {}
            }
        }
        solutions
    }

    pub fn solve(&self, limit: usize) -> Vec<Vec<u8>> {
        self.solve_in_slices(limit, u64::MAX)
    }
}
