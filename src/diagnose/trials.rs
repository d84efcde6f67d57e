//! Solves variations of one puzzle, and keeps the account of the work.

use crate::grid::{Grid, PlainGrid};
use crate::pace::{Pace, is_settled};
use crate::puzzle::Puzzle;
#[cfg(feature = "full")]
use crate::rules::Rules;
use crate::solve::{Answer, Budget, Count, Plan, Search, Status, solve_plain_while};

/// The nodes that a diagnosis may spend once it has its verdict: a second or two. Only the largest
/// grids need more, and one of those can need hours.
const ALLOWANCE: u64 = 800_000;
/// The nodes that one variation may take of that.
const MOST_PER_TRIAL: u64 = 100_000;
/// What one grid of a batch costs, in nodes of the same time.
const BATCH_COST: u64 = 2;
/// The nodes that a grid may take in a batch, which cannot pause in the middle of one.
const MOST_IN_BATCH: u64 = 2048;
/// The time between two points at which a batch of hard grids can stop, in nodes.
const BATCH_STRIDE: u64 = 200;

pub struct Trials<'a> {
    /// The puzzle whose givens are varied.
    pub puzzle: Puzzle,
    /// Of its rules.
    plan: Option<Plan>,
    pace: &'a Pace,
    allowance: u64,
    /// Whether every trial that mattered came to an end.
    pub is_complete: bool,
}

impl<'a> Trials<'a> {
    pub fn new(puzzle: &Puzzle, pace: &'a Pace) -> Trials<'a> {
        let mut bare = Puzzle::new(puzzle.givens.clone());
        (bare.rules, bare.candidates) = (puzzle.rules.clone(), puzzle.candidates.clone());
        Trials { puzzle: bare, plan: None, pace, allowance: ALLOWANCE, is_complete: true }
    }

    /// The clues have an allowance of their own, after the givens.
    #[cfg(feature = "full")]
    pub fn renew(&mut self) {
        self.allowance = ALLOWANCE;
    }

    /// The share of the allowance that is left, in hundredths.
    pub fn percent_left(&self) -> u64 {
        self.allowance * 100 / ALLOWANCE
    }

    /// Lets `advance` spend up to `nodes`, until it says that it has finished.
    pub async fn lend(&mut self, nodes: u64, advance: &mut dyn FnMut(&mut Budget) -> bool) {
        let before = self.pace.left();
        self.pace.lend(nodes.min(self.allowance), advance).await;
        self.allowance -= before - self.pace.left();
    }

    /// Pays for work that is no search. False if that took all there was.
    fn pay(&mut self, nodes: u64) -> bool {
        let nodes = nodes.min(self.allowance).min(self.pace.left());
        self.allowance -= nodes;
        self.pace.tally(nodes);
        self.pace.pay(nodes).is_ok() && self.pace.left() > 0 && self.allowance > 0
    }

    fn search(&mut self, givens: &Grid) -> Option<Search> {
        self.puzzle.givens.clone_from(givens);
        Search::again(&self.puzzle, &mut self.plan).ok()
    }

    /// Searches for `limit` solutions in at most `nodes`.
    async fn count(&mut self, givens: &Grid, limit: u64, nodes: u64) -> (Count, Answer) {
        let mut count = Count { count: 0, exact: false };
        let mut answer = Answer { status: Status::Unknown, solution: None, unenforced: Vec::new() };
        // Setting the general engine up takes about as long as this many of its nodes.
        let setup = givens.values().len() * givens.size() / 32;
        if self.pay(if self.puzzle.as_plain().is_some() { 1 } else { setup as u64 })
            && let Some(search) = &mut self.search(givens)
        {
            let mut advance = |share: &mut Budget| {
                count = search.count(limit, share);
                is_settled(count, limit)
            };
            self.lend(nodes, &mut advance).await;
            answer = search.verdict(&mut Budget::new(0));
        }
        (count, answer)
    }

    /// Whether `givens` are proved to have no solution, in at most `nodes`. `None` if left open.
    pub async fn fails(&mut self, givens: &Grid, nodes: u64) -> Option<bool> {
        let (count, _) = self.count(givens, 1, nodes).await;
        is_settled(count, 1).then_some(count.count == 0)
    }

    /// The same search under other `rules`. `None` if it is left open, or they make no sense.
    #[cfg(feature = "full")]
    pub async fn under(
        &mut self,
        rules: Rules,
        givens: &Grid,
        limit: u64,
        nodes: u64,
    ) -> Option<u64> {
        let clues: usize = rules.stated().iter().map(|it| it.1).sum();
        (self.puzzle.rules, self.plan) = (rules, None);
        self.pay(40 + 2 * clues as u64);
        let (count, _) = self.count(givens, limit, nodes).await;
        is_settled(count, limit).then_some(count.count)
    }

    /// Whether the engine solves `givens` at its first node.
    pub async fn needs_no_guess(&mut self, givens: &Grid) -> bool {
        self.count(givens, 1, 1).await.0.count > 0
    }

    /// The verdict of the first `limit` solutions. A search cut short is noted as work left undone.
    pub async fn solve(&mut self, givens: &Grid, limit: u64) -> Answer {
        let (count, answer) = self.count(givens, limit, MOST_PER_TRIAL).await;
        self.is_complete &= is_settled(count, limit);
        answer
    }

    /// The verdict of each grid. Classic 9×9s go through the sliced engine together.
    pub async fn statuses(&mut self, grids: &[Grid]) -> Vec<Status> {
        let (pace, mut statuses) = (self.pace, Vec::new());
        if self.puzzle.as_plain().is_none() || !self.pay(BATCH_COST * grids.len() as u64) {
            for grid in grids {
                statuses.push(self.solve(grid, 2).await.status);
            }
            return statuses;
        }
        let plain: Vec<PlainGrid> = grids.iter().filter_map(Grid::as_plain).copied().collect();
        while statuses.len() < plain.len() {
            let (rest, each) = (&plain[statuses.len()..], Budget::new(MOST_IN_BATCH));
            let verdicts = solve_plain_while(rest, each, &mut || pace.tally(BATCH_STRIDE));
            statuses.extend(verdicts.iter().map(|verdict| verdict.status));
            pace.worked(0).await;
        }
        for (status, grid) in statuses.iter_mut().zip(grids) {
            if *status == Status::Unknown
                && let Some(search) = &mut self.search(grid)
            {
                let mut advance = |share: &mut Budget| {
                    *status = search.verdict(share).status;
                    *status != Status::Unknown
                };
                pace.deal(MOST_PER_TRIAL, &mut advance).await;
            }
            self.is_complete &= *status != Status::Unknown;
        }
        statuses
    }
}
