//! Lists, and long work in slices: what the command line and WebAssembly both build on.

#[cfg(feature = "wasm")]
pub(crate) mod analysis;
pub(crate) mod answers;
#[cfg(feature = "wasm")]
pub(crate) mod counting;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub(crate) mod cutter;
#[cfg(feature = "cli")]
pub mod for_program;
#[cfg(feature = "cli")]
mod judge;
pub(crate) mod lines;
pub(crate) mod meter;
#[cfg(any(feature = "cli", all(feature = "wasm", feature = "full")))]
pub mod pictures;
#[cfg(any(feature = "cli", all(feature = "wasm", feature = "full")))]
pub(crate) mod qualified;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub(crate) mod reading;
#[cfg(feature = "wasm")]
pub(crate) mod searches;
mod shares;
pub(crate) mod solving;
#[cfg(feature = "cli")]
mod stream;
#[cfg(all(test, feature = "cli"))]
mod tests;
#[cfg(feature = "cli")]
mod threads;
pub(crate) mod verdict;
