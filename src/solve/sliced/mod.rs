//! The sliced engine: many 9×9 puzzles at once, one in each bit lane of a vector.
//!
//! A round turns the lanes' nodes into planes, sweeps them, and turns them back. Then each lane
//! that has come to rest guesses, backtracks or takes the next puzzle.
//!
//! ```text
//!   as words:   planes[stack][place] = 32 vectors = a word of the node for each lane
//!   as planes:  planes[stack][place][bit of that word] = that candidate, a bit for each lane
//! ```
//!
//! A lane walks the band engine's tree, so that engine can finish the last few puzzles, and an
//! answer never depends on what else is in the batch.

mod lane;
mod sweep;
mod transpose;

use super::band::{Band, Stop};
use super::node::Node;
use super::search::Verdict;
use super::simd::{InstructionSet, Quad, Task, Vector};
use crate::{PlainGrid, Status};
use lane::{Column, Lane};
use sweep::{Outcome, blank_summaries, propagate};
use transpose::{to_planes, to_words, word_index};

/// 32 rows, and one to spare: a power of two apart, a lane's words would fight for cache lines.
const STACK_ROWS: usize = 33;
type Rows<V> = [V; STACK_ROWS];
/// By stack and place.
type Planes<V> = [[Rows<V>; 9]; 3];

const SWEEPS: u32 = 4;
/// With fewer puzzles than this, a round costs more than the band engine does.
pub(super) const FEWEST_LANES: usize = 48;

/// Adds a verdict for each puzzle, until `more` says to start no others. One that needs more than
/// [`PATIENCE`](super::search::PATIENCE) is left unknown.
pub(super) fn solve(
    set: InstructionSet,
    puzzles: &[PlainGrid],
    verdicts: &mut Vec<Verdict>,
    more: &mut dyn FnMut() -> bool,
) {
    for (mut lane, current) in set.run(Rounds { puzzles, verdicts, more }) {
        let verdict = &mut verdicts[lane.puzzle];
        lane.waiting.push(current);
        let mut band = Band { waiting: std::mem::take(&mut lane.waiting) };
        loop {
            match band.advance(set, &mut lane.budget) {
                Stop::Solved(node) if lane.record(|place, stack| node.0[place][stack], verdict) => {
                }
                Stop::Solved(_) | Stop::Done => break verdict.status = Status::of(lane.found),
                Stop::Paused => break,
            }
        }
    }
}

/// Hides where a reference points. In WebAssembly the compiler otherwise adds up each address in
/// a loop by itself, where an offset from this pointer is free.
#[inline(always)]
fn pinned<T>(reference: T) -> T {
    if cfg!(target_arch = "wasm32") { std::hint::black_box(reference) } else { reference }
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
        let planes: &mut Planes<V> = &mut [[[V::splat(0); STACK_ROWS]; 9]; 3];
        let mut summaries = blank_summaries();
        let mut lanes = vec![Lane::IDLE; 32 * V::WORDS];
        let mut queue = self.puzzles.iter();
        let mut busy = 0;
        let mut outcome = Outcome { dead: V::splat(0), changed: V::splat(0), open: V::splat(0) };
        loop {
            let Outcome { dead, changed, open } = outcome;
            let flags = [dead | V::splat(!0).without(changed), dead, open];
            for word in 0..V::WORDS {
                let [mut resting, dead, open] =
                    [0, 1, 2].map(|flag| V::words(&flags)[flag * V::WORDS + word]);
                while resting != 0 {
                    let bit = resting.trailing_zeros() as usize;
                    resting &= resting - 1;
                    let index = word_index::<V>(word, bit);
                    let (lane, mut column) = (&mut lanes[index], Column::new(planes, index));
                    if let Some(verdict) = self.verdicts.get_mut(lane.puzzle) {
                        let (dead, open) = (dead >> bit & 1 != 0, open >> bit & 1 != 0);
                        if lane.step::<Q, V>(&mut column, dead, open, verdict) {
                            continue;
                        }
                        lane.puzzle = Lane::IDLE.puzzle;
                        busy -= 1;
                    }
                    if let Some(givens) = queue.next() {
                        lane.start(self.verdicts.len(), givens, &mut column);
                        self.verdicts.push(Verdict::UNKNOWN);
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
            for rows in planes.as_flattened_mut() {
                to_planes(rows);
            }
            outcome = propagate(planes, &mut summaries, SWEEPS);
            for rows in planes.as_flattened_mut() {
                to_words(rows);
            }
        }
        let busy =
            lanes.into_iter().enumerate().filter(|(_, lane)| lane.puzzle != Lane::IDLE.puzzle);
        busy.map(|(index, lane)| (lane, Column::new(planes, index).read())).collect()
    }
}
