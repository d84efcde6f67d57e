//! The depth-first search of one lane, between two rounds.

use super::planes::{Planes, STACK_ROWS, pinned};
use crate::grid::PlainGrid;
use crate::solve::answer::Status;
use crate::solve::band::{Band, Stop};
use crate::solve::branch::Split;
use crate::solve::budget::Budget;
use crate::solve::fast::{PATIENCE, Verdict};
use crate::solve::node::{Node, each_place, word_of, write_solution};
use crate::solve::simd::{InstructionSet, Vector};
use std::marker::PhantomData;

/// How a lane's node came to rest.
pub enum Rest {
    Dead,
    Solved,
    Open(Split),
}

/// The search of one puzzle, but for its current node, which is in the planes.
#[derive(Clone)]
pub struct Lane {
    /// Its place in the batch; past the end while the lane is idle.
    pub puzzle: usize,
    found: u64,
    budget: Budget,
    waiting: Vec<Node>,
}

impl Lane {
    pub const IDLE: Lane =
        Lane { puzzle: usize::MAX, found: 0, budget: Budget::new(0), waiting: Vec::new() };

    #[inline(always)]
    pub fn start<V: Vector>(&mut self, puzzle: usize, givens: &PlainGrid, column: &mut Column<V>) {
        (self.puzzle, self.found, self.budget) = (puzzle, 0, Budget::new(PATIENCE));
        self.waiting.clear();
        let givens = pinned(givens);
        column.write(|place, stack| word_of(givens, place, stack));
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

    /// Leaves the rest of the search to the band engine.
    #[inline(always)]
    pub fn finish<V: Vector>(
        &mut self,
        (band, set): (&mut Band, InstructionSet),
        column: &Column<V>,
        verdict: &mut Verdict,
    ) {
        self.push(column);
        std::mem::swap(&mut band.waiting, &mut self.waiting);
        loop {
            match band.advance(set, &mut self.budget) {
                Stop::Solved if self.record(|grid| band.visited.write_solution(grid), verdict) => {}
                Stop::Solved | Stop::Done => break verdict.status = Status::of(self.found),
                Stop::Paused => break,
            }
        }
        std::mem::swap(&mut band.waiting, &mut self.waiting);
    }

    /// Moves on from a node that has come to rest. Returns whether there is another.
    #[inline(always)]
    pub fn step<V: Vector>(
        &mut self,
        rest: Rest,
        column: &mut Column<V>,
        verdict: &mut Verdict,
    ) -> bool {
        if !self.budget.spend() {
            return false;
        }
        match rest {
            Rest::Open(split) => {
                let first = split.divide(self.push(column));
                column.set(split.place(), split.stack(), first);
                return true;
            }
            Rest::Solved if !self.record(|grid| column.write_solution(grid), verdict) => {
                self.waiting.clear()
            }
            Rest::Solved | Rest::Dead => {}
        }
        let Some(node) = self.waiting.last().map(pinned) else {
            verdict.status = Status::of(self.found);
            return false;
        };
        column.write(|place, stack| node.0[place][stack]);
        self.waiting.truncate(self.waiting.len() - 1);
        true
    }

    #[inline(always)]
    fn push<V: Vector>(&mut self, column: &Column<V>) -> &mut Node {
        // With the room made first, the words go straight to their place.
        if self.waiting.len() == self.waiting.capacity() {
            self.waiting.reserve(16);
        }
        self.waiting.push(Node::from_words(|place, stack| column.get(place, stack)));
        self.waiting.last_mut().expect("just pushed")
    }
}

/// One lane's node, while the planes are words.
pub struct Column<'a, V> {
    /// From the lane's first word on.
    words: &'a mut [u32],
    vector: PhantomData<V>,
}

impl<'a, V: Vector> Column<'a, V> {
    const STRIDE: usize = STACK_ROWS * V::WORDS;

    #[inline(always)]
    pub fn new(planes: &'a mut Planes<V>, index: usize) -> Column<'a, V> {
        let words =
            pinned(&mut V::words_mut(planes.as_flattened_mut().as_flattened_mut())[index..]);
        Column { words: &mut words[..=26 * Self::STRIDE], vector: PhantomData }
    }

    #[inline(always)]
    fn get(&self, place: usize, stack: usize) -> u32 {
        self.words[(9 * stack + place) * Self::STRIDE]
    }

    #[inline(always)]
    fn set(&mut self, place: usize, stack: usize, word: u32) {
        self.words[(9 * stack + place) * Self::STRIDE] = word;
    }

    #[inline(always)]
    fn write_solution(&self, grid: &mut PlainGrid) {
        write_solution(|place, stack| self.get(place, stack), pinned(grid));
    }

    #[inline(always)]
    fn write(&mut self, word: impl Fn(usize, usize) -> u32) {
        each_place(
            #[inline(always)]
            |place| {
                for stack in 0..3 {
                    self.set(place, stack, word(place, stack));
                }
            },
        );
    }
}
