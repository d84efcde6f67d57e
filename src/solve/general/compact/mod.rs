//! Depth-first search for boards of up to 9×9 under any rules. Its whole state is a word a cell,
//! so a guess costs one short copy, and it keeps no reasons.

mod guesses;
mod lookahead;
mod memo;
mod merging;
mod needs;
mod network;
mod position;

use super::strategy::Strategy;
use crate::grid::{DigitSet, Grid};
use crate::probe::{Path, reached, unless_hurried};
use crate::solve::answer::Progress;
use guesses::Guesses;
use lookahead::{Lookahead, Outcome};
use needs::Guess;
pub(super) use network::Network;
use position::{Position, State};
use std::sync::Arc;

/// The failures before each restart. The first guesses matter most, and are made blind.
const RUNS: [u32; 2] = [100, 400];

pub(super) struct Compact {
    network: Arc<Network>,
    position: Position,
    /// The guesses in force, each with the state before it.
    stack: Vec<Frame>,
    guesses: Guesses,
    lookahead: Lookahead,
    /// The last guess made or reversed.
    last: Guess,
    runs: &'static [u32],
    failures: u32,
    /// The work that the meter has been told of.
    told: u64,
    done: bool,
}

struct Frame {
    state: State,
    guess: Guess,
    /// The work until then.
    work: u64,
}

impl Compact {
    pub fn new(network: Arc<Network>, allowed: &[DigitSet]) -> Compact {
        Compact {
            position: Position::new(&network, allowed.iter().map(|set| set.bits() as u16)),
            stack: Vec::new(),
            guesses: Guesses::default(),
            lookahead: Lookahead::default(),
            last: Guess { cell: 0, digit: 0 },
            runs: unless_hurried(&RUNS, &[1, 2]),
            failures: 0,
            told: 0,
            done: false,
            network,
        }
    }

    fn work(&self) -> u64 {
        self.told + self.position.work as u64
    }

    /// Reverses the last guess.
    fn retreat(&mut self) {
        let Some(Frame { state, guess, work }) = self.stack.pop() else { return self.done = true };
        if self.network.filters.is_empty() {
            self.lookahead.note_cost(&state, self.work() - work);
        }
        (self.position.state, self.last) = (state, guess);
        self.position.keep(guess.cell, !(1 << guess.digit));
    }

    fn restart(&mut self) {
        reached(Path::FreshStart);
        for frame in self.stack.iter().filter(|_| self.network.filters.is_empty()) {
            self.lookahead.note_least_cost(&frame.state, self.told - frame.work.min(self.told));
        }
        (self.runs, self.failures, self.position.state) = (&self.runs[1..], 0, self.stack[0].state);
        self.stack.clear();
    }

    fn guess(&mut self) {
        let Compact { network, position, guesses, lookahead, .. } = self;
        // Filters make a look ahead dear, and their pull shows little in the digits that go.
        self.last = match network.filters.is_empty().then(|| lookahead.look(network, position)) {
            Some(Outcome::Guess(guess)) => guess,
            Some(Outcome::Narrowed) => return,
            Some(Outcome::Failed) => return self.retreat(),
            Some(Outcome::Declined) | None => guesses.choose(network, position),
        };
        self.stack.push(Frame { state: self.position.state, guess: self.last, work: self.work() });
        self.position.keep(self.last.cell, 1 << self.last.digit);
    }
}

impl Strategy for Compact {
    fn step(&mut self) -> Option<Progress> {
        if self.done {
            return Some(Progress::Done);
        } else if let Err(failure) = self.position.settle(&self.network) {
            if let Some(frame) = self.stack.last() {
                let states = [&frame.state, &self.position.state];
                self.guesses.blame(&self.network, self.last, failure, states);
            }
            self.failures = self.failures.saturating_add(1);
            self.retreat();
        } else if self.position.state.open() == 0 {
            let sets = &self.position.state.digits[..self.network.size.pow(2)];
            let values = Vec::from_iter(sets.iter().map(|set| set.trailing_zeros() as u8 + 1));
            // A restart would find it again.
            self.runs = &[];
            self.retreat();
            return Some(Progress::Solution(Grid::new(&values).expect("a digit in every cell")));
        } else if self.runs.first().is_some_and(|&run| self.failures >= run)
            && !self.stack.is_empty()
        {
            self.restart();
        } else {
            self.guess();
        }
        self.done.then_some(Progress::Done)
    }

    fn take_work(&mut self) -> usize {
        self.told = self.work();
        std::mem::take(&mut self.position.work)
    }
}
