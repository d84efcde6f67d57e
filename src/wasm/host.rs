//! Errors, the clock and the random source, as a page, a worker and Node all have them.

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

/// Under half the code of the usual allocator, for a module that never holds a list.
#[cfg(lean)]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen(start)]
fn start() {
    // Without this, a panic reaches JavaScript as a bare "unreachable".
    if !cfg!(lean) {
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    }
}

/// Says whether a slice of this length may go on. Its time runs from the first question, so that
/// work which needs none never reads the clock.
pub(super) fn slice_of(milliseconds: f64) -> impl FnMut() -> bool {
    let mut end = None;
    move || {
        let now = CLOCK.with(Performance::now);
        now < *end.get_or_insert(now + milliseconds)
    }
}

/// A seed of 48 random bits, which a JavaScript number holds exactly.
#[wasm_bindgen(js_name = randomSeed)]
pub fn random_seed() -> Result<f64, JsValue> {
    let mut bytes = [0; 8];
    CRYPTO.with(|crypto| crypto.get_random_values_with_u8_array(&mut bytes[..6]))?;
    Ok(u64::from_le_bytes(bytes) as f64)
}
