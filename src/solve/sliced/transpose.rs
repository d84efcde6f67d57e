//! Turns the lanes' words into bit planes, and back.
//!
//! Within 128 bits, 128 rows hold 128 planes, or four words of each of 128 lanes. These are the
//! address bits of one bit:
//!
//! ```text
//!               row             byte      bit
//!   as planes   W W B B b b b   L L L L   l l l      W W: the word, B B b b b: its bit
//!               W W B B l l l   L L L L   b b b      L L L L l l l: the lane
//!   as words    L L L L l l l   W W B B   b b b
//! ```
//!
//! Interleaving the bytes of two rows rotates the byte address through one bit of the row's, so
//! four times exchanges the two. Without [quads](has_quads) each word's 32 rows keep to themselves:
//! two rotations leave the row `L L l l l` and the byte `L L B B`, and four more lead back.

use super::planes::{Planes, Rows, WORD_ROWS, has_quads, pinned};
use crate::solve::simd::Vector;

#[inline(always)]
pub fn to_words<V: Vector>(planes: &mut Planes<V>) {
    for quad in planes.as_chunks_mut::<4>().0 {
        for rows in &mut *quad {
            exchange_bits(rows);
            if !has_quads::<V>() {
                rotate_bytes::<V, 1>(rows);
            }
        }
        if has_quads::<V>() {
            exchange_bytes(quad);
        }
    }
}

#[inline(always)]
pub fn to_planes<V: Vector>(planes: &mut Planes<V>) {
    for quad in planes.as_chunks_mut::<4>().0 {
        if has_quads::<V>() {
            exchange_bytes(quad);
        }
        for rows in quad {
            if !has_quads::<V>() {
                rotate_bytes::<V, 2>(rows);
            }
            exchange_bits(rows);
        }
    }
}

/// Transposes the 16×16 bytes of every eighth row.
#[inline(always)]
fn exchange_bytes<V: Vector>(quad: &mut [Rows<V>; 4]) {
    for first in 0..8 {
        let rows = &mut quad.as_flattened_mut()[first..][..3 * WORD_ROWS + 25];
        for at in [0, 8, 16, 24] {
            interleave_twice(rows, at, WORD_ROWS);
        }
        for word in 0..4 {
            interleave_twice(rows, word * WORD_ROWS, 8);
        }
    }
}

#[inline(always)]
fn rotate_bytes<V: Vector, const TIMES: usize>(rows: &mut Rows<V>) {
    for first in 0..8 {
        let rows: &mut [V; 25] = pinned(rows[first..].first_chunk_mut().expect("eight starts fit"));
        for _ in 0..TIMES {
            interleave_twice(rows, 0, 8);
        }
    }
}

#[inline(always)]
fn interleave_twice<V: Vector>(rows: &mut [V], first: usize, step: usize) {
    let [a, b, c, d] = [first, first + step, first + 2 * step, first + 3 * step];
    [rows[a], rows[b], rows[c], rows[d]] =
        interleave(interleave([rows[a], rows[b], rows[c], rows[d]]));
}

#[inline(always)]
fn interleave<V: Vector>([a, b, c, d]: [V; 4]) -> [V; 4] {
    let ((first, second), (third, fourth)) = (a.interleave_bytes(c), b.interleave_bytes(d));
    [first, second, third, fourth]
}

/// Transposes the 8×8 bits at each byte of each eight rows.
#[inline(always)]
fn exchange_bits<V: Vector>(rows: &mut Rows<V>) {
    let [fours, twos, ones] = *pinned(&mut [0x0F0F_0F0F, 0x3333_3333, 0x5555_5555].map(V::splat));
    for rows in rows.as_chunks_mut::<8>().0 {
        let rows = pinned(rows);
        let mut eight = *rows;
        exchange(&mut eight, 4, fours);
        exchange(&mut eight, 2, twos);
        exchange(&mut eight, 1, ones);
        *rows = eight;
    }
}

/// In each pair of rows that stand `step` apart, swaps the off-diagonal blocks of `step` bits.
#[inline(always)]
fn exchange<V: Vector>(rows: &mut [V; 8], step: usize, low_blocks: V) {
    for pair in 0..4 {
        let upper = pair / step * 2 * step + pair % step;
        // With three-input logic, a choice between two rows is one instruction.
        if V::WORDS == 16 {
            let (first, second) = (rows[upper], rows[upper + step]);
            rows[upper] = (first & low_blocks) | second.shift_up(step as u32).without(low_blocks);
            rows[upper + step] =
                (first.shift_down(step as u32) & low_blocks) | second.without(low_blocks);
            continue;
        }
        let change = (rows[upper].shift_down(step as u32) ^ rows[upper + step]) & low_blocks;
        rows[upper + step] = rows[upper + step] ^ change;
        rows[upper] = rows[upper] ^ change.shift_up(step as u32);
    }
}
