//! What a command has to say about some records.

use lowbit_sudoku::{Error, ErrorCode, Puzzle, Status, Style};
use serde::Serialize;
use std::fmt::Display;
use std::io::Write;

/// How many records ended in each way.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub unique: usize,
    pub multiple: usize,
    pub none: usize,
    pub unknown: usize,
    /// Done, where the command gives no verdict.
    pub done: usize,
    /// Sound, but the command could not do its work on it.
    pub refused: usize,
    pub invalid: usize,
}

impl Totals {
    pub fn add(&mut self, status: Status, puzzles: usize) {
        *match status {
            Status::Unique => &mut self.unique,
            Status::Multiple => &mut self.multiple,
            Status::None => &mut self.none,
            Status::Unknown => &mut self.unknown,
        } += puzzles;
    }

    pub fn merge(&mut self, other: Totals) {
        self.unique += other.unique;
        self.multiple += other.multiple;
        self.none += other.none;
        self.unknown += other.unknown;
        self.done += other.done;
        self.refused += other.refused;
        self.invalid += other.invalid;
    }

    pub fn named(&self) -> [(&'static str, usize); 7] {
        [
            ("unique", self.unique),
            ("multiple", self.multiple),
            ("none", self.none),
            ("unknown", self.unknown),
            ("done", self.done),
            ("refused", self.refused),
            ("invalid", self.invalid),
        ]
    }

    pub fn records(&self) -> usize {
        self.named().iter().map(|(_, records)| records).sum()
    }

    pub fn exit_status(&self) -> u8 {
        if self.invalid > 0 { 2 } else { u8::from(self.none + self.unknown + self.refused > 0) }
    }
}

/// How the output is laid out, which decides what stands in the place of a bad record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Lines,
    /// Several lines for each record, with an empty line between records.
    Paragraphs,
    Json,
    /// The judge's rows alone.
    Bare,
}

impl Shape {
    pub fn or_json(self, json: bool) -> Shape {
        if json { Shape::Json } else { self }
    }
}

impl From<Style> for Shape {
    fn from(style: Style) -> Shape {
        match style {
            Style::Line => Shape::Lines,
            Style::Json => Shape::Json,
            Style::Judge => Shape::Bare,
            _ => Shape::Paragraphs,
        }
    }
}

/// The output for some records.
pub struct Report {
    pub shape: Shape,
    pub text: Vec<u8>,
    /// For standard error.
    pub complaints: Vec<String>,
    pub totals: Totals,
    /// How far these records take the progress bar.
    pub progress: usize,
    source: String,
    /// How many records came before these in their input.
    first: usize,
}

impl Report {
    pub fn new(shape: Shape, source: &str, first: usize) -> Report {
        let (text, complaints, totals) = Default::default();
        Report { shape, text, complaints, totals, progress: 0, source: source.into(), first }
    }

    /// Runs `work` on each record, and reports those that it fails on.
    pub fn each(
        &mut self,
        records: impl Iterator<Item = Result<Puzzle, Error>>,
        mut work: impl FnMut(usize, Puzzle, &mut Report) -> Result<(), Error>,
    ) {
        for (index, record) in records.enumerate() {
            if self.shape == Shape::Paragraphs {
                self.line("");
            }
            if let Err(error) = record.and_then(|puzzle| work(index, puzzle, self)) {
                self.fail(index, &error);
                self.keep_place(&error);
            }
        }
    }

    pub fn line(&mut self, text: impl Display) {
        writeln!(self.text, "{text}").expect("memory takes any write");
    }

    /// Writes `value` as JSON if that is asked for, and else whatever `words` makes of it.
    pub fn show<T: Serialize>(&mut self, value: &T, words: impl FnOnce(&T) -> String) {
        if self.shape != Shape::Json {
            return self.line(words(value));
        }
        serde_json::to_writer(&mut self.text, value).expect("every result is plain data");
        self.text.push(b'\n');
    }

    pub fn complain(&mut self, index: usize, cause: impl Display) {
        self.complaints.push(format!("{}puzzle {}: {cause}", self.source, self.first + index + 1));
    }

    /// Counts a record that has no result, and says why.
    pub fn fail(&mut self, index: usize, error: &Error) {
        self.complain(index, error);
        match error.code {
            ErrorCode::NotUnique | ErrorCode::GaveUp => self.totals.refused += 1,
            _ => self.totals.invalid += 1,
        }
    }

    /// Says that the input cannot be read on.
    pub fn fail_input(&mut self, cause: &str) {
        self.complaints.push(format!("{}{cause}", self.source));
        self.totals.invalid += 1;
    }

    fn keep_place(&mut self, error: &Error) {
        #[derive(Serialize)]
        struct Invalid<'a> {
            status: &'a str,
            solution: (),
            rows: (),
            error: &'a Error,
        }
        let words = match self.shape {
            Shape::Bare => return,
            Shape::Paragraphs => "# invalid",
            Shape::Lines | Shape::Json => "- invalid",
        };
        self.show(&Invalid { status: "invalid", solution: (), rows: (), error }, |_| words.into());
    }
}
