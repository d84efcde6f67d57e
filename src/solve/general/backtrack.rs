//! Depth-first search that guesses where it has failed before, with scouts to get it out of traps.
//!
//! A few bad first guesses can hide a small contradiction under a huge tree, and the weights then
//! feed on that tree. Restarts cure this, but triple the work on hard grids, which have no small
//! contradiction. So the main descent restarts only once, to make its first guesses again with some
//! weights to go by. Now and then it waits for a *scout*: a short descent from the top with fresh
//! weights. A scout that gets anywhere becomes the main descent.

use super::board::{Board, Cause};
use super::candidate::Candidate;
use super::propagate::{Propagators, matching};
use super::strategy::Strategy;
use super::weights::Weights;
use crate::probe::{Path, reached, unless_hurried};
use crate::solve::answer::Progress;

/// The failures of the main descent before each scout; the last repeats. Most traps fall early.
const MAIN_TURNS: [u32; 6] = [48, 80, 112, 160, 224, 320];
/// The failures of a scout before it gives up.
const SCOUT_TURN: u32 = 20;

pub(super) struct Backtracker {
    rules: Propagators,
    main: Descent,
    scout: Option<Descent>,
    scouts_sent: u32,
}

impl Backtracker {
    pub fn new(board: Board, rules: Propagators) -> Backtracker {
        Backtracker { rules, main: Descent::new(board, Vec::new(), 0), scout: None, scouts_sent: 0 }
    }
}

impl Strategy for Backtracker {
    fn step(&mut self) -> Option<Progress> {
        let turn = MAIN_TURNS[(self.scouts_sent as usize).min(MAIN_TURNS.len() - 1)];
        let is_due = self.main.failures >= unless_hurried(turn, 1);
        if is_due && self.main.guesses.len() > self.main.floor {
            reached(Path::Scout);
            self.main.failures = 0;
            self.scouts_sent = self.scouts_sent.wrapping_add(1);
            self.scout = Some(self.main.scout(self.scouts_sent));
            if self.scouts_sent == 1 {
                self.main.board.restore(self.main.floor);
                self.main.guesses.truncate(self.main.floor);
            }
        }
        let progress = self.scout.as_mut().unwrap_or(&mut self.main).step(&self.rules);
        let floor = self.main.floor;
        if let Some(scout) = self.scout.take_if(|it| progress.is_some() || it.floor < floor) {
            reached(Path::ScoutTakesOver);
            self.main = scout;
        }
        self.scout.take_if(|scout| scout.failures >= unless_hurried(SCOUT_TURN, 2));
        progress
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.scout.as_mut().unwrap_or(&mut self.main).board.work)
    }
}

/// One depth-first walk over everything that has not been searched yet.
struct Descent {
    board: Board,
    weights: Weights,
    /// The guesses in force. The board holds a saved state from before each.
    guesses: Vec<Candidate>,
    /// How many guesses a scout must keep, lest it find a solution again.
    floor: usize,
    /// The failures since the last solution or scout.
    failures: u32,
    done: bool,
}

impl Descent {
    fn new(board: Board, guesses: Vec<Candidate>, seed: u32) -> Descent {
        let (weights, floor) = (Weights::new(&board, seed), guesses.len());
        Descent { board, weights, guesses, floor, failures: 0, done: false }
    }

    /// A fresh descent from the floor, which this one must be above.
    fn scout(&self, seed: u32) -> Descent {
        let mut board = self.board.clone();
        board.restore(self.floor);
        let mut scout = Descent::new(board, self.guesses[..self.floor].to_vec(), seed);
        while let Some(changed) = matching::prune(&mut scout.board, &mut ()) {
            if !changed {
                return scout;
            }
        }
        scout.retreat();
        scout
    }

    fn step(&mut self, rules: &Propagators) -> Option<Progress> {
        if self.done {
            return Some(Progress::Done);
        }
        if let Err(need) = rules.place_singles(&mut self.board, &mut ()) {
            self.weights.blame(need);
            self.failures += 1;
            self.retreat();
        } else if let Some(need) = self.weights.tightest(&mut self.board) {
            let option = self.board.options(need).trailing_zeros() as usize;
            let guess = self.board.geometry.candidate(need, option);
            self.board.save();
            self.guesses.push(guess);
            rules.place(&mut self.board, guess, Cause::Choice, &mut ());
        } else {
            let solution = self.board.solution();
            self.reverse_last_guess();
            (self.floor, self.failures) = (self.guesses.len(), 0);
            return Some(Progress::Solution(solution));
        }
        self.done.then_some(Progress::Done)
    }

    fn retreat(&mut self) {
        self.reverse_last_guess();
        self.floor = self.floor.min(self.guesses.len());
    }

    fn reverse_last_guess(&mut self) {
        let Some(guess) = self.guesses.pop() else {
            self.done = true;
            return;
        };
        self.board.restore(self.guesses.len());
        self.board.remove(guess, Cause::Choice, &mut ());
    }
}
