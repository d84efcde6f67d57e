//! Singles and locked candidates on bit planes, for every lane at once and without a branch.
//!
//! A *plane* is one candidate, a digit in a cell, with a bit for each lane. The rules are those of
//! the band engine, so a node that is not dead comes to rest in the same state in both.

use super::Planes;
use crate::solve::node::FIELD_BITS;
use crate::solve::simd::Vector;
use crate::solve::triads::{Triads, any, at_least_two, supported};

/// What the last sweep found, a bit for each lane.
pub struct Outcome<V> {
    pub dead: V,
    pub changed: V,
}

/// What a sweep passes between its two halves.
pub struct Scratch<V> {
    /// `[band][stack][place]`: the cell has two candidates or more.
    open: [[[V; 9]; 3]; 3],
    /// `[band][stack][digit]`: the triads that are kept.
    triads: [[[Triads<V>; 9]; 3]; 3],
    /// `[band][stack][digit]`: the digit has a choice of cells in the box.
    undecided: [[[V; 9]; 3]; 3],
}

impl<V: Vector> Scratch<V> {
    #[inline(always)]
    pub fn new() -> Scratch<V> {
        let zero = V::splat(0);
        let triads = Triads { rows: [zero; 3], columns: [zero; 3] };
        let zeros = [[[zero; 9]; 3]; 3];
        Scratch { open: zeros, triads: [[[triads; 9]; 3]; 3], undecided: zeros }
    }
}

/// Sweeps every lane `sweeps` times.
#[inline(always)]
pub fn propagate<V: Vector>(
    planes: &mut Planes<V>,
    scratch: &mut Scratch<V>,
    sweeps: u32,
) -> Outcome<V> {
    for band in 0..3 {
        for stack in 0..3 {
            for place in 0..9 {
                scratch.open[band][stack][place] = tally(cell(planes, place, stack, band)).1;
            }
        }
    }
    let mut outcome = Outcome { dead: V::splat(0), changed: V::splat(0) };
    for sweep in 1..=sweeps {
        narrow_digits(planes, scratch);
        if sweep < sweeps {
            narrow_cells::<V, false>(planes, scratch, &mut outcome);
        } else {
            narrow_cells::<V, true>(planes, scratch, &mut outcome);
        }
    }
    outcome
}

/// The planes of a cell's nine digits.
#[inline(always)]
fn cell<V>(planes: &mut Planes<V>, place: usize, stack: usize, band: usize) -> &mut [V; 9] {
    let field = &mut planes[place][stack][FIELD_BITS as usize * band..];
    field.first_chunk_mut().expect("a word has three fields")
}

/// The lanes where at least one of nine planes is set, and those where at least two are.
#[inline(always)]
fn tally<V: Vector>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> (V, V) {
    let (x, y, z) = ([a, b, c], [d, e, f], [g, h, i]);
    let ones = [any(x), any(y), any(z)];
    (any(ones), at_least_two(ones) | any([at_least_two(x), at_least_two(y), at_least_two(z)]))
}

/// Finds the triads that each digit can still use.
#[inline(always)]
fn narrow_digits<V: Vector>(planes: &mut Planes<V>, scratch: &mut Scratch<V>) {
    let Scratch { open, triads, undecided } = scratch;
    for digit in 0..9 {
        for band in 0..3 {
            for stack in 0..3 {
                let (mut present, mut singles) = ([V::splat(0); 9], [V::splat(0); 9]);
                for place in 0..9 {
                    present[place] = cell(planes, place, stack, band)[digit];
                    singles[place] = present[place].without(open[band][stack][place]);
                }
                triads[band][stack][digit] = Triads::of(&present).narrowed_to(Triads::of(&singles));
            }
            let [a, b, c] = &mut triads[band];
            support_each([&mut a[digit].rows, &mut b[digit].rows, &mut c[digit].rows]);
        }
        for stack in 0..3 {
            let [a, b, c] = triads;
            let [a, b, c] = [&mut a[stack][digit], &mut b[stack][digit], &mut c[stack][digit]];
            support_each([&mut a.columns, &mut b.columns, &mut c.columns]);
            undecided[0][stack][digit] = a.undecided();
            undecided[1][stack][digit] = b.undecided();
            undecided[2][stack][digit] = c.undecided();
        }
    }
}

#[inline(always)]
fn support_each<V: Vector>([a, b, c]: [&mut [V; 3]; 3]) {
    *a = supported(*a, *b, *c);
    *b = supported(*b, *a, *c);
    *c = supported(*c, *a, *b);
}

/// Drops the candidates outside the kept triads, and those that share a cell with a hidden single.
#[inline(always)]
fn narrow_cells<V: Vector, const LAST: bool>(
    planes: &mut Planes<V>,
    scratch: &mut Scratch<V>,
    outcome: &mut Outcome<V>,
) {
    let every_lane = V::splat(!0);
    for band in 0..3 {
        for stack in 0..3 {
            let (triads, undecided) =
                (&scratch.triads[band][stack], &scratch.undecided[band][stack]);
            for place in 0..9 {
                let digits = cell(planes, place, stack, band);
                let (mut kept, mut hidden) = (*digits, *digits);
                for digit in 0..9 {
                    let Triads { rows, columns } = &triads[digit];
                    kept[digit] = digits[digit] & rows[place / 3] & columns[place % 3];
                    hidden[digit] = kept[digit].without(undecided[digit]);
                }
                let (taken, contested) = tally(&hidden);
                for digit in 0..9 {
                    kept[digit] = kept[digit].without(taken & undecided[digit]);
                    if LAST {
                        outcome.changed = outcome.changed | (kept[digit] ^ digits[digit]);
                    }
                }
                *digits = kept;
                let (filled, open) = tally(&kept);
                scratch.open[band][stack][place] = open;
                if LAST {
                    outcome.dead = outcome.dead | contested | every_lane.without(filled);
                }
            }
            if LAST {
                for triads in triads {
                    outcome.dead =
                        outcome.dead | every_lane.without(any(triads.rows) & any(triads.columns));
                }
            }
        }
    }
}
