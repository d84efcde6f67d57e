//! Four words in two 64-bit integers, for machines without SIMD.

use super::vector::{Quad, Vector};
use std::ops::{BitAnd, BitOr, BitXor};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Scalar([u64; 2]);

impl Scalar {
    #[inline(always)]
    fn zip(self, other: Scalar, operation: impl Fn(u64, u64) -> u64) -> Scalar {
        Scalar([operation(self.0[0], other.0[0]), operation(self.0[1], other.0[1])])
    }
}

/// Puts an empty byte above each byte of `word`.
#[inline(always)]
fn spread(word: u32) -> u64 {
    let halves = (u64::from(word) | u64::from(word) << 16) & 0x0000_FFFF_0000_FFFF;
    (halves | halves << 8) & 0x00FF_00FF_00FF_00FF
}

macro_rules! bitwise {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Scalar {
            type Output = Scalar;
            #[inline(always)]
            fn $method(self, other: Scalar) -> Scalar {
                self.zip(other, u64::$method)
            }
        }
    )*};
}
bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

// SAFETY: the type is two plain integers.
unsafe impl Vector for Scalar {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::new([word; 4])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn interleave_bytes(self, other: Self) -> (Self, Self) {
        let (own, other) = (self.to_words(), other.to_words());
        let pair = |word: usize| spread(own[word]) | spread(other[word]) << 8;
        let words = |pairs: [u64; 2]| {
            Self::new([pairs[0], pairs[0] >> 32, pairs[1], pairs[1] >> 32].map(|word| word as u32))
        };
        (words([pair(0), pair(1)]), words([pair(2), pair(3)]))
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        self.zip(Self::splat(u32::MAX << bits), |pair, own_bits| pair << bits & own_bits)
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        self.zip(Self::splat(u32::MAX >> bits), |pair, own_bits| pair >> bits & own_bits)
    }
}

impl Quad for Scalar {
    #[inline(always)]
    fn new(words: [u32; 4]) -> Self {
        // SAFETY: both types are 16 plain bytes.
        Self(unsafe { std::mem::transmute::<[u32; 4], [u64; 2]>(words) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_add)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_sub)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        let (own, other) = (self.to_words(), other.to_words());
        Self::new([0, 1, 2, 3].map(|word| own[word].max(other[word])))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0[0] | self.0[1] == 0
    }
}
