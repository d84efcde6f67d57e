//! Solves variations of one puzzle, and keeps the account of the work.

use crate::solve::solve_plain_while;
use crate::{Answer, Budget, Grid, PlainGrid, Puzzle, Search, Status};

/// The nodes that a diagnosis may spend once it has its verdict: a second or two. Only the largest
/// grids need more, and one of those can need hours.
const ALLOWANCE: u64 = 800_000;
/// The nodes that one variation may take of that.
const MOST_PER_TRIAL: u64 = 100_000;
/// What one grid of a batch costs, in nodes of the same time.
const BATCH_COST: u64 = 2;

pub struct Trials<'a> {
    /// The puzzle whose givens are varied.
    pub puzzle: Puzzle,
    budget: &'a mut Budget,
    allowance: u64,
    /// Whether every trial that mattered came to an end.
    pub is_complete: bool,
}

impl<'a> Trials<'a> {
    pub fn new(puzzle: &Puzzle, budget: &'a mut Budget) -> Trials<'a> {
        let mut bare = Puzzle::new(puzzle.givens.clone());
        (bare.rules, bare.candidates) = (puzzle.rules.clone(), puzzle.candidates.clone());
        Trials { puzzle: bare, budget, allowance: ALLOWANCE, is_complete: true }
    }

    /// The share of the allowance that is left, in hundredths.
    pub fn percent_left(&self) -> u64 {
        self.allowance * 100 / ALLOWANCE
    }

    /// Lets `work` spend up to `nodes`.
    pub fn lend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Budget) -> T) -> T {
        let before = self.budget.left();
        let result = self.budget.lend(nodes.min(self.allowance), work);
        self.allowance -= before - self.budget.left();
        result
    }

    /// Pays for work that is no search. False if that took all there was.
    fn pay(&mut self, nodes: u64) -> bool {
        self.lend(nodes, |share| *share = Budget::new(0));
        self.budget.left() > 0 && self.allowance > 0
    }

    fn search(&mut self, givens: &Grid) -> Option<Search> {
        // Setting the general engine up takes about as long as this many of its nodes.
        let setup = if self.puzzle.as_plain().is_some() { 1 } else { givens.size().pow(3) / 32 };
        self.pay(setup as u64).then_some(())?;
        self.puzzle.givens.clone_from(givens);
        Search::new(&self.puzzle).ok()
    }

    /// Whether `givens` are proved to have no solution, in at most `nodes`. `None` if left open.
    pub fn fails(&mut self, givens: &Grid, nodes: u64) -> Option<bool> {
        let mut search = self.search(givens)?;
        let count = self.lend(nodes, |share| search.count(1, share));
        (count.count > 0 || count.exact).then_some(count.count == 0)
    }

    /// Whether the engine solves `givens` at its first node.
    pub fn needs_no_guess(&mut self, givens: &Grid) -> bool {
        self.search(givens)
            .is_some_and(|mut search| self.lend(1, |share| search.count(1, share)).count > 0)
    }

    /// The first `limit` solutions' verdict; `Unknown` is noted as work left undone.
    fn solve(&mut self, givens: &Grid, limit: u64) -> Answer {
        let answer = self.search(givens).map(|mut search| {
            let count = self.lend(MOST_PER_TRIAL, |share| search.count(limit, share));
            self.is_complete &= count.exact || count.count == limit;
            search.verdict(&mut Budget::new(0))
        });
        self.is_complete &= answer.is_some();
        answer.unwrap_or(Answer { status: Status::Unknown, solution: None })
    }

    pub fn answer(&mut self, givens: &Grid) -> Answer {
        self.solve(givens, 2)
    }

    /// A solution, or else the status that says why there is none to show.
    pub fn any_solution(&mut self, givens: &Grid) -> Result<Grid, Status> {
        let answer = self.solve(givens, 1);
        answer.solution.ok_or(answer.status)
    }

    /// The verdict of each grid. Classic 9×9s go through the sliced engine together.
    pub fn statuses(&mut self, grids: &[Grid]) -> Vec<Status> {
        if self.puzzle.as_plain().is_none() || !self.pay(BATCH_COST * grids.len() as u64) {
            return grids.iter().map(|grid| self.answer(grid).status).collect();
        }
        let plain: Vec<PlainGrid> = grids.iter().filter_map(Grid::as_plain).copied().collect();
        let verdicts = solve_plain_while(&plain, Budget::new(MOST_PER_TRIAL), &mut || true);
        self.is_complete &= verdicts.iter().all(|verdict| verdict.status != Status::Unknown);
        verdicts.iter().map(|verdict| verdict.status).collect()
    }
}
