//! Digits that may repeat, some added and some subtracted, come to a total.

use super::terms::MOST_TERMS;
use crate::grid::bits;

/// Keeps the `digits` of each cell that can make `total`, where the first `added` cells are added
/// and the rest subtracted. False if none can.
pub(super) fn narrow(digits: &mut [u32], added: usize, total: i32) -> bool {
    // Each term is measured from its least value. `slack` is what the terms must add to that.
    let (mut slack, mut room) = (total, 0);
    let mut rises = [0; MOST_TERMS];
    for (term, &set) in digits.iter().enumerate() {
        if term < added {
            slack -= set.trailing_zeros() as i32 + 1;
            rises[term] = set >> set.trailing_zeros();
        } else {
            slack += set.ilog2() as i32 + 1;
            rises[term] = set.reverse_bits() >> set.leading_zeros();
        }
        room += rises[term].ilog2() as i32;
    }
    if slack < 0 || slack > room {
        return false;
    }
    if slack >= u64::BITS as i32 {
        return true;
    }
    // Bit n of `reached[term]`: the terms before it can add n.
    let mut reached = [1u64; MOST_TERMS + 1];
    for term in 0..digits.len() {
        reached[term + 1] = bits(rises[term]).fold(0, |sums, rise| sums | reached[term] << rise);
    }
    // Bit n of `wanted`: the terms after this one can make up the slack from n.
    let mut wanted = 1u64 << slack;
    if wanted & reached[digits.len()] == 0 {
        return false;
    }
    for (term, set) in digits.iter_mut().enumerate().rev() {
        let (mut kept, mut wanted_before) = (0u32, 0);
        for rise in bits(rises[term]) {
            kept |= u32::from(wanted >> rise & reached[term] != 0) << rise;
            wanted_before |= wanted >> rise;
        }
        wanted = wanted_before;
        *set = if term < added {
            kept << set.trailing_zeros()
        } else {
            (kept << set.leading_zeros()).reverse_bits()
        };
    }
    true
}
