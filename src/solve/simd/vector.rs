//! What an engine may do with vectors, on any instruction set.

use std::ops::{BitAnd, BitOr, BitXor};

/// A vector of 32-bit words.
///
/// # Safety
/// The type is `WORDS` words and nothing else, and any bits are a valid value.
pub(crate) unsafe trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const WORDS: usize = size_of::<Self>() / 4;

    fn splat(word: u32) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Shifts each word towards its high end.
    fn shift_up(self, bits: u32) -> Self;
    /// Shifts each word towards its low end.
    fn shift_down(self, bits: u32) -> Self;
    /// Within each 128 bits, takes bytes from the two in turn: the first 16, and the last 16.
    fn interleave_bytes(self, other: Self) -> (Self, Self);

    #[inline(always)]
    fn words(vectors: &[Self]) -> &[u32] {
        // SAFETY: the trait's contract; a vector is at least as aligned as a word.
        unsafe { std::slice::from_raw_parts(vectors.as_ptr().cast(), vectors.len() * Self::WORDS) }
    }

    #[inline(always)]
    fn words_mut(vectors: &mut [Self]) -> &mut [u32] {
        let words = vectors.len() * Self::WORDS;
        // SAFETY: as in `words`, and any bits written leave valid vectors.
        unsafe { std::slice::from_raw_parts_mut(vectors.as_mut_ptr().cast(), words) }
    }
}

/// A vector of four words.
pub(crate) trait Quad: Vector {
    fn new(words: [u32; 4]) -> Self;
    /// Adds word by word. No sum may overflow.
    fn plus(self, other: Self) -> Self;
    /// Subtracts word by word. No difference may be negative.
    fn minus(self, other: Self) -> Self;
    /// The larger of each pair of words, which must be below 2³¹.
    fn max(self, other: Self) -> Self;
    fn is_zero(self) -> bool;

    #[inline(always)]
    fn rotate_once(self) -> Self {
        let [a, b, c, d] = self.to_words();
        Self::new([b, c, a, d])
    }

    #[inline(always)]
    fn rotate_twice(self) -> Self {
        let [a, b, c, d] = self.to_words();
        Self::new([c, a, b, d])
    }

    #[inline(always)]
    fn to_words(self) -> [u32; 4] {
        let vector = [self];
        let words = Self::words(&vector);
        [words[0], words[1], words[2], words[3]]
    }
}

/// Work that can run on any instruction set.
///
/// `run`, and every function on vectors below it, must be `#[inline(always)]`: only code that is
/// inlined into the caller gets the caller's instructions.
pub(crate) trait Task {
    type Output;
    /// `Q` is the set's 128-bit vector and `V` its widest.
    fn run<Q: Quad, V: Vector>(self) -> Self::Output;
}
