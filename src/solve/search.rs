//! One puzzle's search: picks the engine, and hands over from the fast one to the bounded one.

use super::band::{Band, Stop};
use super::general::General;
use super::node::Node;
use super::simd::InstructionSet;
use crate::{
    Answer, Budget, Count, Error, Grid, Layout, PlainGrid, Progress, Puzzle, Rules, Status,
};

/// The nodes that a fast engine may visit without finding a solution. Singles and locked
/// candidates alone need millions on some sparse grids, where the general engine needs dozens.
pub(super) const PATIENCE: u64 = 2048;

/// A search for the solutions of a puzzle, which can be paused and resumed.
///
/// ```
/// use lowbit_sudoku::{Budget, Grid, Search};
///
/// let mut search = Search::new(&Grid::new(&[0; 16])?.into())?;
/// let count = loop {
///     let count = search.count(1000, &mut Budget::new(50));
///     if count.exact {
///         break count.count;
///     }
///     // Report progress here, or give up.
/// };
/// assert_eq!(count, 288);
/// # Ok::<(), lowbit_sudoku::Error>(())
/// ```
pub struct Search {
    engine: Engine,
    found: u64,
    first: Option<Grid>,
    done: bool,
}

#[allow(clippy::large_enum_variant, reason = "the large one is the common one")]
enum Engine {
    Fast(FastSearch),
    General(Box<General>),
}

impl Search {
    /// Starts a search. It ignores the puzzle's `entries` and `marks`.
    ///
    /// # Errors
    /// The rules make no sense, or a part of the puzzle does not fit its size.
    pub fn new(puzzle: &Puzzle) -> Result<Search, Error> {
        puzzle.check_parts()?;
        let engine = match puzzle.as_plain() {
            Some(givens) => Engine::Fast(FastSearch::new(givens, InstructionSet::best())),
            None => {
                let layout = Layout::new(puzzle.size(), &puzzle.rules)?;
                #[cfg(not(feature = "full"))]
                if super::general::needs_full(&layout) {
                    let message = "This size or these rules need the `full` feature.";
                    return Err(Error::new(crate::ErrorCode::NeedsFull, message));
                }
                Engine::General(Box::new(General::new(&layout, &puzzle.allowed())))
            }
        };
        Ok(Search { engine, found: 0, first: None, done: false })
    }

    /// Searches on to the next solution.
    pub fn advance(&mut self, budget: &mut Budget) -> Progress {
        let progress = match &mut self.engine {
            _ if self.done => Progress::Done,
            Engine::General(general) => general.advance(budget),
            Engine::Fast(fast) => fast.progress(budget),
        };
        match &progress {
            Progress::Solution(grid) => {
                self.found += 1;
                self.first.get_or_insert_with(|| grid.clone());
            }
            Progress::Done => self.done = true,
            Progress::Paused => {}
        }
        progress
    }

    /// Searches until `limit` solutions have been found in all. Call it again to go on.
    pub fn count(&mut self, limit: u64, budget: &mut Budget) -> Count {
        while self.found < limit && !self.done {
            // Solutions past the first are not worth unpacking.
            let paused = match &mut self.engine {
                Engine::Fast(fast) if self.found > 0 => {
                    let stop = fast.advance(budget);
                    self.found += u64::from(matches!(stop, Stop::Solved));
                    self.done = matches!(stop, Stop::Done);
                    matches!(stop, Stop::Paused)
                }
                _ => self.advance(budget) == Progress::Paused,
            };
            if paused {
                break;
            }
        }
        Count { count: self.found.min(limit), exact: self.done && self.found <= limit }
    }

    /// Searches until the verdict is known. After [`Status::Unknown`], call it again to go on.
    pub fn verdict(&mut self, budget: &mut Budget) -> Answer {
        self.count(2, budget);
        let known = self.done || self.found >= 2;
        let status = if known { Status::of(self.found) } else { Status::Unknown };
        Answer { status, solution: self.first.clone() }
    }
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
        Answer { status: verdict.status, solution: verdict.solution().map(Grid::from_plain) }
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
        FastSearch { set, givens: *givens, band, patience: PATIENCE, general: None }
    }

    pub fn verdict(mut self, budget: &mut Budget) -> Verdict {
        let mut verdict = Verdict::UNKNOWN;
        let mut found = 0;
        while found < 2 {
            match self.advance(budget) {
                Stop::Solved if found == 0 => {
                    self.band.visited.write_solution(&mut verdict.solution)
                }
                Stop::Solved => {}
                Stop::Done => break,
                Stop::Paused => return verdict,
            }
            found += 1;
        }
        verdict.status = Status::of(found);
        verdict
    }

    #[cfg(test)]
    pub fn lose_patience(&mut self) {
        self.patience = 0;
    }

    pub fn progress(&mut self, budget: &mut Budget) -> Progress {
        let stop = self.advance(budget);
        self.band.progress(stop)
    }

    fn advance(&mut self, budget: &mut Budget) -> Stop {
        if self.patience > 0 {
            let before = budget.left();
            let stop = budget.lend(self.patience, |share| self.band.advance(self.set, share));
            if !matches!(stop, Stop::Paused) {
                self.patience = PATIENCE;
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
            let Ok(layout) = Layout::new(9, &Rules::default()) else {
                unreachable!("classic rules make sense")
            };
            Box::new(General::new(&layout, &Puzzle::new(Grid::from_plain(&self.givens)).allowed()))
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
        }
    }
}
