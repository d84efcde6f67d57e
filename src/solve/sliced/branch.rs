//! The choice of [`choose_split`](crate::solve::branch::choose_split), for every lane at once.
//!
//! A number here is an array of planes, lowest bit first, so a sum is a circuit of adders.

use super::planes::{Planes, SPLIT_WORD, pinned};
use super::sweep::{BoxPlanes, box_planes, cell};
use crate::solve::simd::Vector;
use crate::solve::triads::{any, at_least_two};

/// A score is at most 42.
const SCORE_BITS: usize = 6;

/// What is known of the cells of one box, by place.
#[derive(Clone, Copy)]
pub struct Contest<V> {
    /// The bits of the score, and above them whether the cell has just two candidates.
    keys: [[V; 9]; SCORE_BITS + 1],
    /// The cell is open, and no other has been seen to beat it.
    running: [V; 9],
    rows: [[V; 3]; 3],
    columns: [[V; 3]; 3],
}

/// By band and stack.
pub type Contests<V> = [[Contest<V>; 3]; 3];

#[inline(always)]
pub fn blank_contests<V: Vector>() -> Contests<V> {
    let zero = V::splat(0);
    let triads = [[zero; 3]; 3];
    [[Contest { keys: [[zero; 9]; 7], running: [zero; 9], rows: triads, columns: triads }; 3]; 3]
}

/// Writes each lane's choice into its last word, in the bits of a `Split`.
#[inline(always)]
pub fn choose_splits<V: Vector>(planes: &mut Planes<V>, contests: &mut Contests<V>) {
    for (index, contest) in contests.as_flattened_mut().iter_mut().enumerate() {
        weigh(box_planes(planes, index / 3, index % 3), pinned(contest));
    }
    for index in 0..9 {
        score(contests, index / 3, index % 3);
    }
    for bit in (0..=SCORE_BITS).rev() {
        keep_highest(contests.as_flattened_mut(), bit);
    }
    // Of equals, the last in the order of a split's number wins.
    let zero = V::splat(0);
    let (mut found, mut places, mut stacks, mut bands) = (zero, [zero; 9], [zero; 3], [zero; 3]);
    // Unrolled, this would run V8 out of registers.
    for place in (0..pinned(9).min(9)).rev() {
        let before = found;
        for stack in (0..3).rev() {
            for band in (0..3).rev() {
                let first = contests[band][stack].running[place].without(found);
                (found, stacks[stack], bands[band]) =
                    (found | first, stacks[stack] | first, bands[band] | first);
            }
        }
        places[place] = found ^ before;
    }
    let [_, p1, p2, p3, p4, p5, p6, p7, p8] = places;
    let place = [p1 | p3 | p5 | p7, p2 | p3 | p6 | p7, p4 | p5 | p6 | p7, p8];
    let choices = &mut planes[SPLIT_WORD];
    choices[..4].copy_from_slice(&[bands[1], bands[2], stacks[1], stacks[2]]);
    choices[4..8].copy_from_slice(&place);
}

/// Finds the open cells and the pairs, and adds up their weights by triad.
#[inline(always)]
fn weigh<V: Vector>(planes: &mut BoxPlanes<V>, contest: &mut Contest<V>) {
    let mut weights = [[V::splat(0); 2]; 9];
    for (place, weight) in weights.iter_mut().enumerate() {
        let [a, b, c, d, e, f, g, h, i] = *cell(planes, place);
        let (x, y, z) = ([a, b, c], [d, e, f], [g, h, i]);
        let (ones, twos) = (
            [parity(x), parity(y), parity(z)],
            [at_least_two(x), at_least_two(y), at_least_two(z)],
        );
        let carry = at_least_two(ones);
        let open = any(twos) | carry;
        let pair = open.without(parity(ones) | at_least_two(twos) | (any(twos) & carry));
        (contest.running[place], contest.keys[SCORE_BITS][place]) = (open, pair);
        *weight = [open ^ pair, pair];
    }
    for line in 0..3 {
        contest.rows[line] = triad(weights[3 * line], weights[3 * line + 1], weights[3 * line + 2]);
        contest.columns[line] = triad(weights[line], weights[line + 3], weights[line + 6]);
    }
}

#[inline(always)]
fn triad<V: Vector>(a: [V; 2], b: [V; 2], c: [V; 2]) -> [V; 3] {
    add(add::<V, 2, 2, 3>(a, b), c)
}

/// Adds up the weights in each cell's box, row and column.
#[inline(always)]
fn score<V: Vector>(contests: &mut Contests<V>, band: usize, stack: usize) {
    let [a, b, c] = contests[band][stack].rows;
    let whole_box: [V; 5] = add(add::<V, 3, 3, 4>(a, b), c);
    let mut down = [[V::splat(0); 4]; 3];
    for (column, sum) in down.iter_mut().enumerate() {
        let [next, last] = [1, 2].map(|step| (band + step) % 3);
        *sum = add(contests[next][stack].columns[column], contests[last][stack].columns[column]);
    }
    for row in 0..3 {
        let [next, last] = [1, 2].map(|step| (stack + step) % 3);
        let beside: [V; 4] = add(contests[band][next].rows[row], contests[band][last].rows[row]);
        let along: [V; 5] = add(whole_box, beside);
        for (column, &down) in down.iter().enumerate() {
            let score: [V; SCORE_BITS] = add(along, down);
            for (keys, plane) in contests[band][stack].keys.iter_mut().zip(score) {
                keys[3 * row + column] = plane;
            }
        }
    }
}

/// In the lanes where a running cell has this bit of its key, drops those that lack it.
#[inline(always)]
fn keep_highest<V: Vector>(contests: &mut [Contest<V>], bit: usize) {
    let mut highest = V::splat(0);
    for contest in contests.iter() {
        let (running, keys) = (pinned(&contest.running), pinned(&contest.keys[bit]));
        for place in 0..9 {
            highest = highest | (running[place] & keys[place]);
        }
    }
    for contest in contests {
        let (running, keys) = (pinned(&mut contest.running), pinned(&contest.keys[bit]));
        for place in 0..9 {
            running[place] = running[place].without(highest.without(keys[place]));
        }
    }
}

#[inline(always)]
fn parity<V: Vector>([a, b, c]: [V; 3]) -> V {
    a ^ b ^ c
}

/// `a + b`, which must fit in `SUM` bits.
#[inline(always)]
fn add<V: Vector, const A: usize, const B: usize, const SUM: usize>(
    a: [V; A],
    b: [V; B],
) -> [V; SUM] {
    let zero = V::splat(0);
    let (mut sum, mut carry) = ([zero; SUM], zero);
    for (bit, sum) in sum.iter_mut().enumerate() {
        let (a, b) = (*a.get(bit).unwrap_or(&zero), *b.get(bit).unwrap_or(&zero));
        *sum = a ^ b ^ carry;
        carry = (a & b) | ((a ^ b) & carry);
    }
    sum
}
