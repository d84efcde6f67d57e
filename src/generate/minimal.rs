//! Classic 9×9 puzzles from which no further given can go: fill a grid, then try to remove its
//! givens in random order.
//!
//! Whether a given can go is a fact about the puzzle, so the result does not depend on who
//! settles it: a shortcut here, the engine for one puzzle, or the engine for many.

use super::random::Random;
use super::shortcuts::{Givens, units_of};
use crate::grid::{Cell, PlainGrid};
use crate::pace::{Pace, Spent};
use crate::solve::{Status, solve_plain, solve_plain_batch};

/// What one question to an engine costs, in nodes of the budget.
const QUESTION: u64 = 2;

/// One puzzle.
pub(super) async fn one(
    orbits: &[Vec<Cell>],
    random: &mut Random,
    pace: &Pace,
) -> Result<PlainGrid, Spent> {
    let mut digger = Digger::new(orbits, random);
    while digger.has_question() {
        pace.pay(QUESTION)?;
        digger.answer(solve_plain(&digger.question()).status);
        pace.worked(QUESTION).await;
    }
    Ok(*digger.givens.grid())
}

/// A puzzle for each seed. All are dug side by side, so that their questions fill the batch engine.
pub(super) async fn many(
    orbits: &[Vec<Cell>],
    seeds: impl Iterator<Item = u64>,
    pace: &Pace,
) -> Result<Vec<PlainGrid>, Spent> {
    let mut diggers: Vec<_> =
        seeds.map(|seed| Digger::new(orbits, &mut Random::new(seed))).collect();
    let mut asking: Vec<_> = diggers.iter_mut().collect();
    let mut questions = Vec::new();
    while !asking.is_empty() {
        asking.retain_mut(|digger| digger.has_question());
        questions.clear();
        questions.extend(asking.iter().map(|digger| digger.question()));
        pace.pay(QUESTION * questions.len() as u64)?;
        for (digger, verdict) in asking.iter_mut().zip(solve_plain_batch(&questions)) {
            digger.answer(verdict.status);
        }
        pace.worked(QUESTION * questions.len() as u64).await;
    }
    Ok(diggers.iter().map(|digger| *digger.givens.grid()).collect())
}

struct Digger<'a> {
    givens: Givens,
    orbits: &'a [Vec<Cell>],
    /// The numbers of the orbits still to try, the next one last.
    untried: Vec<u8>,
    /// The orbit that is out while its question is open.
    on_trial: &'a [Cell],
}

impl<'a> Digger<'a> {
    fn new(orbits: &'a [Vec<Cell>], random: &mut Random) -> Self {
        let givens = Givens::all(full_grid(random));
        let mut untried: Vec<_> = (0..orbits.len() as u8).collect();
        random.shuffle(&mut untried);
        Digger { givens, orbits, untried, on_trial: &[] }
    }

    /// Digs on until an engine has to say whether the givens still have one solution.
    fn has_question(&mut self) -> bool {
        while let Some(number) = self.untried.pop() {
            let orbit = &self.orbits[usize::from(number)];
            self.on_trial = orbit;
            orbit.iter().for_each(|cell| self.givens.toggle(cell.index()));
            if orbit.iter().all(|cell| self.givens.is_single(cell.index())) {
                continue;
            }
            if !orbit.iter().any(|cell| self.givens.can_swap(cell.index())) {
                return true;
            }
            self.put_back();
        }
        false
    }

    /// The one wrong digit that the cell on trial could take, if that is all that is in doubt.
    fn only_rival(&self) -> Option<(usize, u8)> {
        let &[cell] = self.on_trial else { return None };
        let alternatives = self.givens.alternatives(cell.index());
        alternatives.is_power_of_two().then(|| (cell.index(), alternatives.trailing_zeros() as u8))
    }

    /// The grid for the engine. To refute one wrong digit saves finding the known solution again.
    fn question(&self) -> PlainGrid {
        let mut grid = *self.givens.grid();
        if let Some((cell, digit)) = self.only_rival() {
            grid[cell] = digit;
        }
        grid
    }

    fn answer(&mut self, status: Status) {
        if status != if self.only_rival().is_some() { Status::None } else { Status::Unique } {
            self.put_back();
        }
    }

    fn put_back(&mut self) {
        self.on_trial.iter().for_each(|cell| self.givens.toggle(cell.index()));
    }
}

/// A random solution: cell by cell, a random free digit, and back a cell where none is left.
pub(super) fn full_grid(random: &mut Random) -> PlainGrid {
    const ALL: u32 = 0x1ff;
    let (mut grid, mut untried) = ([0; 81], [ALL; 82]);
    let mut used = [0u32; 27];
    let mut cell = 0;
    while cell < 81 {
        let free = units_of(cell).iter().fold(untried[cell], |free, &unit| free & !used[unit]);
        if free == 0 {
            cell -= 1;
            units_of(cell).iter().for_each(|&unit| used[unit] ^= 1 << (grid[cell] - 1));
        } else {
            let index = random.one_of(free);
            grid[cell] = index as u8 + 1;
            untried[cell] ^= 1 << index;
            units_of(cell).iter().for_each(|&unit| used[unit] ^= 1 << index);
            cell += 1;
            untried[cell] = ALL;
        }
    }
    grid
}
