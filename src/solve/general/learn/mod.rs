//! Search that learns a nogood from each conflict, jumps back and restarts, as SAT solvers do. The
//! constraints stay propagators and are never written out as clauses.
//!
//! No nogood is kept to block a solution, so counting takes bounded memory. Instead the last guess
//! is reversed, and the guesses before it become a *floor*: no jump or restart goes below it until
//! everything above it has been searched.

mod analysis;
#[cfg(debug_assertions)]
mod audit;
mod nogoods;
mod order;
mod state;
mod trail;

use super::board::{Board, Cause};
use super::propagate::{Filters, Propagators, matching};
use super::strategy::Strategy;
use crate::probe::{Path, reached, unless_hurried};
use crate::solve::answer::Progress;
use analysis::Analysis;
use order::Order;
use state::State;

/// The conflicts in the shortest run between restarts.
const RESTART_UNIT: u64 = 128;

pub(super) struct Learner {
    state: State,
    analysis: Analysis,
    order: Order,
    floor: usize,
    restarts: Restarts,
    done: bool,
    #[cfg(debug_assertions)]
    audit: audit::Audit,
}

impl Learner {
    pub fn new(board: Board, rules: Propagators, filters: Filters) -> Learner {
        Learner {
            analysis: Analysis::new(board.geometry.cells),
            order: Order::new(board.geometry.cells),
            floor: 0,
            restarts: Restarts { run: 1, length: 1, conflicts: 0 },
            done: false,
            #[cfg(debug_assertions)]
            audit: audit::Audit::new(&board),
            state: State::new(board, rules, filters),
        }
    }

    fn learn(&mut self, conflict: Cause) {
        let level = self.analysis.run(&mut self.state, conflict, &mut self.order);
        #[cfg(debug_assertions)]
        self.audit.nogood(&self.analysis.nogood);
        if level < self.floor {
            reached(Path::JumpCutShort);
        }
        self.restarts.conflicts += 1;
        self.order.aim_at(self.state.trail.facts_before_last_guess());
        self.go_back(level.max(self.floor));
        let State { nogoods, trail, board, .. } = &mut self.state;
        if nogoods.is_full() {
            nogoods.halve(trail);
        }
        let cause = match &self.analysis.nogood[..] {
            [_] => {
                reached(Path::UnitNogood);
                Cause::Choice
            }
            nogood => Cause::Nogood(nogoods.add(nogood, self.analysis.glue, board)),
        };
        self.state.establish(!self.analysis.nogood[0], cause);
    }

    fn go_back(&mut self, level: usize) {
        self.state.go_back(level);
        #[cfg(debug_assertions)]
        self.audit.rewind(&self.state);
    }

    fn restart(&mut self) {
        reached(Path::Restart);
        self.order.lower_aim();
        if self.state.trail.level() > self.floor {
            self.go_back(self.floor);
        }
        // Nothing at the floor is ever explained, so what the matching removes needs no reason.
        if matching::prune(&mut self.state.board, &mut self.state.trail).is_none() {
            self.reverse_last_guess();
        }
    }

    /// Moves on from a last guess that has no solution left under it.
    fn reverse_last_guess(&mut self) {
        let Some(guess) = self.state.trail.last_guess() else {
            #[cfg(debug_assertions)]
            self.audit.end();
            self.done = true;
            return;
        };
        self.floor = self.state.trail.level() - 1;
        self.go_back(self.floor);
        self.state.establish(!guess, Cause::Choice);
    }
}

impl Strategy for Learner {
    fn step(&mut self) -> Option<Progress> {
        if self.done {
            return Some(Progress::Done);
        }
        let outcome = self.state.propagate();
        #[cfg(debug_assertions)]
        self.audit.propagation(&self.state, self.floor, outcome.err());
        match outcome {
            Err(_) if self.state.trail.level() == self.floor => self.reverse_last_guess(),
            Err(conflict) => self.learn(conflict),
            Ok(()) if self.restarts.is_due() => self.restart(),
            Ok(()) => match self.order.choose(&mut self.state.board) {
                Some(guess) => self.state.guess(guess),
                None => {
                    let solution = self.state.board.solution();
                    #[cfg(debug_assertions)]
                    self.audit.solution(&solution);
                    self.reverse_last_guess();
                    return Some(Progress::Solution(solution));
                }
            },
        }
        self.done.then_some(Progress::Done)
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.state.board.work)
    }
}

/// Runs of 1, 1, 2, 1, 1, 2, 4 … units: Luby's sequence, by Knuth's reluctant doubling. The runs
/// grow without bound, so the search ends though it forgets nogoods.
struct Restarts {
    run: u64,
    length: u64,
    conflicts: u64,
}

impl Restarts {
    /// Whether this run is over. If so, the next begins.
    fn is_due(&mut self) -> bool {
        if self.conflicts < self.length * unless_hurried(RESTART_UNIT, 2) {
            return false;
        }
        let at_peak = self.run & self.run.wrapping_neg() == self.length;
        (self.run, self.length) =
            if at_peak { (self.run + 1, 1) } else { (self.run, self.length * 2) };
        self.conflicts = 0;
        true
    }
}
