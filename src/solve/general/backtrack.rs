//! Depth-first search that guesses where it has failed before, and starts over when that is slow.

use super::Strategy;
use super::board::{Board, Candidate, Cause};
use super::rules::Propagators;
use super::weights::Weights;
use crate::Progress;
use crate::grid::{DigitSet, Layout};

/// The failures before the first restart.
const FIRST_PATIENCE: u64 = 64;

pub(super) struct Backtracker {
    board: Board,
    rules: Propagators,
    weights: Weights,
    /// The guesses in force. The board holds a saved state from before each.
    guesses: Vec<Candidate>,
    /// How many guesses a restart must keep, lest it find a solution again.
    floor: usize,
    failures: u64,
    patience: u64,
    done: bool,
}

impl Backtracker {
    pub fn new(layout: &Layout, allowed: &[DigitSet]) -> Backtracker {
        let board = Board::new(layout, allowed);
        Backtracker {
            rules: Propagators::new(layout),
            weights: Weights::new(&board),
            board,
            guesses: Vec::new(),
            floor: 0,
            failures: 0,
            patience: FIRST_PATIENCE,
            done: false,
        }
    }

    fn guess(&mut self, need: usize) {
        let option = self.board.options(need).trailing_zeros() as usize;
        let guess = self.board.geometry.candidate(need, option);
        self.board.save();
        self.guesses.push(guess);
        self.rules.place(&mut self.board, guess, Cause::Choice, &mut ());
    }

    fn fail(&mut self) {
        self.failures += 1;
        if self.failures >= self.patience && self.guesses.len() > self.floor + 1 {
            // The early guesses were made before the weights knew where the trouble is.
            self.board.restore(self.floor);
            self.guesses.truncate(self.floor);
            (self.failures, self.patience) = (0, self.patience * 4);
        } else {
            self.reverse_last_guess();
            self.floor = self.floor.min(self.guesses.len());
        }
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

impl Strategy for Backtracker {
    fn step(&mut self) -> Option<Progress> {
        if self.done {
            return Some(Progress::Done);
        }
        if let Err(need) = self.rules.place_singles(&mut self.board, &mut ()) {
            self.weights.blame(need);
            self.fail();
        } else if let Some(need) = self.weights.tightest(&mut self.board) {
            self.guess(need);
        } else {
            let solution = self.board.solution();
            self.reverse_last_guess();
            (self.floor, self.failures) = (self.guesses.len(), 0);
            return Some(Progress::Solution(solution));
        }
        self.done.then_some(Progress::Done)
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.board.work)
    }
}
