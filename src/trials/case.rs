//! Draws a random puzzle from a known full grid.

use super::clues;
use crate::grid::{Digit, DigitSet, Grid};
use crate::probe::seen;
use crate::puzzle::Puzzle;
use crate::rules::trial::{Mirror, Sample};
use crate::rules::{Clue, Form, Rules, Variant};
use crate::solve::{Budget, Progress, Search};

/// So many seeds in a row share a full grid, each with its digits named anew.
const FAMILY: u64 = 12;

pub(crate) struct Case {
    pub puzzle: Puzzle,
    /// It obeys the rules, and unless the case is spoilt it solves the puzzle.
    pub planted: Grid,
    pub is_spoilt: bool,
    /// Whether the engines are to restart, forget and hand over at every chance.
    pub is_hurried: bool,
    pub mirror: Mirror,
    /// The nodes between two pauses.
    pub slice: u64,
}

pub(crate) struct Cases<'a> {
    /// Each size with its weight.
    sizes: &'a [(usize, usize)],
    /// The last family, with its rules and full grid.
    family: Option<(u64, Rules, Grid)>,
}

impl Cases<'_> {
    pub fn new(sizes: &[(usize, usize)]) -> Cases<'_> {
        Cases { sizes, family: None }
    }

    /// A case with a clue of each of these variants, whether or not its grid obeys them.
    pub fn draw_with(&mut self, seed: u64, variants: &[Variant]) -> Case {
        let mut case = self.draw_plain(seed);
        let (size, rules) = (case.planted.size(), &mut case.puzzle.rules);
        let sample = &mut Sample { size, digits: case.planted.values().into(), seed: !seed };
        clues::add(variants, rules, sample);
        for &variant in variants {
            while rules.clues(variant).is_empty() {
                let mut more = rules.clone();
                more.add(variant, clues::random(variant, sample));
                if more.layout(size).is_ok() {
                    (*rules, case.is_spoilt) = (more, true);
                }
            }
        }
        case
    }

    /// Half have clues of up to four variants, and a few a mistyped sum.
    pub fn draw(&mut self, seed: u64) -> Case {
        let mut case = self.draw_plain(seed);
        let size = case.planted.size();
        let sample = &mut Sample { size, digits: case.planted.values().into(), seed: !seed };
        let count = sample.pick(&[0, 0, 0, 0, 1, 2, 3, 4]);
        let mut variants = Vec::from_iter((0..count).map(|_| sample.pick(Variant::ALL)));
        // Their checkers look at every two cells or lines.
        variants
            .retain(|it| size <= 12 || it.rule().form != Form::Flag && *it != Variant::FullRank);
        if count > 0 {
            clues::add(&variants, &mut case.puzzle.rules, sample);
        }
        let rules = &mut case.puzzle.rules;
        if let Some(cage) = rules.cages.first().filter(|_| !case.is_spoilt && sample.one_in(8)) {
            let mistyped = rules.renumbered("cages", 0, cage.sum + 1);
            if mistyped.layout(size).is_ok() {
                (*rules, case.is_spoilt) = (mistyped, true);
            }
        }
        case
    }

    fn draw_plain(&mut self, seed: u64) -> Case {
        let family = self.family.take().filter(|family| family.0 == seed / FAMILY);
        let family = family.unwrap_or_else(|| self.found(seed / FAMILY));
        let (_, rules, grid) = self.family.insert(family);
        let (size, mut rules) = (grid.size(), rules.clone());

        let sample = &mut Sample { size, digits: Vec::new(), seed };
        let mut names: Vec<u8> = (1..=size as u8).collect();
        // Rules over the whole board may tell digits apart.
        (0..size)
            .filter(|_| rules.clues.is_empty())
            .for_each(|at| names.swap(at, sample.below(at + 1)));
        sample.digits = grid.values().iter().map(|&digit| names[usize::from(digit) - 1]).collect();
        // Some stay without clues, for the engines that take no others.
        if !sample.one_in(6) {
            rules.add_samples(sample, false);
        }
        let percent = sample.pick(&[0, 5, 15, 25, 30, 35, 45, 60]) + if size > 12 { 25 } else { 0 };
        let mut givens = sample.digits.clone();
        givens.iter_mut().for_each(|digit| *digit *= u8::from(sample.below(100) < percent));
        let is_spoilt = sample.one_in(4);
        if is_spoilt {
            givens[sample.any_cell().index()] = 1 + sample.below(size) as u8;
        }
        let candidates = sample.one_in(6).then(|| candidates(sample));
        let [flips_rows, flips_columns, transposes] = {
            let way = 1 + sample.below(7);
            [1, 2, 4].map(|bit| way & bit != 0)
        };
        Case {
            puzzle: Puzzle { rules, candidates, ..Puzzle::new(Grid::new(&givens).unwrap()) },
            planted: Grid::new(&sample.digits).unwrap(),
            is_spoilt,
            is_hurried: !sample.one_in(4),
            mirror: Mirror { size, flips_rows, flips_columns, transposes },
            slice: sample.pick(&[1, 3, 50, 1000]),
        }
    }

    /// The engine finds the full grid, and the examination checks it without the engine.
    fn found(&self, family: u64) -> (u64, Rules, Grid) {
        seen::PLANTED.set(None);
        seen::IS_HURRIED.set(false);
        let sample = &mut Sample { size: 0, digits: Vec::new(), seed: !family };
        let mut ticket = sample.below(self.sizes.iter().map(|size| size.1).sum());
        let mut sizes = self.sizes.iter().skip_while(|(_, weight)| {
            ticket.checked_sub(*weight).inspect(|&rest| ticket = rest).is_some()
        });
        sample.size = sizes.next().unwrap().0;
        loop {
            let mut givens = vec![0; sample.size.pow(2)];
            for digit in 1..=sample.size as u8 {
                givens[sample.any_cell().index()] = digit * u8::from(sample.one_in(2));
            }
            let mut puzzle = Puzzle::new(Grid::new(&givens).unwrap());
            puzzle.rules.add_samples(sample, true);
            let flag = sample.pick(Variant::ALL);
            if flag.rule().form == Form::Flag && sample.size <= 9 {
                puzzle.rules.add(flag, Clue::default());
            }
            let budget = &mut Budget::new(20 * givens.len() as u64);
            if let Progress::Solution(grid) = Search::new(&puzzle).unwrap().advance(budget) {
                return (family, puzzle.rules, grid);
            }
        }
    }
}

/// Per cell, its digit and most of the others.
fn candidates(sample: &mut Sample) -> Vec<DigitSet> {
    let (size, digits) = (sample.size as u8, sample.digits.clone());
    let set = |right| {
        (1..=size).filter(|&it| it == right || !sample.one_in(3)).filter_map(Digit::new).collect()
    };
    digits.into_iter().map(set).collect()
}
