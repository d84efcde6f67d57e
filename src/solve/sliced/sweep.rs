//! Singles and locked candidates on bit planes, for every lane at once and without a branch.
//!
//! A *plane* is one candidate, a digit in a cell, with a bit for each lane. The rules are those of
//! the band engine, so a node that is not dead comes to rest in the same state in both.

use super::planes::{Planes, STACK_ROWS, pinned};
use crate::solve::node::FIELD_BITS;
use crate::solve::simd::Vector;
use crate::solve::triads::{Triads, any, at_least_two, supported};

/// What the last sweep found, a bit for each lane.
#[derive(Clone, Copy)]
pub struct Outcome<V> {
    pub dead: V,
    pub changed: V,
    /// Some cell has two candidates or more.
    pub open: V,
}

/// What a sweep knows of one box.
#[derive(Clone, Copy)]
pub struct Summary<V> {
    /// By place: the cell has two candidates or more.
    open: [V; 9],
    /// By digit: the triads that it can still use.
    triads: [Triads<V>; 9],
    /// By digit: it has a choice of cells.
    undecided: [V; 9],
    /// By place: the cell is the only one for some digit.
    taken: [V; 9],
}

/// By band and stack.
pub type Summaries<V> = [[Summary<V>; 3]; 3];

#[inline(always)]
pub fn blank_summaries<V: Vector>() -> Summaries<V> {
    let zero = V::splat(0);
    let triads = [Triads { rows: [zero; 3], columns: [zero; 3] }; 9];
    [[Summary { open: [zero; 9], triads, undecided: [zero; 9], taken: [zero; 9] }; 3]; 3]
}

/// The planes of one box: digit `d` of `place` is at `place * PLACE_STRIDE + d`.
pub type BoxPlanes<V> = [V; 8 * PLACE_STRIDE + 9];
const PLACE_STRIDE: usize = STACK_ROWS;

#[inline(always)]
pub fn box_planes<V>(planes: &mut Planes<V>, band: usize, stack: usize) -> &mut BoxPlanes<V> {
    let from_box = &mut planes[stack].as_flattened_mut()[FIELD_BITS as usize * band..];
    from_box.first_chunk_mut().expect("a word has three fields")
}

/// The planes of a cell's nine digits.
#[inline(always)]
pub fn cell<V>(planes: &mut BoxPlanes<V>, place: usize) -> &mut [V; 9] {
    pinned(planes[place * PLACE_STRIDE..].first_chunk_mut().expect("a box has nine places"))
}

/// Sweeps every lane `sweeps` times.
#[inline(always)]
pub fn propagate<V: Vector>(
    planes: &mut Planes<V>,
    summaries: &mut Summaries<V>,
    sweeps: u32,
) -> Outcome<V> {
    let mut outcome = Outcome { dead: V::splat(0), changed: V::splat(0), open: V::splat(0) };
    for sweep in 0..=sweeps {
        for (index, summary) in summaries.as_flattened_mut().iter_mut().enumerate() {
            let planes = box_planes(planes, index / 3, index % 3);
            if sweep == 0 {
                for place in 0..9 {
                    summary.open[place] = tally(cell(planes, place)).1;
                }
            } else if sweep < sweeps {
                find_hidden_singles::<V, false>(summary, &mut outcome);
                narrow_cells::<V, false>(planes, summary, &mut outcome);
            } else {
                find_hidden_singles::<V, true>(summary, &mut outcome);
                narrow_cells::<V, true>(planes, summary, &mut outcome);
                continue;
            }
            find_triads(planes, summary);
        }
        if sweep < sweeps {
            across_boxes(summaries);
        }
    }
    outcome
}

/// The lanes where at least one of nine planes is set, and those where at least two are.
#[inline(always)]
fn tally<V: Vector>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> (V, V) {
    let (x, y, z) = ([a, b, c], [d, e, f], [g, h, i]);
    let ones = [any(x), any(y), any(z)];
    (any(ones), at_least_two(ones) | any([at_least_two(x), at_least_two(y), at_least_two(z)]))
}

