//! Turns words into bit planes, and back.

use crate::solve::simd::Vector;

/// Transposes a 32×32 bit matrix in each word position: bit `b` of row `r` and bit `r` of row `b`
/// change places. Each of the two passes fits in the registers.
#[inline(always)]
pub fn transpose<V: Vector>(rows: &mut [V; 32]) {
    for first in 0..8 {
        let mut four = [rows[first], rows[first + 8], rows[first + 16], rows[first + 24]];
        exchange(&mut four, 2, 16);
        exchange(&mut four, 1, 8);
        [rows[first], rows[first + 8], rows[first + 16], rows[first + 24]] = four;
    }
    for rows in rows.as_chunks_mut::<8>().0 {
        let mut eight = *rows;
        exchange(&mut eight, 4, 4);
        exchange(&mut eight, 2, 2);
        exchange(&mut eight, 1, 1);
        *rows = eight;
    }
}

/// In each pair of rows that stand `apart`, swaps the off-diagonal blocks of `width` bits.
#[inline(always)]
fn exchange<V: Vector, const N: usize>(rows: &mut [V; N], apart: usize, width: u32) {
    let low_blocks = V::splat(u32::MAX / ((1 << width) + 1));
    for pair in 0..N / 2 {
        let upper = pair / apart * 2 * apart + pair % apart;
        let change = (rows[upper].shift_down(width) ^ rows[upper + apart]) & low_blocks;
        rows[upper + apart] = rows[upper + apart] ^ change;
        rows[upper] = rows[upper] ^ change.shift_up(width);
    }
}
