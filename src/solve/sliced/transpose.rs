//! Turns words into bit planes, and back.
//!
//! Within 128 bits, 32 rows hold 128 words or 32 planes. These are the address bits of one bit:
//!
//! ```text
//!               row        byte      bit
//!   as planes   B B b b b  L L M M   l l l      B B b b b: the bit of the node's word
//!               B B l l l  L L M M   b b b      L L M M l l l: the lane
//!   as words    L L l l l  M M B B   b b b
//! ```
//!
//! Interleaving the bytes of two rows rotates the byte address through one bit of the row's, so
//! twice leads down the diagram and four times leads back up.

use super::planes::{Rows, pinned};
use crate::solve::simd::Vector;

/// Where the word is for the lane that has `bit` of `word` in a plane, counted over all rows.
#[inline(always)]
pub fn word_index<V: Vector>(word: usize, bit: usize) -> usize {
    let row = word % 4 * 8 + bit % 8;
    row * V::WORDS + word / 4 * 4 + bit / 8
}

#[inline(always)]
pub fn to_words<V: Vector>(rows: &mut Rows<V>) {
    exchange_bits(rows);
    for first in 0..8 {
        let rows = every_eighth(rows, first);
        let [a, b, c, d] = interleave(interleave([rows[0], rows[8], rows[16], rows[24]]));
        [rows[0], rows[8], rows[16], rows[24]] = [a, b, c, d];
    }
}

#[inline(always)]
pub fn to_planes<V: Vector>(rows: &mut Rows<V>) {
    for first in 0..8 {
        let rows = every_eighth(rows, first);
        let halfway = interleave(interleave([rows[0], rows[8], rows[16], rows[24]]));
        [rows[0], rows[8], rows[16], rows[24]] = interleave(interleave(halfway));
    }
    exchange_bits(rows);
}

#[inline(always)]
fn every_eighth<V>(rows: &mut Rows<V>, first: usize) -> &mut [V; 25] {
    pinned(rows[first..].first_chunk_mut().expect("eight starts fit"))
}

#[inline(always)]
fn interleave<V: Vector>([a, b, c, d]: [V; 4]) -> [V; 4] {
    let ((first, second), (third, fourth)) = (a.interleave_bytes(c), b.interleave_bytes(d));
    [first, second, third, fourth]
}

/// Transposes the 8×8 bits at each byte of each eight rows.
#[inline(always)]
fn exchange_bits<V: Vector>(rows: &mut Rows<V>) {
    let [fours, twos, ones] = *pinned(&mut [0xF0F0_F0F0, 0xCCCC_CCCC, 0xAAAA_AAAA].map(V::splat));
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
fn exchange<V: Vector>(rows: &mut [V; 8], step: usize, high_blocks: V) {
    for pair in 0..4 {
        let upper = pair / step * 2 * step + pair % step;
        let change =
            (rows[upper].shift_down(step as u32) ^ rows[upper + step]).without(high_blocks);
        rows[upper + step] = rows[upper + step] ^ change;
        rows[upper] = rows[upper] ^ change.shift_up(step as u32);
    }
}
