//! SSE2, which every x86-64 processor has, and AVX2 and AVX-512, which are detected.
//!
//! The two wide types are private, so they exist only inside `run_avx2` and `run_avx512`.

use super::vector::{Quad, Task, Vector};
use std::arch::x86_64::*;

#[inline]
pub fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[inline]
pub fn has_avx512() -> bool {
    has_avx2()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512bw")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn run_avx2<T: Task>(task: T) -> T::Output {
    task.run::<Sse2, Avx2>()
}

/// The 128-bit code gains here too: twice the registers, and three-input logic.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512vl,avx512bw")]
pub fn run_avx512<T: Task>(task: T) -> T::Output {
    task.run::<Sse2, Avx512>()
}

macro_rules! vector {
    ($visibility:vis $name:ident($raw:ty): $and:ident $or:ident $xor:ident $not_and:ident
     $splat:ident $up:ident $down:ident $low:ident $high:ident) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        $visibility struct $name($raw);

        operators!($name: BitAnd bitand $and, BitOr bitor $or, BitXor bitxor $xor);

        // SAFETY: the type is one integer register.
        unsafe impl Vector for $name {
            #[inline(always)]
            fn splat(word: u32) -> Self {
                // SAFETY: the type is handed out only where its instructions exist.
                Self(unsafe { $splat(word as i32) })
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                // SAFETY: as in `splat`.
                Self(unsafe { $not_and(other.0, self.0) })
            }

            #[inline(always)]
            fn interleave_bytes(self, other: Self) -> (Self, Self) {
                // SAFETY: as in `splat`.
                unsafe { (Self($low(self.0, other.0)), Self($high(self.0, other.0))) }
            }

            #[inline(always)]
            fn shift_up(self, bits: u32) -> Self {
                // SAFETY: as in `splat`.
                Self(unsafe { $up(self.0, _mm_cvtsi32_si128(bits as i32)) })
            }

            #[inline(always)]
            fn shift_down(self, bits: u32) -> Self {
                // SAFETY: as in `splat`.
                Self(unsafe { $down(self.0, _mm_cvtsi32_si128(bits as i32)) })
            }
        }
    };
}

vector!(pub Sse2(__m128i): _mm_and_si128 _mm_or_si128 _mm_xor_si128 _mm_andnot_si128
    _mm_set1_epi32 _mm_sll_epi32 _mm_srl_epi32 _mm_unpacklo_epi8 _mm_unpackhi_epi8);
vector!(Avx2(__m256i): _mm256_and_si256 _mm256_or_si256 _mm256_xor_si256 _mm256_andnot_si256
    _mm256_set1_epi32 _mm256_sll_epi32 _mm256_srl_epi32 _mm256_unpacklo_epi8 _mm256_unpackhi_epi8);
vector!(Avx512(__m512i): _mm512_and_si512 _mm512_or_si512 _mm512_xor_si512 _mm512_andnot_si512
    _mm512_set1_epi32 _mm512_sll_epi32 _mm512_srl_epi32 _mm512_unpacklo_epi8 _mm512_unpackhi_epi8);

impl Quad for Sse2 {
    #[inline(always)]
    fn new(words: [u32; 4]) -> Self {
        // SAFETY: both types are 16 plain bytes.
        Self(unsafe { std::mem::transmute::<[u32; 4], __m128i>(words) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: SSE2 is part of x86-64.
        Self(unsafe { _mm_add_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: SSE2 is part of x86-64.
        Self(unsafe { _mm_sub_epi32(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: SSE2 is part of x86-64.
        let greater = Self(unsafe { _mm_cmpgt_epi32(self.0, other.0) });
        // The compiler makes this one instruction where the set has it.
        (self & greater) | other.without(greater)
    }

    #[inline(always)]
    fn rotate_once(self) -> Self {
        // SAFETY: SSE2 is part of x86-64.
        Self(unsafe { _mm_shuffle_epi32::<0b11_00_10_01>(self.0) })
    }

    #[inline(always)]
    fn rotate_twice(self) -> Self {
        // SAFETY: SSE2 is part of x86-64.
        Self(unsafe { _mm_shuffle_epi32::<0b11_01_00_10>(self.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: SSE2 is part of x86-64.
        unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, _mm_setzero_si128())) == 0xFFFF }
    }
}
