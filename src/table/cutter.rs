//! Cuts a stream of bytes into blocks of whole rows, in constant memory.

use super::column::Column;
use super::decode::Decoding;
use super::plan::{Form, Plan, Wishes};
use super::rows::Rows;
use super::write;
use crate::error::Error;
use crate::text::fault::{MAX_BYTES, Place};
use serde::{Deserialize, Serialize};

/// How much text a plan is made from.
const START: usize = 64 << 10;
/// The rows of a block: enough for the sliced engine, or few enough that threads end together.
const QUICK_ROWS: usize = 2048;
const SLOW_ROWS: usize = 32;

/// Rows that follow one another.
#[derive(Serialize, Deserialize)]
pub struct Block {
    /// The line of the input on which the first starts, from 1.
    pub(super) line: usize,
    /// The rows as they came.
    pub text: String,
    /// Why an earlier try trapped. Its rows are then bad, and are not read again.
    pub(super) fault: Option<String>,
}

impl Block {
    /// Its first rows and its others, to find the one that traps. One row has no halves.
    #[cfg(feature = "wasm")]
    pub fn halves(&self, plan: &Plan) -> Option<[Block; 2]> {
        let all = || Rows::new(&self.text, plan.input.delimiter(), true);
        let mut rows = all();
        rows.nth((all().count() / 2).checked_sub(1)?)?;
        let first = &self.text[..self.text.len() - rows.rest.len()];
        let halves = [(self.line, first), (self.line + rows.lines, rows.rest)];
        Some(halves.map(|(line, text)| Block { line, text: text.into(), fault: None }))
    }
}

/// Reads a table piece by piece. Only the cuts between blocks depend on the pieces.
pub struct Cutter {
    wishes: Wishes,
    decoding: Decoding,
    text: String,
    /// How many lines came before `text`.
    lines: usize,
    plan: Option<Plan>,
    head: String,
}

impl Cutter {
    /// A cutter at the start of its table.
    pub fn new(wishes: Wishes) -> Cutter {
        let wishes = Wishes { columns: Column::or_usual(wishes.columns), ..wishes };
        let (decoding, text, lines, plan, head) = Default::default();
        Cutter { wishes, decoding, text, lines, plan, head }
    }

    /// The plan, which is made before the first block is given.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// The start of the result, down to its header. It is given once, when the plan is made.
    pub fn take_head(&mut self) -> String {
        std::mem::take(&mut self.head)
    }

    /// Takes the next bytes, and returns the rows that are now whole.
    pub fn push(&mut self, bytes: &[u8], is_last: bool) -> Result<Vec<Block>, Error> {
        if let Err(error) = self.decoding.push(bytes, is_last, &mut self.text) {
            return Err(Place::of_line(self.lines + self.text.split('\n').count()).mark(error));
        }
        if is_last && !self.text.is_empty() && !self.text.ends_with(['\r', '\n']) {
            self.text.push('\n');
        }
        if self.plan.is_none() && (is_last || self.text.len() >= START) {
            self.make_plan(is_last)?;
        }
        let Some(plan) = &self.plan else { return Ok(Vec::new()) };
        let is_slow = plan.wishes.columns.iter().any(|column| column.is_slow());
        let (mut rows, mut blocks) =
            (Rows::new(&self.text, plan.input.delimiter(), is_last), Vec::new());
        loop {
            let (start, line) = (rows.rest, self.lines + rows.lines + 1);
            if rows.by_ref().take(if is_slow { SLOW_ROWS } else { QUICK_ROWS }).count() == 0 {
                break;
            }
            let text = start[..start.len() - rows.rest.len()].into();
            blocks.push(Block { line, text, fault: None });
        }
        let (lines, rest) = (rows.lines, rows.rest.len());
        self.pass(lines, rest);
        if rest > MAX_BYTES {
            return Err(Place::of_line(self.lines + 1).over_limit());
        }
        Ok(blocks)
    }

    fn make_plan(&mut self, is_last: bool) -> Result<(), Error> {
        let plan = Plan::new(&self.text, is_last, self.wishes.clone())?;
        let wants_mark = plan.wishes.for_spreadsheet || self.decoding.wants_mark(&self.text);
        self.head.extend((wants_mark && plan.output != Form::JsonLines).then_some('\u{feff}'));
        let mut rows = Rows::new(&self.text, plan.input.delimiter(), is_last);
        for title in rows.by_ref().take(plan.header.unwrap_or(0)) {
            write::remark(&plan, &title.fields(), &mut self.head);
        }
        let header = plan.header.and_then(|_| rows.next()).map(|row| row.fields());
        write::header(&plan, header.as_deref(), &mut self.head);
        let (lines, rest) = (rows.lines, rows.rest.len());
        self.pass(lines, rest);
        self.plan = Some(plan);
        Ok(())
    }

    /// Drops `lines`, after which `rest` bytes are left.
    fn pass(&mut self, lines: usize, rest: usize) {
        self.text.drain(..self.text.len() - rest);
        self.lines += lines;
    }
}
