//! The clock and the random source, as a page, a worker and Node all have them.

use wasm_bindgen::prelude::*;
use web_sys::{Crypto, Performance};

// `web_sys::window()` finds nothing in a worker or in Node.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
    #[wasm_bindgen(thread_local_v2, js_name = crypto)]
    static CRYPTO: Crypto;
}

/// The end of a slice of work. It decides when to pause, and never what the result is.
pub(super) struct Deadline {
    /// Whether work that cannot pause may run on past it, as in a worker.
    pub may_overrun: bool,
    milliseconds: f64,
    /// Set at the first look, so that work which needs no second look never reads the clock.
    end: Option<f64>,
}

impl Deadline {
    pub fn after(milliseconds: f64, may_overrun: bool) -> Deadline {
        Deadline { may_overrun, milliseconds, end: None }
    }

    pub fn has_passed(&mut self) -> bool {
        let now = CLOCK.with(Performance::now);
        now >= *self.end.get_or_insert(now + self.milliseconds)
    }
}

/// A seed of 48 random bits, which a JavaScript number holds exactly.
#[wasm_bindgen(js_name = randomSeed)]
pub fn random_seed() -> Result<f64, JsValue> {
    let mut bytes = [0; 8];
    CRYPTO.with(|crypto| crypto.get_random_values_with_u8_array(&mut bytes[..6]))?;
    Ok(u64::from_le_bytes(bytes) as f64)
}
