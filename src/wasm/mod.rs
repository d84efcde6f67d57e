//! The JavaScript boundary: converts values and holds no Sudoku logic.
//!
//! Every build has the same imports and exports, so that one piece of glue serves them all.
//! `www/lib/runtime` is the only caller.

mod analysis_tasks;
mod answer;
mod cutter;
mod host;
mod job;
mod meter;
mod part;
mod part_task;
mod reading;
#[cfg(feature = "full")]
mod recipe;
mod search_tasks;
mod values;

use crate::{Error, Style};
use reading::{needs_full, read_one};
use values::{Thrown, input_bytes, json, text};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    // Without this, a panic is only a bare "unreachable".
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}

/// Writes a puzzle in the style of that name.
#[wasm_bindgen]
pub fn format(input: &JsValue, style: &str) -> Result<JsValue, Thrown> {
    let style = match style {
        "line" => Style::Line,
        "grid" => Style::Grid,
        "judge" => Style::Judge,
        "csv" => Style::Csv,
        "json" => Style::Json,
        _ => return Err(Error::invalid("The style must be line, grid, judge, csv or json.").into()),
    };
    let puzzle = read_one(&input_bytes(input))?;
    match style {
        _ if cfg!(feature = "full") => Ok(text(crate::format(&puzzle, style)?.as_bytes())),
        Style::Json => Ok(text(&json(&puzzle))),
        // The other writers check their text with the complete reader.
        _ => Err(needs_full().into()),
    }
}
