//! NEON. This file is compiled only where the whole build may use it.

use super::vector::{Quad, Vector};
use std::arch::aarch64::*;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Neon(uint32x4_t);

operators!(Neon: BitAnd bitand vandq_u32, BitOr bitor vorrq_u32, BitXor bitxor veorq_u32);

// SAFETY: the type is one integer register.
unsafe impl Vector for Neon {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::new([word; 4])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the build enables NEON.
        Self(unsafe { vbicq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn interleave_bytes(self, other: Self) -> (Self, Self) {
        // SAFETY: the build enables NEON.
        unsafe {
            let zipped = vzipq_u8(vreinterpretq_u8_u32(self.0), vreinterpretq_u8_u32(other.0));
            (Self(vreinterpretq_u32_u8(zipped.0)), Self(vreinterpretq_u32_u8(zipped.1)))
        }
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        // SAFETY: the build enables NEON.
        Self(unsafe { vshlq_u32(self.0, vdupq_n_s32(bits as i32)) })
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        // SAFETY: the build enables NEON.
        Self(unsafe { vshlq_u32(self.0, vdupq_n_s32(-(bits as i32))) })
    }
}

impl Quad for Neon {
    #[inline(always)]
    fn new(words: [u32; 4]) -> Self {
        // SAFETY: the build enables NEON, and `words` has the four words that are read.
        Self(unsafe { vld1q_u32(words.as_ptr()) })
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: the build enables NEON.
        Self(unsafe { vaddq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: the build enables NEON.
        Self(unsafe { vsubq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: the build enables NEON.
        Self(unsafe { vmaxq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: the build enables NEON.
        unsafe { vmaxvq_u32(self.0) == 0 }
    }
}
