//! Cells whose digits differ, and make one of some sets.

use crate::grid::bits;
use crate::probe::{Path, reached};
use std::sync::Arc;

const MOST_CELLS: usize = 25;

/// Each set has a digit for every cell. Copies share them.
#[derive(Clone, Debug)]
pub(crate) struct Combinations(Arc<[u32]>);

impl Combinations {
    pub fn new(sets: impl Iterator<Item = u32>) -> Combinations {
        Combinations(sets.collect())
    }

    pub(super) fn narrow(&self, digits: &mut [u32], work: &mut usize) -> Option<u32> {
        let mut sharing = Sharing::among(digits);
        let Sharing { pool, placed, .. } = sharing;
        let mut fitting = self.0.iter().filter(|&&set| set & !pool == placed);
        if sharing.count == 0 {
            return fitting.next().map(|_| 0);
        }
        for set in fitting {
            sharing.admit(set & pool);
            *work += sharing.count;
        }
        sharing.finish(digits)
    }
}

/// Shares combinations out among the open ones of some cells.
pub(super) struct Sharing {
    open: [u32; MOST_CELLS],
    pub count: usize,
    /// The digits of the open cells, and of the others.
    pub pool: u32,
    pub placed: u32,
    /// Per open cell, the digits that it can take in the combinations so far.
    kept: [u32; MOST_CELLS],
    /// The digits that all of those combinations share.
    certain: u32,
}

impl Sharing {
    #[inline(always)]
    pub fn among(digits: &[u32]) -> Sharing {
        let (mut open, mut count, mut pool, mut placed) = ([0; MOST_CELLS], 0, 0, 0);
        for &set in digits {
            let is_open = set & set.wrapping_sub(1) != 0;
            open[count] = set;
            count += usize::from(is_open);
            pool |= if is_open { set } else { 0 };
            placed |= if is_open { 0 } else { set };
        }
        Sharing { open, count, pool, placed, kept: [0; MOST_CELLS], certain: !0 }
    }

    /// Takes a digit for each open cell, as far as one round of singles shows where they go.
    #[inline(always)]
    pub fn admit(&mut self, combination: u32) {
        let open = &self.open[..self.count];
        let (mut once, mut twice, mut taken) = (0, 0, 0);
        for set in open.iter().map(|set| set & combination) {
            if set & set.wrapping_sub(1) == 0 {
                if set & !taken == 0 {
                    return;
                }
                taken |= set;
            }
            twice |= once & set;
            once |= set;
        }
        let is_single = |set: u32| set & set.wrapping_sub(1) == 0;
        let share = |set: &u32| {
            let set = set & combination;
            match set & !twice {
                0 if is_single(set) => set,
                0 => set & !taken,
                its_own if is_single(its_own) => its_own,
                _ => 0,
            }
        };
        if once == combination && open.iter().all(|set| share(set) != 0) {
            self.kept.iter_mut().zip(open).for_each(|(kept, set)| *kept |= share(set));
            self.certain &= combination;
        }
    }

    /// Narrows the open cells, and returns the digits that every combination has. `None` if there
    /// is no combination.
    #[inline(always)]
    pub fn finish(&self, digits: &mut [u32]) -> Option<u32> {
        let open_sets = digits.iter_mut().filter(|set| **set & set.wrapping_sub(1) != 0);
        open_sets.zip(&self.kept).for_each(|(set, kept)| *set = *kept);
        // One round of singles can admit a combination and yet leave one of its digits no cell. If
        // every combination has that digit, none is real.
        let placeable = self.kept[..self.count].iter().fold(0, |all, set| all | set);
        if placeable != 0 && self.certain & !placeable != 0 {
            reached(Path::PlacelessDigit);
        }
        (self.certain & !placeable == 0).then_some(self.certain)
    }
}

/// The sets of digits up to 9, by their number of digits and then their total, and where those of
/// each number and total begin.
static SMALL: ([u16; 512], [u16; 10 * 46 + 1]) = {
    const fn class(set: usize) -> usize {
        let (mut class, mut digit) = (0, 0);
        while digit < 9 {
            class += (set >> digit & 1) * (46 + digit + 1);
            digit += 1;
        }
        class
    }
    let (mut sets, mut starts) = ([0; 512], [0; 10 * 46 + 1]);
    let mut at = 0;
    while at < 512 {
        starts[class(at)] += 1;
        at += 1;
    }
    at = 1;
    while at < starts.len() {
        starts[at] += starts[at - 1];
        at += 1;
    }
    at = 0;
    while at < 512 {
        starts[class(at)] -= 1;
        sets[starts[class(at)] as usize] = at as u16;
        at += 1;
    }
    (sets, starts)
};

/// The sets of `count` digits up to 9, with that total or with any.
pub(crate) fn small_sets(count: usize, total: Option<i32>) -> impl Iterator<Item = u32> {
    let classes = match total {
        _ if count > 9 => 0..0,
        None => 46 * count..46 * (count + 1),
        Some(total @ 0..=45) => 46 * count + total as usize..46 * count + total as usize + 1,
        Some(_) => 0..0,
    };
    let (sets, starts) = &SMALL;
    sets[starts[classes.start].into()..starts[classes.end].into()].iter().map(|&set| set.into())
}

/// Visits each set of `count` digits of `pool` that make `total`. False if it gave up, as they are
/// too many; that never happens up to 9×9, nor where the pool has just `count` digits.
#[inline]
pub(crate) fn each_combination(
    pool: u32,
    count: usize,
    total: i32,
    visit: &mut impl FnMut(u32),
) -> bool {
    fn extend(
        (chosen, pool): (u32, u32),
        (count, total): (i32, i32),
        steps: &mut u32,
        visit: &mut dyn FnMut(u32),
    ) -> Option<()> {
        *steps = steps.checked_sub(1)?;
        if count == 0 && total == 0 {
            visit(chosen);
        }
        for index in bits(pool).skip((count as usize).wrapping_sub(1)) {
            let (highest, staircase) = (index as i32 + 1, count * (count - 1) / 2);
            if (highest + staircase..=highest * count - staircase).contains(&total) {
                let sets = (chosen | 1 << index, pool & ((1 << index) - 1));
                extend(sets, (count - 1, total - highest), steps, visit)?;
            }
        }
        Some(())
    }
    if pool < 512 {
        small_sets(count, Some(total)).filter(|set| set & !pool == 0).for_each(visit);
        return true;
    }
    extend((0, pool), (count as i32, total), &mut 64, visit).is_some()
}
