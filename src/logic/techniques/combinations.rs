//! The search behind subsets and fish: a few masks that have few bits between them.

use super::prelude::*;

/// Up to 25 bit masks, of which those with at least two bits take part.
pub(super) struct Masks {
    masks: [u32; 25],
    /// The most bits that the chosen masks may have between them.
    width: u32,
    usable: u32,
}

impl Masks {
    pub fn new(given: impl IntoIterator<Item = u32>, width: usize) -> Masks {
        let (mut masks, mut usable, width) = ([0; 25], 0, width as u32);
        for (index, mask) in given.into_iter().enumerate() {
            masks[index] = mask;
            usable |= u32::from((2..=width).contains(&mask.count_ones())) << index;
        }
        Masks { masks, width, usable }
    }

    /// Visits each way to choose `count` masks, with the set of their indexes and their union.
    pub fn choose(&self, count: usize, visit: &mut dyn FnMut(u32, u32) -> Flow) -> Flow {
        self.choose_beside(0, count, visit)
    }

    /// The same, where the bits of `union` are in use already.
    pub fn choose_beside(
        &self,
        union: u32,
        count: usize,
        visit: &mut dyn FnMut(u32, u32) -> Flow,
    ) -> Flow {
        self.extend(self.usable, 0, union, count as u32, visit)
    }

    fn extend(
        &self,
        mut rest: u32,
        chosen: u32,
        union: u32,
        missing: u32,
        visit: &mut dyn FnMut(u32, u32) -> Flow,
    ) -> Flow {
        if union.count_ones() > self.width {
            return GO_ON;
        }
        if missing == 0 {
            return visit(chosen, union);
        }
        while rest.count_ones() >= missing {
            let index = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            self.extend(rest, chosen | 1 << index, union | self.masks[index], missing - 1, visit)?;
        }
        GO_ON
    }
}
