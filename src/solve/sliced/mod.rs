//! The sliced engine: many 9×9 puzzles at once, one in each bit lane of a vector.
//!
//! A round turns the lanes' nodes into planes, sweeps them, and turns them back. Then each lane
//! that has come to rest guesses, backtracks or takes the next puzzle.
//!
//! ```text
//!   as words:   planes[place][stack] = 32 vectors = a word of the node for each lane
//!   as planes:  planes[place][stack][bit of that word] = that candidate, a bit for each lane
//! ```
//!
//! A lane walks the band engine's tree, so that engine can finish the last few puzzles, and an
//! answer never depends on what else is in the batch.

mod sweep;
mod transpose;

use super::band::{Band, Stop};
use super::branch::choose_split;
use super::node::{Node, word_of};
use super::search::{PATIENCE, Verdict};
use super::simd::{InstructionSet, Quad, Task, Vector};
use crate::{Budget, PlainGrid, Status};
use sweep::{Scratch, propagate};
use transpose::transpose;

type Planes<V> = [[[V; 32]; 3]; 9];

const SWEEPS: u32 = 4;
/// With fewer puzzles than this, a round costs more than the band engine does.
pub(super) const FEWEST_LANES: usize = 48;

/// Adds a verdict for each puzzle, until `more` says to start no others. One that needs more than
/// [`PATIENCE`] is left unknown.
pub(super) fn solve(
    set: InstructionSet,
    puzzles: &[PlainGrid],
    verdicts: &mut Vec<Verdict>,
    more: &mut dyn FnMut() -> bool,
) {
    for (mut lane, current) in set.run(Rounds { puzzles, verdicts, more }) {
        let verdict = &mut verdicts[lane.puzzle];
        let mut band = Band { current: Some(current), waiting: std::mem::take(&mut lane.waiting) };
        loop {
            match band.advance(set, &mut lane.budget) {
                Stop::Solved(node) if lane.record(&node, verdict) => {}
                Stop::Solved(_) | Stop::Done => break verdict.status = Status::of(lane.found),
                Stop::Paused => break,
            }
        }
    }
}

/// The search of one puzzle, but for its current node, which is in the planes.
#[derive(Clone)]
struct Lane {
    puzzle: usize,
    found: u64,
    budget: Budget,
    waiting: Vec<Node>,
}

impl Lane {
    const IDLE: usize = usize::MAX;

    /// Counts a solution. Returns whether the search has to go on.
    #[inline(always)]
    fn record(&mut self, solution: &Node, verdict: &mut Verdict) -> bool {
        if self.found == 0 {
            verdict.solution = solution.solution();
        }
        self.found += 1;
        self.found < 2
    }

    /// Moves on from a node that is dead or at rest. Returns whether there is another.
    #[inline(always)]
    fn step<Q: Quad, V: Vector>(
        &mut self,
        mut column: Column<V>,
        dead: bool,
        verdict: &mut Verdict,
    ) -> bool {
        if !self.budget.spend() {
            return false;
        }
        if !dead {
            let mut node = column.read();
            if let Some(split) = choose_split(&node.load::<Q>()) {
                self.waiting.push(split.apply(&mut node));
                *column.word(split.place, split.stack) = node.0[split.place][split.stack];
                return true;
            }
            if !self.record(&node, verdict) {
                self.waiting.clear();
            }
        }
        match self.waiting.last() {
            Some(node) => column.write(|place, stack| node.0[place][stack]),
            None => verdict.status = Status::of(self.found),
        }
        self.waiting.pop().is_some()
    }
}

/// One lane's node, while the planes are words.
struct Column<'a, V> {
    planes: &'a mut Planes<V>,
    lane: usize,
}

impl<V: Vector> Column<'_, V> {
    #[inline(always)]
    fn word(&mut self, place: usize, stack: usize) -> &mut u32 {
        // The remainder changes nothing, and saves a bounds check.
        &mut V::words_mut(&mut self.planes[place][stack])[self.lane % (32 * V::WORDS)]
    }

    #[inline(always)]
    fn read(&self) -> Node {
        let lane = self.lane % (32 * V::WORDS);
        Node::from_words(|place, stack| V::words(&self.planes[place][stack])[lane])
    }

    #[inline(always)]
    fn write(&mut self, word: impl Fn(usize, usize) -> u32) {
        for place in 0..9 {
            for stack in 0..3 {
                *self.word(place, stack) = word(place, stack);
            }
        }
    }
}

struct Rounds<'a> {
    puzzles: &'a [PlainGrid],
    verdicts: &'a mut Vec<Verdict>,
    more: &'a mut dyn FnMut() -> bool,
}

impl Task for Rounds<'_> {
    /// The lanes that are still busy when too few are, each with its current node.
    type Output = Vec<(Lane, Node)>;

    #[inline(always)]
    fn run<Q: Quad, V: Vector>(self) -> Vec<(Lane, Node)> {
        let planes: &mut Planes<V> = &mut [[[V::splat(0); 32]; 3]; 9];
        let mut scratch = Scratch::new();
        let idle =
            Lane { puzzle: Lane::IDLE, found: 0, budget: Budget::new(0), waiting: Vec::new() };
        let mut lanes = vec![idle; 32 * V::WORDS];
        let mut queue = self.puzzles.iter();
        let mut busy = 0;
        // Bit `b` of word `w` stands for lane `b * WORDS + w`.
        let (mut dead, mut resting) = ([V::splat(0)], [V::splat(!0)]);
        loop {
            for word in 0..V::WORDS {
                let (dead, mut resting) = (V::words(&dead)[word], V::words(&resting)[word]);
                while resting != 0 {
                    let bit = resting.trailing_zeros();
                    resting &= resting - 1;
                    let index = bit as usize * V::WORDS + word;
                    let lane = &mut lanes[index];
                    if let Some(verdict) = self.verdicts.get_mut(lane.puzzle) {
                        let column = Column { planes, lane: index };
                        if lane.step::<Q, V>(column, dead >> bit & 1 != 0, verdict) {
                            continue;
                        }
                        lane.puzzle = Lane::IDLE;
                        busy -= 1;
                    }
                    if let Some(givens) = queue.next() {
                        let puzzle = self.verdicts.len();
                        self.verdicts.push(Verdict::UNKNOWN);
                        (lane.puzzle, lane.found, lane.budget) = (puzzle, 0, Budget::new(PATIENCE));
                        lane.waiting.clear();
                        Column { planes, lane: index }
                            .write(|place, stack| word_of(givens, place, stack));
                        busy += 1;
                    }
                }
            }
            if busy < FEWEST_LANES {
                break;
            }
            if queue.len() > 0 && !(self.more)() {
                queue = [].iter();
            }
            transpose_all(planes);
            let outcome = propagate(planes, &mut scratch, SWEEPS);
            transpose_all(planes);
            dead = [outcome.dead];
            resting = [outcome.dead | V::splat(!0).without(outcome.changed)];
        }
        let busy = lanes.into_iter().enumerate().filter(|(_, lane)| lane.puzzle != Lane::IDLE);
        busy.map(|(index, lane)| (lane, Column { planes, lane: index }.read())).collect()
    }
}

#[inline(always)]
fn transpose_all<V: Vector>(planes: &mut Planes<V>) {
    for rows in planes.as_flattened_mut() {
        transpose(rows);
    }
}
