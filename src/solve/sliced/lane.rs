//! The depth-first search of one lane, between two rounds.

use super::column::{Column, Words};
use super::planes::pinned;
use crate::grid::PlainGrid;
use crate::solve::answer::Status;
use crate::solve::band::{Band, Stop};
use crate::solve::budget::Budget;
use crate::solve::fast::{PATIENCE, Verdict};
use crate::solve::simd::{InstructionSet, Quad, Vector};

/// The search of one puzzle, but for its current node, which is in the planes.
#[derive(Clone)]
pub struct Lane {
    /// Its place in the batch; past the end while the lane is idle.
    pub puzzle: usize,
    found: u64,
    /// It pays for a node on leaving it.
    budget: Budget,
    waiting: Vec<Words>,
}

impl Lane {
    pub const IDLE: Lane =
        Lane { puzzle: usize::MAX, found: 0, budget: Budget::new(0), waiting: Vec::new() };

    #[inline(always)]
    pub fn start(&mut self, puzzle: usize) {
        (self.puzzle, self.found, self.budget) = (puzzle, 0, Budget::new(PATIENCE));
        self.waiting.clear();
    }

    /// Counts a solution, and writes it down if it is the first. Returns whether to search on.
    #[inline(always)]
    fn record(&mut self, write: impl FnOnce(&mut PlainGrid), verdict: &mut Verdict) -> bool {
        if self.found == 0 {
            write(&mut verdict.solution);
        }
        self.found += 1;
        self.found < 2
    }

    /// Leaves the rest of the search, from the node `current` on, to the band engine.
    pub fn finish(
        &mut self,
        current: &Words,
        (band, set): (&mut Band, InstructionSet),
        verdict: &mut Verdict,
    ) {
        band.waiting.clear();
        band.waiting.extend(self.waiting.iter().chain([current]).map(Words::node));
        loop {
            match band.advance(set, &mut self.budget) {
                Stop::Solved if self.record(|grid| band.visited.write_solution(grid), verdict) => {}
                Stop::Solved | Stop::Done => break verdict.status = Status::of(self.found),
                Stop::Paused => break,
            }
        }
    }

    #[inline(always)]
    pub fn guess<Q: Quad, V: Vector>(&mut self, column: &mut Column<Q, V>) {
        self.budget.spend();
        // With the room made first, the words go straight to their place.
        if self.waiting.len() == self.waiting.capacity() {
            self.waiting.reserve(8);
        }
        self.waiting.push(column.read());
        column.guess(self.waiting.last_mut().expect("just pushed"));
    }

    #[inline(always)]
    pub fn take_solution<Q: Quad, V: Vector>(
        &mut self,
        column: &Column<Q, V>,
        verdict: &mut Verdict,
    ) {
        if !self.record(
            #[inline(always)]
            |grid| column.read_solution(grid),
            verdict,
        ) {
            self.waiting.clear();
        }
    }

    /// Moves on to the next node, if there is one and patience lasts.
    #[inline(always)]
    pub fn backtrack<Q: Quad, V: Vector>(&mut self, column: &mut Column<Q, V>) -> bool {
        let Some(next) = self.waiting.last().filter(|_| self.budget.spend()) else { return false };
        column.write(pinned(next));
        self.waiting.truncate(self.waiting.len() - 1);
        true
    }

    /// The verdict, once it cannot backtrack.
    #[inline(always)]
    pub fn status(&self) -> Status {
        if self.waiting.is_empty() && self.budget.left() > 0 {
            Status::of(self.found)
        } else {
            Status::Unknown
        }
    }
}
