//! A cage holds one of the combinations of different digits that make its sum.

use super::terms::MOST_TERMS;
use crate::grid::bits;
use crate::probe::{Path, reached, unless_hurried};

/// More steps than any cage of a 9×9 takes. A wide-open cage of a 25×25 would take millions.
const MOST_STEPS: usize = 256;

/// There are too many combinations to list yet.
pub(super) struct TooMany;

/// Keeps the `digits` of each cell that fit a combination, and returns the digits that every
/// combination puts in an open cell, each of which some cell has kept. `None` if there is no
/// combination.
pub(super) fn narrow(
    digits: &mut [u32],
    mut total: i32,
    work: &mut usize,
) -> Result<Option<u32>, TooMany> {
    let (mut open, mut count, mut pool) = ([0; MOST_TERMS], 0, 0);
    for &set in digits.iter() {
        if set.is_power_of_two() {
            total -= set.trailing_zeros() as i32 + 1;
        } else {
            open[count] = set;
            count += 1;
            pool |= set;
        }
    }
    if count == 0 {
        return Ok((total == 0).then_some(0));
    }
    let mut listing =
        Listing { open: &open[..count], kept: [0; MOST_TERMS], certain: !0, steps: 0 };
    listing.extend(0, pool, count as i32, total);
    *work += listing.steps * 2;
    if listing.is_too_long() {
        reached(Path::LongCage);
        return Err(TooMany);
    }
    let open_sets = digits.iter_mut().filter(|set| !set.is_power_of_two());
    open_sets.zip(listing.kept).for_each(|(set, kept)| *set = kept);
    // One round of singles can admit a combination and yet leave one of its digits no cell. If
    // every combination has that digit, none is real.
    let placeable = listing.kept[..count].iter().fold(0, |all, set| all | set);
    if placeable != 0 && listing.certain & !placeable != 0 {
        reached(Path::PlacelessDigit);
    }
    Ok((listing.certain & !placeable == 0).then_some(listing.certain))
}

/// A walk through the combinations for the open cells.
struct Listing<'a> {
    open: &'a [u32],
    /// Per open cell, the digits that it can take in the combinations so far.
    kept: [u32; MOST_TERMS],
    /// The digits that all of those combinations share.
    certain: u32,
    steps: usize,
}

impl Listing<'_> {
    fn is_too_long(&self) -> bool {
        self.steps > unless_hurried(MOST_STEPS, 12)
    }

    /// Adds to `chosen`, in every way, `count` digits of `pool` that make `total`, highest first.
    fn extend(&mut self, chosen: u32, pool: u32, count: i32, total: i32) {
        self.steps += 1;
        // The others are at least 1, 2, 3 … and at most 1, 2, 3 … below the highest.
        let staircase = count * (count - 1) / 2;
        for index in bits(pool) {
            let highest = index as i32 + 1;
            if highest + staircase > total || self.is_too_long() {
                return;
            }
            if highest * count - staircase < total {
                continue;
            }
            let bit = 1 << index;
            if count == 1 {
                self.admit(chosen | bit);
            } else {
                self.extend(chosen | bit, pool & (bit - 1), count - 1, total - highest);
            }
        }
    }

    /// Shares `combination` out among the open cells, as far as one round of singles shows.
    fn admit(&mut self, combination: u32) {
        let (mut once, mut twice, mut taken) = (0, 0, 0);
        for set in self.open.iter().map(|set| set & combination) {
            if set & set.wrapping_sub(1) == 0 {
                if set & !taken == 0 {
                    return;
                }
                taken |= set;
            }
            twice |= once & set;
            once |= set;
        }
        let share = |set: &u32| {
            let set = set & combination;
            match set & !twice {
                0 if set.is_power_of_two() => set,
                0 => set & !taken,
                its_own if its_own.is_power_of_two() => its_own,
                _ => 0,
            }
        };
        if once == combination && self.open.iter().all(|set| share(set) != 0) {
            self.kept.iter_mut().zip(self.open).for_each(|(kept, set)| *kept |= share(set));
            self.certain &= combination;
        }
    }
}
