//! How many of some cells hold a digit of each of some sets.

use std::sync::Arc;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Count {
    pub digits: u32,
    pub least: usize,
    pub most: usize,
}

/// No two share a digit. Copies share them.
#[derive(Clone, Debug)]
pub(crate) struct Counts(Arc<[Count]>);

impl Count {
    pub fn at_least(least: usize, digits: u32) -> Count {
        Count { digits, least, most: usize::MAX }
    }

    pub fn exactly(count: usize, digits: u32) -> Count {
        Count { digits, least: count, most: count }
    }
}

impl Counts {
    pub fn new(counts: impl IntoIterator<Item = Count>) -> Counts {
        Counts(counts.into_iter().collect())
    }

    pub(super) fn narrow(&self, cells: &mut [u32]) -> Option<u32> {
        // The digits of the sets that still lack some cells.
        let (mut wanted, mut certain) = (0, 0);
        for &Count { digits, least, most } in self.0.iter() {
            let sure = cells.iter().filter(|&set| set & !digits == 0).count();
            let possible = cells.iter().filter(|&set| set & digits != 0).count();
            if sure > most || possible < least {
                return None;
            } else if possible > sure && (possible == least || sure == most) {
                let kept = if possible == least { digits } else { !digits };
                let undecided = |set: &&mut u32| **set & digits != 0 && **set & !digits != 0;
                cells.iter_mut().filter(undecided).for_each(|set| *set &= kept);
            } else if sure < least {
                wanted |= digits;
                certain |= if digits.is_power_of_two() { digits } else { 0 };
            }
        }
        if wanted == 0 {
            return Some(0);
        }
        // If just enough cells are left for all those sets, they hold nothing else.
        let is_spent = |set: u32| self.0.iter().any(|it| set & !it.digits == 0);
        let lacks = |it: &Count| {
            it.least.saturating_sub(cells.iter().filter(|&set| set & !it.digits == 0).count())
        };
        let lacking: usize = self.0.iter().filter(|it| it.digits & wanted != 0).map(lacks).sum();
        let serves = |set: u32| set & wanted != 0 && !is_spent(set);
        let servers = cells.iter().filter(|&&set| serves(set)).count();
        if servers == lacking {
            cells.iter_mut().filter(|set| serves(**set)).for_each(|set| *set &= wanted);
        }
        let (placed, open) = cells.iter().fold((0, 0), |(placed, open), &set| {
            if set.is_power_of_two() { (placed | set, open) } else { (placed, open | set) }
        });
        (servers >= lacking).then_some(certain & open & !placed)
    }
}
