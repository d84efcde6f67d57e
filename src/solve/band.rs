//! The band engine: one 9×9 puzzle in nine vectors, for the lowest latency.

use super::answer::Progress;
use super::branch::choose_split;
use super::budget::Budget;
use super::node::{ALL_DIGITS, Node, in_every_field, rotate_bands, where_empty, without_lowest};
use super::simd::{InstructionSet, Quad, Task, Vector};
use super::triads::{Triads, any, supported};
use crate::grid::{Grid, PlainGrid};

/// A depth-first search that can stop and go on.
#[derive(Clone)]
pub(super) struct Band {
    /// The nodes still to visit, the next one last.
    pub waiting: Vec<Node>,
    /// The node visited last: after [`Stop::Solved`], the solution.
    pub visited: Node,
}

pub(super) enum Stop {
    Solved,
    Done,
    Paused,
}

impl Band {
    pub const IDLE: Band = Band { waiting: Vec::new(), visited: Node::EMPTY };

    pub fn new(root: Node) -> Band {
        // Room for most searches, and still a small allocation.
        let mut waiting = Vec::with_capacity(7);
        waiting.push(root);
        Band { waiting, ..Band::IDLE }
    }

    /// Searches on to the next solution.
    pub fn advance(&mut self, set: InstructionSet, budget: &mut Budget) -> Stop {
        set.run(Advance { band: self, budget })
    }

    #[inline(always)]
    fn drop_last(&mut self) {
        self.waiting.truncate(self.waiting.len() - 1);
    }

    pub fn progress(&self, stop: Stop) -> Progress {
        match stop {
            Stop::Solved => Progress::Solution(Grid::from_plain(&self.visited.solution())),
            Stop::Done => Progress::Done,
            Stop::Paused => Progress::Paused,
        }
    }

    /// Whether `solution` lies in the part of the tree that is still to be searched.
    pub fn has_ahead(&self, solution: &Node) -> bool {
        self.waiting.iter().any(|node| node.covers(solution))
    }
}

/// Per cell, the digits that singles and locked candidates leave. `None` at a dead end.
pub(crate) fn plain_candidates(givens: &PlainGrid) -> Option<[u32; 81]> {
    let mut band = Band::new(Node::from_givens(givens));
    match band.advance(InstructionSet::best(), &mut Budget::new(1)) {
        Stop::Done => None,
        Stop::Solved | Stop::Paused => {
            // The guess has cut the node in two.
            Some(band.waiting.iter().fold(band.visited, Node::joined).candidates())
        }
    }
}

struct Advance<'a> {
    band: &'a mut Band,
    budget: &'a mut Budget,
}

impl Task for Advance<'_> {
    type Output = Stop;

    #[inline(always)]
    fn run<Q: Quad, V: Vector>(self) -> Stop {
        let Advance { band, budget } = self;
        let Some(mut places) = band.waiting.last().map(Node::load::<Q>) else { return Stop::Done };
        band.drop_last();
        while budget.spend() {
            if propagate(&mut places) {
                let node = &mut band.visited;
                node.store(&places);
                let Some(split) = choose_split(&places) else { return Stop::Solved };
                node.0[split.place()][split.stack()] =
                    split.divide(Node::push(&mut band.waiting, &places));
                places = node.load();
            } else {
                let Some(next) = band.waiting.last() else { return Stop::Done };
                places = next.load();
                band.drop_last();
            }
        }
        Node::push(&mut band.waiting, &places);
        Stop::Paused
    }
}

/// Applies singles and locked candidates until nothing changes. False if that shows a dead end.
#[inline(always)]
fn propagate<Q: Quad>(places: &mut [Q; 9]) -> bool {
    let all: Q = in_every_field(ALL_DIGITS);
    let guards: Q = in_every_field(ALL_DIGITS + 1);
    // No box has this value, so the first pass does not look like a repeat.
    let mut was_undecided = guards;
    loop {
        let present = Triads::of(places);
        let mut singles = *places;
        for place in &mut singles {
            *place = where_empty(*place, without_lowest(*place));
        }
        let kept = across_boxes(present.narrowed_to(Triads::of(&singles)));
        let undecided = kept.undecided();
        if kept.difference(&present).is_zero() {
            let mut in_open_cells = Q::splat(0);
            for (&place, &single) in places.iter().zip(&singles) {
                in_open_cells = in_open_cells | (place ^ single);
            }
            if in_open_cells.without(undecided).is_zero() {
                return true;
            }
            // A hidden single that the last pass left in an open cell shares it with another.
            if (undecided ^ was_undecided).is_zero() {
                return false;
            }
        }
        was_undecided = undecided;

        let mut filled = guards;
        for (index, place) in places.iter_mut().enumerate() {
            let candidates = *place & kept.rows[index / 3] & kept.columns[index % 3];
            let hidden = candidates.without(undecided);
            *place = hidden | where_empty(candidates, hidden);
            filled = filled & place.plus(all);
        }
        let digits = any(kept.rows) & any(kept.columns);
        if !((filled ^ guards) | (digits ^ all)).is_zero() {
            return false;
        }
    }
}

/// Keeps the triads that the other boxes of the band, and of the stack, leave room for.
#[inline(always)]
fn across_boxes<Q: Quad>(Triads { rows, columns }: Triads<Q>) -> Triads<Q> {
    let ([a, b, c], [x, y, z]) = (rows, columns);
    Triads {
        rows: supported(
            rows,
            [a.rotate_once(), b.rotate_once(), c.rotate_once()],
            [a.rotate_twice(), b.rotate_twice(), c.rotate_twice()],
        ),
        columns: supported(
            columns,
            [rotate_bands(x, 1), rotate_bands(y, 1), rotate_bands(z, 1)],
            [rotate_bands(x, 2), rotate_bands(y, 2), rotate_bands(z, 2)],
        ),
    }
}
