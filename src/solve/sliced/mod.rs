//! The sliced engine: many 9×9 puzzles at once, one in each bit lane of a vector.
//!
//! A round turns the lanes' nodes into planes, sweeps them, picks a cell to guess in, and turns
//! them back. Then each lane that has come to rest guesses, backtracks or takes the next puzzle.
//!
//! ```text
//!   as words    planes[stack][place]        32 vectors: that word of the node, for each lane
//!   as planes   planes[stack][place][bit]   one vector: that bit of the word, for each lane
//! ```
//!
//! A lane walks the band engine's tree, so that engine can take over at any node, and an answer
//! never depends on what else is in the batch.

mod branch;
mod lane;
mod planes;
mod sweep;
mod transpose;

use super::band::Band;
use super::branch::Split;
use super::fast::Verdict;
use super::simd::{InstructionSet, Quad, Task, Vector};
use crate::grid::PlainGrid;
use branch::{Contests, blank_contests, choose_splits};
use lane::{Column, Lane, Rest};
use planes::{Planes, Rows, STACK_ROWS};
use sweep::{Outcome, Summaries, blank_summaries, propagate};
use transpose::{to_planes, to_words, word_index};

/// The sweeps in a round. A node after a guess needs three or four, and a puzzle's first more.
const fn sweeps<V: Vector>() -> u32 {
    if guesses_in_lanes::<V>() { 4 } else { 5 }
}

/// With 128 lanes, the band engine is the faster at the short runs between two guesses. There a
/// lane does the long first run alone, and hands over a puzzle that needs a guess.
const fn guesses_in_lanes<V: Vector>() -> bool {
    V::WORDS > 4
}

/// Fewer puzzles than this are sooner done one at a time.
pub(super) const SMALLEST_BATCH: usize = 256;

/// Adds a verdict for each puzzle, until `more` says to start no others. One that needs more than
/// [`PATIENCE`](super::fast::PATIENCE) is left unknown.
pub(super) fn solve(
    set: InstructionSet,
    puzzles: &[PlainGrid],
    verdicts: &mut Vec<Verdict>,
    more: &mut dyn FnMut() -> bool,
) {
    set.run(Batch { set, band: Band::IDLE, queue: puzzles.iter(), verdicts, more, busy: 0 });
}

struct Batch<'a> {
    set: InstructionSet,
    band: Band,
    queue: std::slice::Iter<'a, PlainGrid>,
    verdicts: &'a mut Vec<Verdict>,
    more: &'a mut dyn FnMut() -> bool,
    /// How many lanes have a puzzle.
    busy: usize,
}

impl Task for Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad, V: Vector>(mut self) {
        let mut slices = Slices::<V>::new();
        let mut lanes = vec![Lane::IDLE; 32 * V::WORDS];
        loop {
            self.move_resting_lanes(&mut lanes, &mut slices);
            // A round costs the same however few lanes are busy.
            if self.busy < lanes.len() / 2 {
                break;
            }
            if self.queue.len() > 0 && !(self.more)() {
                self.queue = [].iter();
            }
            slices.round();
        }
        for (index, lane) in lanes.iter_mut().enumerate() {
            if let Some(verdict) = self.verdicts.get_mut(lane.puzzle) {
                lane.finish(
                    (&mut self.band, self.set),
                    &Column::new(&mut slices.planes, index),
                    verdict,
                );
            }
        }
    }
}

impl Batch<'_> {
    #[inline(always)]
    fn move_resting_lanes<V: Vector>(&mut self, lanes: &mut [Lane], slices: &mut Slices<V>) {
        let Outcome { dead, changed, open } = slices.outcome;
        let (resting, dead, open) = ([dead | V::splat(!0).without(changed)], [dead], [open]);
        for word in 0..V::WORDS {
            let mut resting = V::words(&resting)[word];
            let (dead, open) = (V::words(&dead)[word], V::words(&open)[word]);
            while resting != 0 {
                let bit = resting.trailing_zeros() as usize;
                resting &= resting - 1;
                let index = word_index::<V>(word, bit);
                let rest = match (dead >> bit & 1, open >> bit & 1) {
                    (0, 0) => Rest::Solved,
                    (0, _) => Rest::Open(Split(V::words(&slices.splits)[index] as u8)),
                    _ => Rest::Dead,
                };
                self.move_lane(&mut lanes[index], rest, Column::new(&mut slices.planes, index));
            }
        }
    }

    #[inline(always)]
    fn move_lane<V: Vector>(&mut self, lane: &mut Lane, rest: Rest, mut column: Column<V>) {
        if let Some(verdict) = self.verdicts.get_mut(lane.puzzle) {
            if !guesses_in_lanes::<V>() && matches!(rest, Rest::Open(_)) {
                lane.finish((&mut self.band, self.set), &column, verdict);
            } else if lane.step(rest, &mut column, verdict) {
                return;
            }
            lane.puzzle = Lane::IDLE.puzzle;
            self.busy -= 1;
        }
        if let Some(givens) = self.queue.next() {
            lane.start(self.verdicts.len(), givens, &mut column);
            self.verdicts.push(Verdict::UNKNOWN);
            self.busy += 1;
        }
    }
}

/// Everything that has a bit or a word for each lane.
struct Slices<V> {
    planes: Planes<V>,
    summaries: Summaries<V>,
    contests: Contests<V>,
    /// As words: where each lane would guess.
    splits: Rows<V>,
    outcome: Outcome<V>,
}

impl<V: Vector> Slices<V> {
    #[inline(always)]
    fn new() -> Slices<V> {
        let zero = V::splat(0);
        Slices {
            planes: [[[zero; STACK_ROWS]; 9]; 3],
            summaries: blank_summaries(),
            contests: blank_contests(),
            splits: [zero; STACK_ROWS],
            outcome: Outcome { dead: zero, changed: zero, open: zero },
        }
    }

    #[inline(always)]
    fn round(&mut self) {
        for rows in self.planes.as_flattened_mut() {
            to_planes(rows);
        }
        self.outcome = propagate(&mut self.planes, &mut self.summaries, sweeps::<V>());
        let guessing = [self.outcome.open.without(self.outcome.dead | self.outcome.changed)];
        if guesses_in_lanes::<V>() && V::words(&guessing).iter().any(|&lanes| lanes != 0) {
            choose_splits(&mut self.planes, &mut self.contests, &mut self.splits);
            to_words(&mut self.splits);
        }
        for rows in self.planes.as_flattened_mut() {
            to_words(rows);
        }
    }
}
