//! Where to guess. The band and sliced engines share this, so they walk the same tree.

use super::node::{
    ALL_DIGITS, FIELD_BITS, Node, in_every_field, occupied, rotate_bands, without_lowest,
};
use super::simd::Quad;

/// A cell whose lowest digit is tried before its others.
//
//   bit   7 6 5 4   3 2     1 0
//          place   stack   band
#[derive(Clone, Copy)]
pub(super) struct Split(pub u8);

impl Split {
    #[inline(always)]
    pub fn place(self) -> usize {
        usize::from(self.0 >> 4)
    }

    #[inline(always)]
    pub fn stack(self) -> usize {
        usize::from(self.0 >> 2 & 3)
    }

    /// Takes the cell's lowest digit out of `node`. Returns the word that has that digit alone.
    #[inline(always)]
    pub fn divide(self, node: &mut Node) -> u32 {
        let word = &mut node.0[self.place()][self.stack()];
        let first;
        (first, *word) = self.halves(*word);
        first
    }

    /// The cell's word with its lowest digit alone, and with the others.
    #[inline(always)]
    pub fn halves(self, word: u32) -> (u32, u32) {
        let digits = word & ALL_DIGITS << (FIELD_BITS * u32::from(self.0 & 3));
        let lowbit = digits & digits.wrapping_neg();
        (word ^ digits | lowbit, word ^ lowbit)
    }
}

/// The cell with two candidates that has the most open peers, where a peer with two candidates
/// counts double. Without such a cell, any open one may win. `None` if every cell is solved.
#[inline(always)]
pub(super) fn choose_split<Q: Quad>(places: &[Q; 9]) -> Option<Split> {
    let (mut open, mut pairs) = (*places, *places);
    let (mut any_open, mut any_pair) = (Q::splat(0), Q::splat(0));
    for place in 0..9 {
        open[place] = occupied(without_lowest(places[place]));
        any_open = any_open | open[place];
    }
    if any_open.is_zero() {
        return None;
    }
    let mut weights = open;
    for place in 0..9 {
        pairs[place] = open[place].without(occupied(without_lowest(without_lowest(places[place]))));
        any_pair = any_pair | pairs[place];
        weights[place] = open[place].plus(pairs[place]);
    }
    Some(best(if any_pair.is_zero() { &open } else { &pairs }, &weights))
}

/// Of the cells with a 1 in `eligible`, the one whose box, row and column weigh the most.
///
/// Each field becomes a key, and a word's maximum finds the best key at its top:
///
/// ```text
///   in a field   9 … 4   3 … 0        at the end   29 … 20   19 … 4   3 2    1 0
///                score   place                       key       0     stack   band
/// ```
#[inline(always)]
fn best<Q: Quad>(eligible: &[Q; 9], weights: &[Q; 9]) -> Split {
    const PLACE_BITS: u32 = 4;
    let key_bits = Q::splat(0x3FF << (2 * FIELD_BITS));
    let fields: Q = in_every_field(0x3FF);

    let [a, b, c, d, e, f, g, h, i] = *weights;
    let rows = [sum(a, b, c), sum(d, e, f), sum(g, h, i)];
    let columns = [sum(a, d, g), sum(b, e, h), sum(c, f, i)];
    let whole_box = sum(rows[0], rows[1], rows[2]);
    let (mut row_keys, mut column_keys) = (rows, columns);
    for line in 0..3 {
        let (row, column) = (rows[line], columns[line]);
        let along = sum(whole_box, row.rotate_once(), row.rotate_twice());
        let down = (rotate_bands(column, 1) & fields).plus(rotate_bands(column, 2) & fields);
        row_keys[line] = along.shift_up(PLACE_BITS) | in_every_field(3 * line as u32);
        column_keys[line] = down.shift_up(PLACE_BITS) | in_every_field(line as u32);
    }

    let mut by_band = [Q::splat(0); 3];
    for place in 0..9 {
        let mask = eligible[place].shift_up(FIELD_BITS).minus(eligible[place]);
        let keys = row_keys[place / 3].plus(column_keys[place % 3]) & mask;
        by_band[0] = by_band[0].max(keys & Q::splat(0x3FF));
        by_band[1] = by_band[1].max(keys & Q::splat(0x3FF << FIELD_BITS));
        by_band[2] = by_band[2].max(keys);
    }
    let low = by_band[0].shift_up(2 * FIELD_BITS);
    let middle = by_band[1].shift_up(FIELD_BITS) | Q::splat(1);
    let high = (by_band[2] & key_bits) | Q::splat(2);
    let by_stack = low.max(middle).max(high) | Q::new([0, 4, 8, 0]);
    let winner = by_stack.max(by_stack.rotate_once()).max(by_stack.rotate_twice()).to_words()[0];
    let place = winner >> (2 * FIELD_BITS) & 15;
    Split((place << 4 | winner & 15) as u8)
}

#[inline(always)]
fn sum<Q: Quad>(a: Q, b: Q, c: Q) -> Q {
    a.plus(b).plus(c)
}
