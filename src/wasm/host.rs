//! The clock and the random source, as a page, a worker and Node all have them.

use super::values::field;
use wasm_bindgen::prelude::*;
use web_sys::{Crypto, Performance};

thread_local! {
    static CLOCK: Performance = field(&js_sys::global(), "performance").unchecked_into();
}

/// The end of a slice of work. It decides when to pause, and never what the result is.
pub(super) struct Deadline {
    milliseconds: f64,
    /// Set at the first look, so that work which needs no second look never reads the clock.
    end: Option<f64>,
}

impl Deadline {
    pub fn after(milliseconds: f64) -> Deadline {
        Deadline { milliseconds, end: None }
    }

    pub fn has_passed(&mut self) -> bool {
        let now = CLOCK.with(Performance::now);
        now >= *self.end.get_or_insert(now + self.milliseconds)
    }
}

/// A seed of 48 random bits, which a JavaScript number holds exactly.
#[wasm_bindgen(js_name = randomSeed)]
pub fn random_seed() -> Result<f64, JsValue> {
    let crypto: Crypto = field(&js_sys::global(), "crypto").unchecked_into();
    let mut bytes = [0; 8];
    crypto.get_random_values_with_u8_array(&mut bytes[..6])?;
    Ok(u64::from_le_bytes(bytes) as f64)
}
