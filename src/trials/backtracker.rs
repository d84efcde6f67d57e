//! A plain solver that knows only the rules' own checks, and shares no code with the engines.

use crate::grid::{Cell, Digit};
use crate::puzzle::Puzzle;
use crate::rules::trial::{Check, cells_where};
use std::collections::BTreeSet;

pub(super) type Solutions = BTreeSet<Vec<u8>>;

/// The checks of some rules. It serves any givens.
pub(super) struct Backtracker {
    size: usize,
    checks: Vec<Check>,
    /// Per cell, the checks that it is in.
    holders: Vec<Vec<usize>>,
}

/// A search under way.
struct Walk {
    found: Solutions,
    limit: usize,
    steps_left: usize,
}

impl Backtracker {
    pub fn of(puzzle: &Puzzle) -> Backtracker {
        let size = puzzle.size();
        let mut checks = puzzle.rules.checks(size);
        for at in 0..size {
            checks.push(Check::Differ(cells_where(size, |row, _| row == at)));
            checks.push(Check::Differ(cells_where(size, |_, column| column == at)));
        }
        Backtracker::new(size, size * size, checks)
    }

    pub fn new(size: usize, cells: usize, checks: Vec<Check>) -> Backtracker {
        let mut holders = vec![Vec::new(); cells];
        for (number, check) in checks.iter().enumerate() {
            let (Check::Differ(cells) | Check::Block(cells) | Check::Passes(cells, _)) = check;
            cells.iter().for_each(|cell| holders[cell.index()].push(number));
        }
        Backtracker { size, checks, holders }
    }

    /// Per cell, bit d for each digit d that the puzzle starts with there.
    pub fn options(&self, puzzle: &Puzzle) -> Vec<u32> {
        let options = |(at, &given): (usize, &u8)| {
            let is_listed = |digit| {
                puzzle
                    .candidates
                    .as_ref()
                    .is_none_or(|it| it[at].contains(Digit::new(digit).unwrap()))
            };
            let digits = (1..=self.size as u8).filter(|&it| given == 0 || given == it);
            digits.filter(|&digit| is_listed(digit)).map(|digit| 1 << digit).sum()
        };
        puzzle.givens.values().iter().enumerate().map(options).collect()
    }

    /// Whether `digits` fill the grid, each from its cell's `options`, and pass every check.
    pub fn accepts(&self, options: &[u32], digits: &[u8]) -> bool {
        let of = |cells: &[Cell]| cells.iter().map(|it| digits[it.index()]).collect::<Vec<u8>>();
        let passes = |check: &Check| match check {
            Check::Passes(cells, test) => test(&of(cells)),
            Check::Differ(cells) | Check::Block(cells) => {
                let seen = cells.iter().fold(0u32, |seen, it| seen | 1 << digits[it.index()]);
                seen.count_ones() as usize == cells.len()
            }
        };
        digits.len() == options.len()
            && options.iter().zip(digits).all(|(options, digit)| options >> digit & 1 == 1)
            && self.checks.iter().all(passes)
    }

    /// All solutions, or the first `limit`. `None` if that takes more than `steps` placements.
    pub fn solve(&self, options: &[u32], limit: usize, steps: usize) -> Option<Solutions> {
        let mut walk = Walk { found: Solutions::new(), limit, steps_left: steps };
        self.descend(&mut vec![0; options.len()], options, &mut walk)?;
        Some(walk.found)
    }

    fn descend(&self, digits: &mut [u8], options: &[u32], walk: &mut Walk) -> Option<()> {
        let open = (0..digits.len()).filter(|&at| digits[at] == 0 && !self.holders[at].is_empty());
        let Some(cell) = open.min_by_key(|&at| options[at].count_ones()) else {
            walk.found.insert(digits.to_vec());
            return Some(());
        };
        for digit in (1..=self.size as u8).filter(|digit| options[cell] >> digit & 1 == 1) {
            if walk.found.len() == walk.limit {
                break;
            }
            walk.steps_left = walk.steps_left.checked_sub(1)?;
            digits[cell] = digit;
            if let Some(options) = self.look_ahead(digits, cell, options.to_vec()) {
                self.descend(digits, &options, walk)?;
            }
        }
        digits[cell] = 0;
        Some(())
    }

    /// Drops the options that fail a check of the cell just filled. `None` if that cell does.
    fn look_ahead(&self, digits: &[u8], cell: usize, mut options: Vec<u32>) -> Option<Vec<u32>> {
        for check in self.holders[cell].iter().map(|&number| &self.checks[number]) {
            match check {
                Check::Differ(cells) | Check::Block(cells) => {
                    cells.iter().for_each(|other| options[other.index()] &= !(1 << digits[cell]));
                }
                Check::Passes(cells, test) => {
                    let mut row: Vec<u8> = cells.iter().map(|it| digits[it.index()]).collect();
                    test(&row).then_some(())?;
                    for (at, other) in
                        cells.iter().enumerate().filter(|it| digits[it.1.index()] == 0)
                    {
                        for digit in 1..=self.size as u8 {
                            row[at] = digit;
                            options[other.index()] &= !(u32::from(!test(&row)) << digit);
                        }
                        row[at] = 0;
                    }
                }
            }
        }
        Some(options)
    }
}
