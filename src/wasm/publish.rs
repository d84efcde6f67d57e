//! Tables, pictures and the plates of a booklet.

use super::values::{Thrown, json, text};
use crate::error::Error;
use crate::jobs::pictures::{Scene, picture, svg};
use crate::jobs::reading::read_one;
use crate::pace::Pace;
use crate::puzzle::Puzzle;
use crate::table::{Block, Column, Cutter, Plan, Wishes};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

/// JavaScript has checked their types.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Options {
    columns: Vec<String>,
    puzzle_column: Option<String>,
    format: Option<String>,
    spreadsheet: bool,
    limit: f64,
    budget: f64,
}

/// Reads a table as it arrives, and cuts it into the inputs of the task `fill`.
#[wasm_bindgen]
pub struct TableCutter(Cutter);

#[wasm_bindgen]
impl TableCutter {
    /// A cutter at the start of a table, with its options as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Result<TableCutter, Thrown> {
        let options: Options = serde_json::from_str(options).unwrap_throw();
        let columns: Result<Vec<_>, _> =
            options.columns.iter().map(|it| Column::list(it)).collect();
        Ok(TableCutter(Cutter::new(Wishes {
            columns: columns?.concat(),
            puzzle_column: options.puzzle_column,
            form: options.format.map(|name| name.parse()).transpose()?,
            for_spreadsheet: options.spreadsheet,
            limit: options.limit as u64,
            budget: options.budget as u64,
        })))
    }

    /// Takes the next piece. Gives the JSON of the result's head, the plan and the new blocks.
    pub fn push(&mut self, piece: &[u8], last: bool) -> Result<JsValue, Thrown> {
        let blocks = self.0.push(piece, last)?;
        let (head, plan) = (self.0.take_head(), self.0.plan());
        // The plan has numbers that JavaScript would round.
        let plan = plan.map(|plan| String::from_utf8(json(plan)).unwrap_throw());
        Ok(text(&json(&(head, plan, blocks))))
    }
}

/// The input is a plan and a block, each a line of JSON.
pub(super) fn plan_and_block(input: &str) -> (Plan, Block) {
    let (plan, block) = input.split_once('\n').unwrap_throw();
    (serde_json::from_str(plan).unwrap_throw(), serde_json::from_str(block).unwrap_throw())
}

/// The input is a line of JSON, and then a puzzle.
pub(super) fn scene(input: &str) -> Result<(Puzzle, Scene), Error> {
    let (scene, puzzle) = input.split_once('\n').unwrap_throw();
    let scene = serde_json::from_str(scene).map_err(|_| Error::invalid(phrase!("picture-step")))?;
    Ok((read_one(puzzle.as_bytes())?, scene))
}

pub(super) async fn drawn((puzzle, scene): &(Puzzle, Scene), pace: &Pace) -> Result<String, Error> {
    Ok(svg(puzzle, &picture(puzzle, scene, pace).await?))
}
