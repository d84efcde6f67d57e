//! WebAssembly's simd128. A module has it or not as a whole, so JavaScript picks the build.

use super::vector::{Quad, Vector};
use std::arch::wasm32::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Simd128(v128);

operators!(Simd128: BitAnd bitand v128_and, BitOr bitor v128_or, BitXor bitxor v128_xor);

// SAFETY: the type is one `v128`.
unsafe impl Vector for Simd128 {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(u32x4_splat(word))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn interleave_bytes(self, other: Self) -> (Self, Self) {
        let (a, b) = (self.0, other.0);
        (
            Self(u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b)),
            Self(u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(
                a, b,
            )),
        )
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        Self(u32x4_shl(self.0, bits))
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        Self(u32x4_shr(self.0, bits))
    }
}

impl Quad for Simd128 {
    #[inline(always)]
    fn new(words: [u32; 4]) -> Self {
        // SAFETY: both types are 16 plain bytes.
        Self(unsafe { std::mem::transmute::<[u32; 4], v128>(words) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(u32x4_add(self.0, other.0))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(u32x4_sub(self.0, other.0))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(i32x4_max(self.0, other.0))
    }

    #[inline(always)]
    fn rotate_once(self) -> Self {
        Self(u32x4_shuffle::<1, 2, 0, 3>(self.0, self.0))
    }

    #[inline(always)]
    fn rotate_twice(self) -> Self {
        Self(u32x4_shuffle::<2, 0, 1, 3>(self.0, self.0))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(self.0)
    }
}
