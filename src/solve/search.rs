//! One puzzle's search: picks the engine, and counts what it finds.

use super::answer::{Answer, Count, Progress, Status};
use super::band::Stop;
use super::budget::Budget;
use super::fast::FastSearch;
use super::general::{General, Plan};
use super::simd::InstructionSet;
use crate::constraint::Layout;
use crate::error::Error;
use crate::grid::Grid;
use crate::puzzle::Puzzle;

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
    unenforced: Vec<String>,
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
        Search::by(puzzle, Plan::fastest)
    }

    /// A search that no release changes, for the generator. See [`Plan::steady`].
    #[cfg(feature = "full")]
    pub(crate) fn steady(puzzle: &Puzzle) -> Result<Search, Error> {
        Search::by(puzzle, |layout| Plan::steady(&layout))
    }

    fn by(puzzle: &Puzzle, plan: fn(Layout) -> Plan) -> Result<Search, Error> {
        puzzle.check_parts()?;
        let engine = match puzzle.as_plain() {
            Some(givens) => Engine::Fast(FastSearch::new(givens, InstructionSet::best())),
            None => {
                let layout = puzzle.layout()?;
                #[cfg(not(feature = "full"))]
                if super::general::needs_full(&layout) {
                    let code = crate::error::ErrorCode::NeedsFull;
                    return Err(Error::new(code, phrase!("search-needs-full")));
                }
                Engine::General(Box::new(General::new(plan(layout), &puzzle.allowed())))
            }
        };
        Ok(Search { unenforced: puzzle.unenforced(), ..Search::with(engine) })
    }

    /// The same search, for one of many puzzles under the rules that `plan` is kept for.
    pub(crate) fn again(puzzle: &Puzzle, plan: &mut Option<Plan>) -> Result<Search, Error> {
        if puzzle.as_plain().is_some() {
            return Search::new(puzzle);
        }
        let plan = match plan {
            Some(plan) => plan,
            none => none.insert(Plan::fastest(puzzle.layout()?)),
        };
        let general = General::new(plan.clone(), &puzzle.allowed());
        Ok(Search::with(Engine::General(Box::new(general))))
    }

    fn with(engine: Engine) -> Search {
        Search { engine, found: 0, first: None, done: false, unenforced: Vec::new() }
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
        Answer { status, solution: self.first.clone(), unenforced: self.unenforced.clone() }
    }
}
