//! Where to guess. The band and sliced engines share this, so they walk the same tree.

use super::node::{ALL_DIGITS, FIELD_BITS, Node, occupied, without_lowest};
use super::simd::Quad;

/// A cell whose lowest digit is tried before its others.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub place: usize,
    pub stack: usize,
    band: u32,
}

impl Split {
    /// Leaves the lowest digit in `node`, and returns the node with the others.
    #[inline(always)]
    pub fn apply(self, node: &mut Node) -> Node {
        let mut other = *node;
        let digits = node.0[self.place][self.stack] & ALL_DIGITS << (FIELD_BITS * self.band);
        let lowbit = digits & digits.wrapping_neg();
        node.0[self.place][self.stack] ^= digits ^ lowbit;
        other.0[self.place][self.stack] ^= lowbit;
        other
    }
}

/// A cell with two candidates, else any open one; `None` if every cell is solved.
#[inline(always)]
pub(super) fn choose_split<Q: Quad>(places: &[Q; 9]) -> Option<Split> {
    let mut fallback = None;
    for (place, &fields) in places.iter().enumerate() {
        let rest = without_lowest(fields);
        let open = occupied(rest);
        let pairs = open.without(occupied(without_lowest(rest)));
        for stack in 0..3 {
            let at = |word: u32| Split { place, stack, band: word.trailing_zeros() / FIELD_BITS };
            if pairs.to_words()[stack] != 0 {
                return Some(at(pairs.to_words()[stack]));
            }
            if open.to_words()[stack] != 0 {
                fallback = Some(at(open.to_words()[stack]));
            }
        }
    }
    fallback
}
