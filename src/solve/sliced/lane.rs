//! The depth-first search of one lane, between two rounds.

use super::{Planes, STACK_ROWS, pinned};
use crate::solve::branch::choose_split;
use crate::solve::node::{Node, each_place, word_of, write_solution};
use crate::solve::search::{PATIENCE, Verdict};
use crate::solve::simd::{Quad, Vector};
use crate::{Budget, PlainGrid, Status};
use std::marker::PhantomData;

/// The search of one puzzle, but for its current node, which is in the planes.
#[derive(Clone)]
pub struct Lane {
    pub puzzle: usize,
    pub found: u64,
    pub budget: Budget,
    pub waiting: Vec<Node>,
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

    /// Counts the solution with these words. Returns whether the search has to go on.
    #[inline(always)]
    pub fn record(&mut self, word: impl Fn(usize, usize) -> u32, verdict: &mut Verdict) -> bool {
        if self.found == 0 {
            write_solution(word, pinned(&mut verdict.solution));
        }
        self.found += 1;
        self.found < 2
    }

    /// Moves on from a node that is dead or at rest. Returns whether there is another.
    #[inline(always)]
    pub fn step<Q: Quad, V: Vector>(
        &mut self,
        column: &mut Column<V>,
        dead: bool,
        open: bool,
        verdict: &mut Verdict,
    ) -> bool {
        if !self.budget.spend() {
            return false;
        }
        if !dead && open {
            self.guess::<Q, V>(column);
            return true;
        }
        if !dead && !self.record(|place, stack| column.get(place, stack), verdict) {
            self.waiting.clear();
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
    fn guess<Q: Quad, V: Vector>(&mut self, column: &mut Column<V>) {
        let mut places = [Q::splat(0); 9];
        for (place, words) in places.iter_mut().enumerate() {
            *words = Q::new([column.get(place, 0), column.get(place, 1), column.get(place, 2), 0]);
        }
        let other = Node::push(&mut self.waiting, &places);
        let split = choose_split(&places).expect("the node has an open cell");
        column.set(split.place, split.stack, split.divide(other));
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

    pub fn read(&self) -> Node {
        Node::from_words(|place, stack| self.get(place, stack))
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
