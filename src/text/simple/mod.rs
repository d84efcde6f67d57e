//! The everyday forms alone, read strictly and in very little code, for the first WebAssembly module.
//!
//! Each function gives what the complete reader would, or declines. It never reports an error: to
//! say what is wrong, and to read any other form, is for the complete reader.

mod json;
mod lines;
mod one;
mod rows;
#[cfg(test)]
mod tests;

#[cfg(feature = "wasm")]
pub(crate) use {lines::List, one::one};
