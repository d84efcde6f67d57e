//! A cage holds one of the combinations of different digits that make its sum.

use crate::constraint::combinations::Sharing;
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
    total: i32,
    work: &mut usize,
) -> Result<Option<u32>, TooMany> {
    let mut listing = Listing { sharing: Sharing::among(digits), steps: 0 };
    let Sharing { count, pool, placed, .. } = listing.sharing;
    let total = total - bits(placed).map(|index| index as i32 + 1).sum::<i32>();
    if count == 0 {
        return Ok((total == 0).then_some(0));
    }
    listing.extend(0, pool, count as i32, total);
    *work += listing.steps * 2;
    if listing.is_too_long() {
        reached(Path::LongCage);
        return Err(TooMany);
    }
    Ok(listing.sharing.finish(digits))
}

/// A walk through the combinations for the open cells.
struct Listing {
    sharing: Sharing,
    steps: usize,
}

impl Listing {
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
                self.sharing.admit(chosen | bit);
            } else {
                self.extend(chosen | bit, pool & (bit - 1), count - 1, total - highest);
            }
        }
    }
}
