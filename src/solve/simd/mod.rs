//! The vector types of each instruction set, behind two small traits. All `unsafe` is here.
//!
//! An engine is written once, as a [`Task`], and [`InstructionSet::run`] compiles it for each set.
#![allow(unsafe_code)]

#[macro_use]
mod operators;

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(not(target_feature = "simd128"))]
mod scalar;
mod vector;
#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use vector::{Quad, Task, Vector};

/// An instruction set that this machine has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InstructionSet(Kind);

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

    /// The first that is available, or the one that `SUDOKU_SIMD` names, such as `avx2`.
    #[cfg(not(target_arch = "wasm32"))]
    #[inline]
    pub fn best() -> InstructionSet {
        static BEST: std::sync::LazyLock<InstructionSet> = std::sync::LazyLock::new(|| {
            let name = std::env::var("SUDOKU_SIMD").unwrap_or_default();
            let is_named =
                |set: &InstructionSet| name.eq_ignore_ascii_case(&format!("{:?}", set.0));
            InstructionSet::available().find(is_named).unwrap_or_else(InstructionSet::first)
        });
        *BEST
    }

    #[cfg(target_arch = "wasm32")]
    #[inline]
    pub fn best() -> InstructionSet {
        InstructionSet::first()
    }

    #[inline]
    fn first() -> InstructionSet {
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
