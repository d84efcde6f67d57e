//! The sliced engine: many 9×9 puzzles at once, one in each bit lane of a vector.
//!
//! A round turns the lanes' nodes into planes, sweeps them, picks a cell to guess in, and turns
//! them back. Then each lane that has come to rest guesses, backtracks or takes the next puzzle.
//!
//! A lane walks the band engine's tree, so that engine can take over at any node, and an answer
//! never depends on what else is in the batch.

mod branch;
mod column;
mod lane;
mod planes;
mod sweep;
mod transpose;

use super::band::Band;
use super::fast::Verdict;
use super::simd::{InstructionSet, Quad, Task, Vector};
use crate::grid::PlainGrid;
use branch::{Contests, blank_contests, choose_splits};
use column::Column;
use lane::Lane;
use planes::{Lanes, Planes, QUADS, WORD_ROWS};
use sweep::{Outcome, Summaries, blank_summaries, propagate};
use transpose::{to_planes, to_words};

/// A round costs the same however few lanes are busy. Below this, the band engine is faster.
const FEWEST_BUSY: u32 = 96;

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
    set.run(Batch { set, queue: puzzles.iter(), verdicts, more });
}

struct Batch<'a> {
    set: InstructionSet,
    queue: std::slice::Iter<'a, PlainGrid>,
    verdicts: &'a mut Vec<Verdict>,
    more: &'a mut dyn FnMut() -> bool,
}

impl Task for Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad, V: Vector>(mut self) {
        let mut slices = Slices::<V>::new();
        let mut lanes = vec![Lane::IDLE; 32 * V::WORDS];
        loop {
            self.move_resting_lanes::<Q, V>(&mut lanes, &mut slices);
            if Lanes::count_in(slices.active) < FEWEST_BUSY {
                break;
            }
            if self.queue.len() > 0 && !(self.more)() {
                self.queue = [].iter();
            }
            slices.round();
        }
        let mut band = Band::IDLE;
        for (index, lane) in lanes.iter_mut().enumerate() {
            if let Some(verdict) = self.verdicts.get_mut(lane.puzzle) {
                let current = Column::<Q, V>::new(&mut slices.planes, index).read();
                lane.finish(&current, (&mut band, self.set), verdict);
            }
        }
    }
}

impl Batch<'_> {
    /// Each kind of move has a loop of its own, which spares the processor a guess for each lane.
    #[inline(always)]
    fn move_resting_lanes<Q: Quad, V: Vector>(
        &mut self,
        lanes: &mut [Lane],
        slices: &mut Slices<V>,
    ) {
        let Slices { planes, outcome: Outcome { dead, changed, open }, active, .. } = slices;
        let (dead, settled) = (*dead & *active, active.without(*dead | *changed));
        let (open, solved) = (settled & *open, settled.without(*open));
        for index in Lanes::of(open) {
            lanes[index].guess(&mut Column::<Q, V>::new(planes, index));
        }
        for index in Lanes::of(solved) {
            let verdict = &mut self.verdicts[lanes[index].puzzle];
            lanes[index].take_solution(&Column::<Q, V>::new(planes, index), verdict);
        }
        for index in Lanes::of(dead | solved) {
            let (lane, mut column) = (&mut lanes[index], Column::<Q, V>::new(planes, index));
            if !lane.backtrack(&mut column) && !self.take_next_puzzle(lane, &mut column) {
                V::words_mut(std::slice::from_mut(active))[index / 32] ^= 1 << (index % 32);
            }
        }
    }

    /// Closes the lane's puzzle. Returns whether there was another.
    #[inline(always)]
    fn take_next_puzzle<Q: Quad, V: Vector>(
        &mut self,
        lane: &mut Lane,
        column: &mut Column<Q, V>,
    ) -> bool {
        if let Some(verdict) = self.verdicts.get_mut(lane.puzzle) {
            verdict.status = lane.status();
        }
        let Some(givens) = self.queue.next() else {
            lane.puzzle = Lane::IDLE.puzzle;
            return false;
        };
        lane.start(self.verdicts.len());
        column.write_givens(givens);
        self.verdicts.push(Verdict::UNKNOWN);
        true
    }
}

/// Everything that has a bit or a word for each lane.
struct Slices<V> {
    planes: Planes<V>,
    summaries: Summaries<V>,
    contests: Contests<V>,
    outcome: Outcome<V>,
    /// The lanes that have not found the queue empty.
    active: V,
}

impl<V: Vector> Slices<V> {
    #[inline(always)]
    fn new() -> Slices<V> {
        let (zero, all) = (V::splat(0), V::splat(!0));
        Slices {
            planes: [[zero; WORD_ROWS]; 4 * QUADS],
            summaries: blank_summaries(),
            contests: blank_contests(),
            // So every lane begins by taking a puzzle.
            outcome: Outcome { dead: all, changed: zero, open: zero },
            active: all,
        }
    }

    #[inline(always)]
    fn round(&mut self) {
        to_planes(&mut self.planes);
        self.outcome = propagate(&mut self.planes, &mut self.summaries, self.active);
        let Outcome { dead, changed, open } = self.outcome;
        if Lanes::count_in(open.without(dead | changed)) > 0 {
            choose_splits(&mut self.planes, &mut self.contests);
        }
        to_words(&mut self.planes);
    }
}
