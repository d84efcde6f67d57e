//! Links to the page. People keep them, so every form that was ever written stays readable.
//!
//! | after `#puzzle=` | holds |
//! | --- | --- |
//! | `v2:play-530070000…` | the mode, and a classic grid with zeros for blanks |
//! | `v2:set-x3fK…` | the mode, and the JSON of any puzzle, packed into letters and digits |
//! | `v1:%7B…` | the JSON of a puzzle, percent-encoded |
//! | anything else | text for the readers |

#![cfg_attr(
    not(all(feature = "wasm", feature = "full")),
    allow(dead_code, reason = "only the page opens whole addresses, and writes links")
)]

pub(crate) mod address;
mod bits;
pub(crate) mod form;
mod numbers;
mod pack;
pub(crate) mod payload;
#[cfg(all(test, feature = "full"))]
mod tests;
