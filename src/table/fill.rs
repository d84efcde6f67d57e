//! Adds the columns to a block of rows.

use super::cutter::Block;
use super::plan::{Form, Plan};
use super::rows::Rows;
use super::survey::is_comment;
use super::{facts, write};
use crate::isolation::{failed, isolated};
use crate::jobs::solving::solve_all;
use crate::solve::{Budget, Status};
use crate::text::Records;
use crate::words::Phrase;
use serde::Serialize;

/// A block with its new columns. Its problems are still phrases, since in a browser JavaScript
/// has the words.
#[derive(Default, Serialize)]
pub struct Filled {
    /// The text up to each of the problems, and then the rest.
    texts: Vec<String>,
    /// One for each row that is bad, or lacks a fact.
    pub problems: Vec<Problem>,
    /// How many rows had a puzzle, or should have had.
    pub rows: usize,
    /// Per row that was read, its verdict if a column needed one.
    #[serde(skip)]
    pub verdicts: Vec<Option<Status>>,
}

/// What is wrong with a row.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    /// The line of the input, from 1.
    pub line: usize,
    /// The cause.
    pub phrase: Phrase,
    /// Whether the row has no puzzle that can be read.
    pub is_bad: bool,
    /// Whether the text has a place for it, between quotes.
    pub has_place: bool,
}

impl Filled {
    /// The rows, with their problems in this language.
    pub fn text(&self, form: Form, language: &str) -> String {
        let mut whole = String::new();
        for (at, text) in self.texts.iter().enumerate() {
            whole += text;
            let Some(problem) = self.problems.get(at).filter(|it| it.has_place) else { continue };
            let words = problem.phrase.text(language);
            whole += &match form {
                Form::Delimited(_) => words.replace('"', "\"\""),
                Form::JsonLines => {
                    let quoted = write::json(&words);
                    quoted[1..quoted.len() - 1].into()
                }
            };
        }
        whole
    }
}

/// Reads the rows of `block`, and writes them with the columns that `plan` adds.
pub fn fill(plan: &Plan, block: &Block) -> Filled {
    let wishes = &plan.wishes;
    let (mut rows, mut records) = (Vec::new(), Records::default());
    let needs_verdict = wishes.columns.iter().any(|column| column.needs_verdict());
    for row in Rows::new(&block.text, plan.input.delimiter(), true) {
        let (line, fields) = (block.line + row.line, row.fields());
        let is_empty = fields.iter().all(|field| field.trim().is_empty());
        let record = (!is_empty).then(|| match &block.fault {
            Some(cause) => Err(failed(cause)),
            None => isolated(|| plan.read(&fields)).flatten(),
        });
        let may_be_remark = plan.input != Form::JsonLines && is_comment(&fields);
        let record = record.filter(|record| record.is_ok() || !may_be_remark);
        if let Some(record) = record.as_ref().filter(|_| needs_verdict) {
            records.push(record.clone());
        }
        rows.push((line, fields, record));
    }
    let (answers, mut answered) = (solve_all(&records, Budget::new(wishes.budget)), 0..);
    let (mut filled, mut text) = (Filled::default(), String::with_capacity(2 * block.text.len()));
    for (line, fields, record) in rows {
        let Some(record) = record else {
            write::remark(plan, &fields, &mut text);
            continue;
        };
        filled.rows += 1;
        let answer = answered.next().and_then(|index| answers.get(index));
        let known = record.and_then(|puzzle| {
            let answer = answer.transpose().map_err(Clone::clone)?;
            let known = isolated(|| facts::of(&puzzle, answer.as_ref(), wishes))?;
            filled.verdicts.push(answer.map(|answer| answer.status));
            Ok(known)
        });
        let is_bad = known.is_err();
        let (facts, error) = known.unwrap_or_else(|error| (facts::of_bad_row(wishes), Some(error)));
        let place = write::row(plan, &fields, &facts, error.is_some(), &mut text);
        if let Some(error) = error {
            let end = place.unwrap_or(text.len());
            filled.texts.push(text.drain(..end).collect());
            let has_place = place.is_some();
            filled.problems.push(Problem { line, phrase: error.phrase, is_bad, has_place });
        }
    }
    filled.texts.push(text);
    filled
}
