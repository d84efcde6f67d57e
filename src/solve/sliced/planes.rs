//! Where the nodes of all lanes are kept.
//!
//! A lane's node is a word for each of the 27 cells of a band, with a field for each band as in a
//! [`Node`](crate::solve::node::Node), and a last word that says where the lane would guess.
//!
//! ```text
//!   as words    planes[word]        32 vectors: that word, for each lane
//!   as planes   planes[word][bit]   one vector: that bit of the word, for each lane
//! ```

use crate::solve::simd::Vector;

pub const BAND_CELLS: usize = 27;
pub const SPLIT_WORD: usize = BAND_CELLS;
pub const QUADS: usize = 7;

/// 32 rows, and one to spare: a power of two apart, they would fight for cache lines.
pub const WORD_ROWS: usize = 33;
pub type Rows<V> = [V; WORD_ROWS];
/// By word.
pub type Planes<V> = [Rows<V>; 4 * QUADS];

/// Whether a lane's words stand in fours. That takes more shuffles, which pay where they serve
/// more than 128 lanes.
pub const fn has_quads<V: Vector>() -> bool {
    V::WORDS > 4
}

/// The lanes whose bit is set in a plane.
pub struct Lanes<V> {
    plane: [V; 1],
    /// The first lane of the next 64.
    end: usize,
    left: u64,
}

impl<V: Vector> Lanes<V> {
    #[inline(always)]
    pub fn of(plane: V) -> Lanes<V> {
        Lanes { plane: [plane], end: 0, left: 0 }
    }

    #[inline(always)]
    pub fn count_in(plane: V) -> u32 {
        V::words(&[plane]).iter().map(|word| word.count_ones()).sum()
    }
}

impl<V: Vector> Iterator for Lanes<V> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.left == 0 {
            let [low, high] = *V::words(&self.plane).as_chunks().0.get(self.end / 64)?;
            (self.left, self.end) = (u64::from(low) | u64::from(high) << 32, self.end + 64);
        }
        let bit = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(self.end - 64 + bit)
    }
}

/// Hides where a reference points. In WebAssembly the compiler otherwise adds up each address in
/// a loop by itself, where an offset from this pointer is free.
#[inline(always)]
pub fn pinned<T>(reference: T) -> T {
    if cfg!(target_arch = "wasm32") { std::hint::black_box(reference) } else { reference }
}
