//! Values on their way in and out.

use crate::{Budget, Error};
use js_sys::Uint8Array;
use serde::Serialize;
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

/// The bytes of a string or of a `Uint8Array`.
pub(super) fn input_bytes(input: &JsValue) -> Vec<u8> {
    input.as_string().map_or_else(|| input.unchecked_ref::<Uint8Array>().to_vec(), Vec::from)
}

/// The cast saturates, so `Infinity` is no limit.
pub(super) fn budget_of(nodes: f64) -> Budget {
    Budget::new(nodes as u64)
}
