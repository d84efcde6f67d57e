//! The vector types of each instruction set, behind two small traits. All `unsafe` is here.
//!
//! An engine is written once, as a [`Task`], and [`InstructionSet::run`] compiles it for each set.
#![allow(unsafe_code)]

/// Implements the bitwise operators of a vector type from its intrinsics.
#[allow(unused_macros, reason = "the scalar type has no intrinsics")]
macro_rules! operators {
    ($vector:ident: $($trait:ident $method:ident $intrinsic:ident),*) => {$(
        impl std::ops::$trait for $vector {
            type Output = $vector;
            #[inline(always)]
            #[allow(unused_unsafe)]
            fn $method(self, other: $vector) -> $vector {
                // SAFETY: a vector type is handed out only where its instructions exist.
                $vector(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    )*};
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(not(target_feature = "simd128"))]
mod scalar;
#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{BitAnd, BitOr, BitXor};

/// A vector of 32-bit words.
///
/// # Safety
/// The type is `WORDS` words and nothing else, and any bits are a valid value.
pub(super) unsafe trait Vector:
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
pub(super) trait Quad: Vector {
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
pub(super) trait Task {
    type Output;
    /// `Q` is the set's 128-bit vector and `V` its widest.
    fn run<Q: Quad, V: Vector>(self) -> Self::Output;
}

/// An instruction set that this machine has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct InstructionSet(Kind);

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Sse2,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
    #[cfg(not(target_feature = "simd128"))]
    Scalar,
}

impl InstructionSet {
    /// The sets that this machine has, best first.
    #[inline]
    pub fn available() -> impl Iterator<Item = InstructionSet> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx512, x86::has_avx512()),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Kind::Sse2, true),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            (Kind::Neon, true),
            #[cfg(target_feature = "simd128")]
            (Kind::Simd128, true),
            #[cfg(not(target_feature = "simd128"))]
            (Kind::Scalar, true),
        ];
        sets.into_iter().filter_map(|(kind, present)| present.then_some(InstructionSet(kind)))
    }

    #[inline]
    pub fn best() -> InstructionSet {
        InstructionSet::available().next().expect("the last set needs no detection")
    }

    #[inline]
    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            // SAFETY: `available` made this value, after it detected the instructions.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { x86::run_avx512(task) },
            // SAFETY: likewise.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { x86::run_avx2(task) },
            #[cfg(target_arch = "x86_64")]
            Kind::Sse2 => run_baseline::<x86::Sse2, T>(task),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Kind::Neon => run_baseline::<neon::Neon, T>(task),
            #[cfg(target_feature = "simd128")]
            Kind::Simd128 => run_baseline::<wasm::Simd128, T>(task),
            #[cfg(not(target_feature = "simd128"))]
            Kind::Scalar => run_baseline::<scalar::Scalar, T>(task),
        }
    }
}

/// One copy of the task's code, however many places run it.
#[inline(never)]
fn run_baseline<Q: Quad, T: Task>(task: T) -> T::Output {
    task.run::<Q, Q>()
}