/// Finds the triads that each digit can use, as far as its own box tells.
#[inline(always)]
fn find_triads<V: Vector>(planes: &mut BoxPlanes<V>, summary: &mut Summary<V>) {
    for digit in 0..9 {
        let planes: &[V; 8 * PLACE_STRIDE + 1] =
            pinned(planes[digit..].first_chunk().expect("nine digits"));
        let open = pinned(&summary.open);
        let (mut present, mut singles) = ([V::splat(0); 9], [V::splat(0); 9]);
        for place in 0..9 {
            present[place] = planes[place * PLACE_STRIDE];
            singles[place] = present[place].without(open[place]);
        }
        *pinned(&mut summary.triads[digit]) =
            Triads::of(&present).narrowed_to(Triads::of(&singles));
    }
}

/// Keeps the triads that the other boxes of the band, and of the stack, leave room for.
#[inline(always)]
fn across_boxes<V: Vector>(summaries: &mut Summaries<V>) {
    #[inline(always)]
    fn support_each<V: Vector>(a: &mut [V; 3], b: &mut [V; 3], c: &mut [V; 3]) {
        let (a, b, c) = (pinned(a), pinned(b), pinned(c));
        *a = supported(*a, *b, *c);
        *b = supported(*b, *a, *c);
        *c = supported(*c, *a, *b);
    }
    for line in 0..3 {
        for digit in 0..9 {
            let [a, b, c] = &mut summaries[line];
            support_each(
                &mut a.triads[digit].rows,
                &mut b.triads[digit].rows,
                &mut c.triads[digit].rows,
            );
            let [a, b, c] = summaries;
            let (a, b, c) = (
                &mut a[line].triads[digit],
                &mut b[line].triads[digit],
                &mut c[line].triads[digit],
            );
            support_each(&mut a.columns, &mut b.columns, &mut c.columns);
        }
    }
}

/// Finds the digits with one cell left, and so the cells that are taken.
#[inline(always)]
fn find_hidden_singles<V: Vector, const LAST: bool>(
    summary: &mut Summary<V>,
    outcome: &mut Outcome<V>,
) {
    let mut taken = [V::splat(0); 9];
    for digit in 0..9 {
        let triads = *pinned(&summary.triads[digit]);
        let undecided = triads.undecided();
        summary.undecided[digit] = undecided;
        if LAST {
            let somewhere = any(triads.rows) & any(triads.columns);
            outcome.dead = outcome.dead | V::splat(!0).without(somewhere);
        }
        for (place, taken) in taken.iter_mut().enumerate() {
            let hidden = triads.rows[place / 3].without(undecided) & triads.columns[place % 3];
            *taken = *taken | hidden;
        }
    }
    summary.taken = taken;
}

/// Drops the candidates outside the kept triads, and those whose cell another digit has taken.
#[inline(always)]
fn narrow_cells<V: Vector, const LAST: bool>(
    planes: &mut BoxPlanes<V>,
    summary: &mut Summary<V>,
    outcome: &mut Outcome<V>,
) {
    for row in 0..3 {
        for column in 0..3 {
            let place = 3 * row + column;
            let summary = pinned(&mut *summary);
            let (digits, taken) = (cell(planes, place), summary.taken[place]);
            for (digit, plane) in digits.iter_mut().enumerate() {
                let Triads { rows, columns } = &summary.triads[digit];
                let kept = (*plane & rows[row] & columns[column])
                    .without(taken & summary.undecided[digit]);
                if LAST {
                    outcome.changed = outcome.changed | (kept ^ *plane);
                }
                *plane = kept;
            }
            let (filled, open) = tally(digits);
            summary.open[place] = open;
            if LAST {
                // A taken cell is open only if two digits both need it.
                outcome.dead = outcome.dead | (taken & open) | V::splat(!0).without(filled);
                outcome.open = outcome.open | open;
            }
        }
    }
}
