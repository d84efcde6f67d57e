//! One classic 9×9: the band engine, which hands over to the general one if it stalls.

use super::answer::{Answer, Progress, Status};
use super::band::{Band, Stop};
use super::budget::Budget;
use super::general::{General, Plan};
use super::node::Node;
use super::simd::InstructionSet;
use crate::grid::{Grid, PlainGrid};
use crate::probe::{Path, reached, unless_hurried};
use crate::puzzle::Puzzle;

/// The nodes that a fast engine may visit without finding a solution. Singles and locked
/// candidates alone need millions on some sparse grids, where the general engine needs dozens.
pub(super) const PATIENCE: u64 = 2048;

/// The verdict of a classic 9×9.
pub(crate) fn solve_plain(givens: &PlainGrid) -> Verdict {
    FastSearch::new(givens, InstructionSet::best()).verdict(&mut Budget::unlimited())
}

/// The same, with the solution written where it will stay.
pub(super) fn answer_plain(givens: &PlainGrid) -> Answer {
    let (mut search, mut cells) =
        (FastSearch::new(givens, InstructionSet::best()), Box::new([0; 81]));
    let status = search.decide(&mut Budget::unlimited(), &mut cells);
    let solution = (status != Status::None).then(|| Grid::from_boxed(cells));
    Answer { status, solution, unenforced: Vec::new() }
}

/// The answer for a classic 9×9, without an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub status: Status,
    /// All blanks where no solution was found.
    pub solution: PlainGrid,
}

impl Verdict {
    pub const UNKNOWN: Verdict = Verdict { status: Status::Unknown, solution: [0; 81] };

    pub fn solution(&self) -> Option<&PlainGrid> {
        Some(&self.solution).filter(|grid| grid[0] != 0)
    }
}

impl From<&Verdict> for Answer {
    fn from(verdict: &Verdict) -> Answer {
        let solution = verdict.solution().map(Grid::from_plain);
        Answer { status: verdict.status, solution, unenforced: Vec::new() }
    }
}

/// The band engine, backed by the general one.
pub(super) struct FastSearch {
    set: InstructionSet,
    givens: PlainGrid,
    band: Band,
    patience: u64,
    /// Once the band engine stalls, this searches from the root again.
    general: Option<Box<General>>,
}

impl FastSearch {
    pub fn new(givens: &PlainGrid, set: InstructionSet) -> FastSearch {
        let band = Band::new(Node::from_givens(givens));
        FastSearch {
            set,
            givens: *givens,
            band,
            patience: unless_hurried(PATIENCE, 3),
            general: None,
        }
    }

    pub fn verdict(mut self, budget: &mut Budget) -> Verdict {
        let mut verdict = Verdict::UNKNOWN;
        verdict.status = self.decide(budget, &mut verdict.solution);
        verdict
    }

    /// Writes the first solution, if it finds one.
    #[inline]
    fn decide(&mut self, budget: &mut Budget, solution: &mut PlainGrid) -> Status {
        let mut found = 0;
        while found < 2 {
            match self.advance(budget) {
                Stop::Solved if found == 0 => self.band.visited.write_solution(solution),
                Stop::Solved => {}
                Stop::Done => break,
                Stop::Paused => return Status::Unknown,
            }
            found += 1;
        }
        Status::of(found)
    }

    #[cfg(test)]
    pub fn lose_patience(&mut self) {
        self.patience = 0;
    }

    pub fn progress(&mut self, budget: &mut Budget) -> Progress {
        let stop = self.advance(budget);
        self.band.progress(stop)
    }

    pub fn advance(&mut self, budget: &mut Budget) -> Stop {
        if self.patience > 0 {
            let before = budget.left();
            let stop = budget.lend(self.patience, |share| self.band.advance(self.set, share));
            if !matches!(stop, Stop::Paused) {
                self.patience = unless_hurried(PATIENCE, 3);
                return stop;
            }
            self.patience -= before - budget.left();
            if self.patience > 0 {
                return stop;
            }
        }
        self.advance_general(budget)
    }

    #[cold]
    fn advance_general(&mut self, budget: &mut Budget) -> Stop {
        let general = self.general.get_or_insert_with(|| {
            reached(Path::HandOver);
            let puzzle = Puzzle::new(Grid::from_plain(&self.givens));
            let Ok(layout) = puzzle.layout() else { unreachable!("classic rules make sense") };
            Box::new(General::new(Plan::steady(&layout), &puzzle.allowed()))
        });
        loop {
            let grid = match general.advance(budget) {
                Progress::Solution(grid) => grid,
                Progress::Done => return Stop::Done,
                Progress::Paused => return Stop::Paused,
            };
            let node = Node::from_givens(grid.as_plain().expect("a 9×9 has a 9×9 solution"));
            // The band engine has already reported the solutions behind it.
            if self.band.has_ahead(&node) {
                self.band.visited = node;
                return Stop::Solved;
            }
            reached(Path::RepeatSkipped);
        }
    }
}
