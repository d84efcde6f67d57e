//! The candidates of a 9×9 grid, as the band and sliced engines hold them.
//!
//! A *band* is three boxes side by side, a *stack* three boxes one above another, and a *place*
//! one of the nine positions in a box. A node has a vector for each place, a word in it for each
//! stack, and a field in that word for each band:
//!
//! ```text
//!   places       vector of a place            word of a stack
//!   0 1 2     [stack 0, 1, 2, unused]    29       20 19       10 9         0
//!   3 4 5                                g 987654321 g 987654321 g 987654321
//!   6 7 8                                   band 2      band 1      band 0
//! ```
//!
//! So one instruction acts on every digit in every box. The guard bit `g` is 0 in a node; it
//! catches the carry when a field is used as a number.

use super::simd::Quad;
use crate::grid::PlainGrid;

pub(super) const FIELD_BITS: u32 = 10;
pub(super) const ALL_DIGITS: u32 = 0x1FF;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Node(pub [[u32; 4]; 9]);

/// The cell at `place` in the box at `stack` and `band`.
#[inline(always)]
pub(super) const fn cell_at(place: usize, stack: usize, band: usize) -> usize {
    27 * band + 9 * (place / 3) + 3 * stack + place % 3
}

/// The word of `grid` for a place and a stack.
#[inline(always)]
pub(super) fn word_of(grid: &PlainGrid, place: usize, stack: usize) -> u32 {
    /// By band and cell value. A whole byte as the index needs no bounds check.
    static FIELDS: [[u32; 256]; 3] = {
        let mut fields = [[0; 256]; 3];
        let mut entry = 0;
        while entry < 30 {
            let (band, value) = (entry / 10, entry % 10);
            let digits = if value == 0 { ALL_DIGITS } else { 1 << (value - 1) };
            fields[band][value] = digits << (FIELD_BITS * band as u32);
            entry += 1;
        }
        fields
    };
    let field = |band: usize| FIELDS[band][usize::from(grid[cell_at(place, stack, band)])];
    field(0) | field(1) | field(2)
}

/// Writes the digits of the solved node that has these words.
#[inline(always)]
pub(super) fn write_solution(word: impl Fn(usize, usize) -> u32, grid: &mut PlainGrid) {
    each_place(
        #[inline(always)]
        |place| {
            for stack in 0..3 {
                let word = word(place, stack);
                for band in 0..3 {
                    let field = word >> (FIELD_BITS * band as u32);
                    grid[cell_at(place, stack, band)] = (field << 1).trailing_zeros() as u8;
                }
            }
        },
    );
}

/// A loop over the places that is sure to be unrolled, so that every address is a constant.
#[inline(always)]
pub(super) fn each_place(mut visit: impl FnMut(usize)) {
    macro_rules! unrolled {
        ($($place:literal)*) => { $(visit($place);)* };
    }
    unrolled!(0 1 2 3 4 5 6 7 8);
}

impl Node {
    pub const EMPTY: Node = Node([[0; 4]; 9]);

    #[inline(always)]
    pub fn from_words(word: impl Fn(usize, usize) -> u32) -> Node {
        let mut node = Node::EMPTY;
        each_place(
            #[inline(always)]
            |place| node.0[place] = [word(place, 0), word(place, 1), word(place, 2), 0],
        );
        node
    }

    pub fn from_givens(grid: &PlainGrid) -> Node {
        Node::from_words(|place, stack| word_of(grid, place, stack))
    }

    /// The digits of a solved node.
    pub fn solution(&self) -> PlainGrid {
        let mut grid = [0; 81];
        self.write_solution(&mut grid);
        grid
    }

    pub fn write_solution(&self, grid: &mut PlainGrid) {
        write_solution(|place, stack| self.0[place][stack], grid);
    }

    /// Per cell, its digits.
    pub fn candidates(&self) -> [u32; 81] {
        std::array::from_fn(|cell| {
            let (row, column) = (cell / 9, cell % 9);
            let word = self.0[3 * (row % 3) + column % 3][column / 3];
            word >> (FIELD_BITS * (row / 3) as u32) & ALL_DIGITS
        })
    }

    /// The candidates of both.
    pub fn joined(self, other: &Node) -> Node {
        Node::from_words(|place, stack| self.0[place][stack] | other.0[place][stack])
    }

    /// Whether every candidate of `other` is one of this node's.
    pub fn covers(&self, other: &Node) -> bool {
        let mut pairs = self.0.as_flattened().iter().zip(other.0.as_flattened());
        pairs.all(|(own, other)| other & !own == 0)
    }

    #[inline(always)]
    pub fn load<Q: Quad>(&self) -> [Q; 9] {
        let mut places = [Q::splat(0); 9];
        for (place, &words) in places.iter_mut().zip(&self.0) {
            *place = Q::new(words);
        }
        places
    }

    /// Pushes a node from its vectors: in WebAssembly a copy of a whole node is a slow call.
    #[inline(always)]
    pub fn push<'a, Q: Quad>(stack: &'a mut Vec<Node>, places: &[Q; 9]) -> &'a mut Node {
        if stack.len() == stack.capacity() {
            stack.reserve(16);
        }
        let mut node = Node::EMPTY;
        node.store(places);
        stack.push(node);
        stack.last_mut().expect("just pushed")
    }

    #[inline(always)]
    pub fn store<Q: Quad>(&mut self, places: &[Q; 9]) {
        for (words, place) in self.0.iter_mut().zip(places) {
            *words = place.to_words();
        }
    }
}

/// `value` in each of the nine fields of a vector.
#[inline(always)]
pub(super) fn in_every_field<Q: Quad>(value: u32) -> Q {
    let word = value | value << FIELD_BITS | value << (2 * FIELD_BITS);
    Q::new([word, word, word, 0])
}

/// 1 in each field that has a digit.
#[inline(always)]
pub(super) fn occupied<Q: Quad>(fields: Q) -> Q {
    fields.plus(in_every_field(ALL_DIGITS)).shift_down(FIELD_BITS - 1) & in_every_field(1)
}

/// `fields` where `other` is empty, and nothing elsewhere.
#[inline(always)]
pub(super) fn where_empty<Q: Quad>(fields: Q, other: Q) -> Q {
    fields & occupied(other).plus(in_every_field(ALL_DIGITS))
}

/// Each field less its lowest digit: `x & (x - 1)`.
#[inline(always)]
pub(super) fn without_lowest<Q: Quad>(fields: Q) -> Q {
    fields & fields.plus(in_every_field(ALL_DIGITS))
}

/// Each field gets that of the band `steps` further down. Bits 30 and 31 are left dirty.
#[inline(always)]
pub(super) fn rotate_bands<Q: Quad>(fields: Q, steps: u32) -> Q {
    fields.shift_down(FIELD_BITS * steps) | fields.shift_up(FIELD_BITS * (3 - steps))
}
