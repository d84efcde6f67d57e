//! Ways of narrowing that several rules share. Each takes a set of digits for each cell.

use crate::constraint::each_combination;
use crate::grid::bits;

/// The digits above the lowest of `set`.
pub(super) fn above_least(set: u32) -> u32 {
    (set & set.wrapping_neg()).wrapping_neg() << 1
}

/// The digits below the highest of `set`.
pub(super) fn below_most(set: u32) -> u32 {
    set.checked_ilog2().map_or(0, |top| (1 << top) - 1)
}

pub(super) fn pool(sets: &[u32]) -> u32 {
    sets.iter().fold(0, |all, set| all | set)
}

pub(super) fn all_meet(sets: &[u32], digits: u32) -> bool {
    sets.iter().all(|set| set & digits != 0)
}

/// The two ends of a line decide which digits may stand between them. `inner` is given the bits'
/// places of the lower end and the higher, and may refuse those.
pub(super) fn by_ends(sets: &mut [u32], inner: impl Fn(usize, usize) -> Option<u32>) -> bool {
    let [first, middle @ .., last] = sets else { return true };
    let (mut firsts, mut lasts, mut allowed) = (0, 0, 0);
    for (a, b) in bits(*first).flat_map(|a| bits(*last).map(move |b| (a, b))) {
        if let Some(digits) = inner(a.min(b), a.max(b)).filter(|&it| all_meet(middle, it)) {
            (firsts, lasts, allowed) = (firsts | 1 << a, lasts | 1 << b, allowed | digits);
        }
    }
    (*first, *last) = (firsts, lasts);
    middle.iter_mut().for_each(|set| *set &= allowed);
    true
}

/// The cells are a unit. The digit of the one at `pointer` is the place, from 1, of `digit`'s bit.
pub(super) fn index(sets: &mut [u32], pointer: usize, digit: u32) -> bool {
    let places = sets.iter().rev().fold(0, |places, set| places << 1 | u32::from(set & digit != 0));
    // To point at itself it must be that digit, and as that digit it must point at itself.
    let barred = if digit == 1 << pointer { 0 } else { digit | 1 << pointer };
    let places = sets[pointer] & places & !barred;
    for (at, set) in sets.iter_mut().enumerate() {
        match places >> at & 1 {
            _ if at == pointer => *set = places,
            0 => *set &= !digit,
            _ if places == 1 << at => *set = digit,
            _ => {}
        }
    }
    true
}

/// The digits differ, and those that stand between the lowest and the highest make `total`.
pub(super) fn sandwich(sets: &mut [u32], total: i32) -> bool {
    let (count, all) = (sets.len(), pool(sets));
    if (all.count_ones() as usize) < count {
        return false;
    }
    // The lowest has all the others above it, and the highest has them below.
    let lows = (1..count).fold(all, |rest, _| rest & below_most(rest));
    let highs = (1..count).fold(all, |rest, _| rest & above_least(rest));
    let mut kept = [0; 25];
    for low_at in (0..count).filter(|&at| sets[at] & lows != 0) {
        for high_at in (0..count).filter(|&at| at != low_at && sets[at] & highs != 0) {
            let (low, high) = (sets[low_at] & lows, sets[high_at] & highs);
            let (from, to) = (low_at.min(high_at) + 1, low_at.max(high_at));
            let (before, inside, after) = (&sets[..from - 1], &sets[from..to], &sets[to + 1..]);
            let range = above_least(low) & below_most(high);
            let (inner, outer) = (pool(inside) & range, (pool(before) | pool(after)) & range);
            let (mut fillings, mut others, mut ends) = (0, 0, (0, 0));
            let is_listed = each_combination(inner, inside.len(), total, &mut |filling| {
                let rest = outer & !filling;
                let (mut low, mut high) = (low & below_most(high), high & above_least(low));
                if filling != 0 {
                    low &= (filling & filling.wrapping_neg()) - 1;
                    high &= !1 << filling.ilog2();
                }
                if rest.count_ones() as usize >= before.len() + after.len()
                    && all_meet(inside, filling)
                {
                    for set in before.iter().chain(after) {
                        (low, high) =
                            (low & below_most(set & rest), high & above_least(set & rest));
                    }
                    if low != 0 && high != 0 {
                        (fillings, others) = (fillings | filling, others | rest);
                        ends = (ends.0 | low, ends.1 | high);
                    }
                }
            });
            if !is_listed {
                (fillings, others, ends) = (inner, outer, (low, high));
            }
            if ends.0 != 0 {
                kept[from..to].iter_mut().for_each(|set| *set |= fillings);
                (0..from - 1).chain(to + 1..count).for_each(|at| kept[at] |= others);
                kept[low_at] |= ends.0;
                kept[high_at] |= ends.1;
            }
        }
    }
    sets.iter_mut().zip(kept).for_each(|(set, kept)| *set &= kept);
    true
}
