//! All that a thread needs to know to fill a block of a table.

use super::column::Column;
use super::survey::survey;
use crate::error::{Error, ErrorCode};
use crate::puzzle::Puzzle;
use crate::text::fields::{names_rule, read_cells, read_field, read_row};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::borrow::Cow;
use std::ops::Range;

/// How a table is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    /// Fields, with this between them.
    Delimited(u8),
    /// An object a line.
    JsonLines,
}

impl Form {
    pub(super) fn delimiter(self) -> Option<u8> {
        if let Form::Delimited(delimiter) = self { Some(delimiter) } else { None }
    }
}

impl std::str::FromStr for Form {
    type Err = Error;

    fn from_str(word: &str) -> Result<Form, Error> {
        match word {
            "csv" => Ok(Form::Delimited(b',')),
            "tsv" => Ok(Form::Delimited(b'\t')),
            "jsonl" => Ok(Form::JsonLines),
            _ => Err(Error::invalid(phrase!(
                "write-no-such-style",
                names = vec!["csv", "tsv", "jsonl"]
            ))),
        }
    }
}

/// What the user asks for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Wishes {
    /// The columns to add.
    pub columns: Vec<Column>,
    /// The name, or number from 1, of the column with the puzzles; when absent, it is looked for.
    pub puzzle_column: Option<String>,
    /// When absent, that of the input.
    pub form: Option<Form>,
    /// Whether it is to be opened in a spreadsheet, which would round a grid of digits.
    pub for_spreadsheet: bool,
    /// Where a count stops.
    pub limit: u64,
    /// The most nodes for each piece of work on a puzzle.
    pub budget: u64,
}

/// How to read the rows of one table, and how to write them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub(super) wishes: Wishes,
    pub(super) input: Form,
    /// The form of the result.
    pub output: Form,
    /// One for each column that came.
    pub(super) names: Vec<String>,
    /// One for each column that is added.
    pub(super) headings: Vec<String>,
    /// The number of the header's row, from 0.
    pub(super) header: Option<usize>,
    puzzle: Range<usize>,
    /// The columns that may hold rules.
    beside: Vec<usize>,
}

impl Plan {
    /// `text` is the start of the table, and `is_last` if it is all of it.
    pub(super) fn new(text: &str, is_last: bool, wishes: Wishes) -> Result<Plan, Error> {
        if text.trim_start().starts_with('{') {
            return Plan::for_json_lines(text, wishes);
        }
        let found = survey(text, is_last, wishes.puzzle_column.as_deref())?;
        let mut names = found.names;
        let rules =
            (0..names.len()).filter(|at| names_rule(&names[*at]) && !found.puzzle.contains(at));
        let beside = rules.chain(found.links).collect();
        for (at, name) in names.iter_mut().enumerate().filter(|(_, name)| name.is_empty()) {
            let is_puzzle = found.puzzle == (at..at + 1);
            *name = if is_puzzle { "puzzle".into() } else { format!("column_{}", at + 1) };
        }
        let is_taken = |name: &str| names.iter().any(|own| own.eq_ignore_ascii_case(name));
        let headings = wishes.columns.iter().map(|column| column.heading(is_taken)).collect();
        let input = Form::Delimited(found.delimiter);
        let (output, header, puzzle) = (wishes.form.unwrap_or(input), found.header, found.puzzle);
        Ok(Plan { wishes, input, output, names, headings, header, puzzle, beside })
    }

    fn for_json_lines(text: &str, wishes: Wishes) -> Result<Plan, Error> {
        let objects: Vec<_> = text.lines().take(60).filter_map(object_of).collect();
        if objects.is_empty() {
            return Err(Error::new(ErrorCode::Unreadable, phrase!("table-not-json-lines")));
        } else if wishes.form.is_some_and(|form| form != Form::JsonLines) {
            return Err(Error::new(ErrorCode::Unsupported, phrase!("table-json-stays")));
        }
        let is_taken = |name: &str| objects.iter().any(|object| object.contains_key(name));
        let headings = wishes.columns.iter().map(|column| column.heading(is_taken)).collect();
        let (input, output) = (Form::JsonLines, Form::JsonLines);
        let (names, header, puzzle, beside) = Default::default();
        Ok(Plan { wishes, input, output, names, headings, header, puzzle, beside })
    }

    /// The puzzle of a row.
    pub(super) fn read(&self, fields: &[Cow<str>]) -> Result<Puzzle, Error> {
        let field = |at: usize| fields.get(at).map_or("", |field| field.trim());
        let mut beside = self.beside.iter().map(|&at| (&*self.names[at], field(at)));
        if self.input == Form::JsonLines {
            return self.read_json(field(0));
        } else if self.puzzle.len() > 1 {
            return read_cells(&mut self.puzzle.clone().map(field), &mut beside);
        }
        let puzzle = field(self.puzzle.start);
        if self.beside.is_empty() {
            return read_field(puzzle);
        }
        read_row(puzzle, &Vec::from_iter(beside))
    }

    fn read_json(&self, line: &str) -> Result<Puzzle, Error> {
        let named = self.wishes.puzzle_column.as_ref().zip(object_of(line));
        let Some((name, mut object)) = named else { return read_field(line) };
        let Some(puzzle) = object.remove(name) else { return read_field("") };
        object.retain(|key, _| names_rule(key));
        object.insert("puzzle".into(), puzzle);
        read_field(&Value::Object(object).to_string())
    }
}

pub(super) fn object_of(line: &str) -> Option<Map<String, Value>> {
    serde_json::from_str(line).ok()
}

/// Whether `text`, a whole table, has a column of puzzles.
pub fn has_puzzles(text: &str) -> bool {
    survey(text, true, None)
        .map_or_else(|error| error.code == ErrorCode::Ambiguous, |it| it.has_puzzles)
}
