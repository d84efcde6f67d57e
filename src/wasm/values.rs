//! Values on their way in and out.

use crate::error::Error;
use crate::solve::Budget;
use js_sys::Uint8Array;
use serde::Serialize;
use std::cell::Cell;
use wasm_bindgen::prelude::*;

/// An error, which reaches JavaScript as a thrown string of JSON.
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Thrown {
        Thrown(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> JsValue {
        text(&json(&thrown.0))
    }
}

pub(super) fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).unwrap_throw()
}

pub(super) fn text(utf8: &[u8]) -> JsValue {
    JsValue::from_str(str::from_utf8(utf8).unwrap_throw())
}

/// A `Uint8Array` of these bytes. Short ones share a buffer, because to allocate and collect one
/// takes longer than to solve a puzzle.
pub(super) fn shared_array(bytes: &[u8]) -> Uint8Array {
    const BUFFER: u32 = 8192;
    thread_local! {
        static UNUSED: Cell<Option<(Uint8Array, u32)>> = const { Cell::new(None) };
    }
    let length = bytes.len() as u32;
    let (buffer, start) = UNUSED
        .take()
        .filter(|(_, start)| start + length <= BUFFER)
        .unwrap_or_else(|| (Uint8Array::new_with_length(length.max(BUFFER)), 0));
    let array = buffer.subarray(start, start + length);
    array.copy_from(bytes);
    UNUSED.set(Some((buffer, start + length)));
    array
}

/// The bytes of a string or of a `Uint8Array`.
pub(super) fn input_bytes(input: &JsValue) -> Vec<u8> {
    input.as_string().map_or_else(|| input.unchecked_ref::<Uint8Array>().to_vec(), Vec::from)
}

/// The cast saturates, so `Infinity` is no limit.
pub(super) fn budget_of(nodes: f64) -> Budget {
    Budget::new(nodes as u64)
}
