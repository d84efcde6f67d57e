//! What a command has to say about some records.

use crate::language::say;
use crate::totals::Totals;
use lowbit_sudoku::for_program::isolated;
use lowbit_sudoku::{Error, ErrorCode, Phrase, Puzzle, Style, phrase};
use serde::Serialize;
use std::fmt::Display;
use std::io::Write;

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
            Style::Line
            | Style::Minlex
            | Style::FPuzzles
            | Style::SudokuPad
            | Style::Iss
            | Style::Svg => Shape::Lines,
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
    /// Whether a sound puzzle that the command cannot do has the cause in its place.
    pub explains_refusals: bool,
    /// How many records came before these in all the inputs.
    pub place: usize,
    source: String,
    /// How many records came before these in their input.
    first: usize,
}

impl Report {
    pub fn new(shape: Shape, source: &str, first: usize, progress: usize) -> Report {
        let (text, complaints, totals, explains_refusals) = Default::default();
        let source = source.into();
        Report {
            shape,
            text,
            complaints,
            totals,
            progress,
            explains_refusals,
            place: first,
            source,
            first,
        }
    }

    /// Says that an input cannot be read on.
    pub fn of_failed_input(source: &str, cause: Phrase) -> Report {
        let mut report = Report::new(Shape::Bare, source, 0, 0);
        report.complaints.push(format!("{source}{}", say(cause)));
        report.totals.invalid += 1;
        report
    }

    /// Runs `work` on each record, and reports those that it fails or panics on.
    pub fn each(
        &mut self,
        records: impl Iterator<Item = Result<Puzzle, Error>>,
        mut work: impl FnMut(usize, Puzzle, &mut Report) -> Result<(), Error>,
    ) {
        for (index, record) in records.enumerate() {
            if self.shape == Shape::Paragraphs {
                self.line("");
            }
            let (was_read, start, totals) = (record.is_ok(), self.text.len(), self.totals);
            let done = record.and_then(|puzzle| isolated(|| work(index, puzzle, self))?);
            let Err(error) = done else { continue };
            self.text.truncate(start);
            self.totals = totals;
            let is_explained = was_read && self.explains_refusals;
            if is_explained && error.code == ErrorCode::Unsupported {
                self.complain(index, &error.phrase);
                self.totals.refused += 1;
            } else {
                self.fail(index, &error);
            }
            self.keep_place(&error, is_explained);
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

    pub fn complain(&mut self, index: usize, cause: &Phrase) {
        let complaint = phrase!("cli-about-puzzle", number = self.first + index + 1, cause);
        self.complaints.push(format!("{}{}", self.source, say(complaint)));
    }

    /// Warns of what a verdict on `puzzle` leaves out.
    pub fn qualify(&mut self, index: usize, puzzle: &Puzzle) {
        puzzle.caveat().inspect(|caveat| self.complain(index, caveat));
    }

    /// Counts a record that has no result, and says why.
    pub fn fail(&mut self, index: usize, error: &Error) {
        self.complain(index, &error.phrase);
        match error.code {
            ErrorCode::NotUnique | ErrorCode::GaveUp => self.totals.refused += 1,
            _ => self.totals.invalid += 1,
        }
    }

    fn keep_place(&mut self, error: &Error, with_cause: bool) {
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
        self.show(&Invalid { status: "invalid", solution: (), rows: (), error }, |_| {
            let cause = || error.message.replace(char::is_control, " ");
            if with_cause { format!("{words} ({})", cause()) } else { words.into() }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::{Report, Shape};
    use lowbit_sudoku::{Grid, Puzzle};

    #[test]
    fn a_panic_on_one_record_leaves_the_others_their_lines() {
        let blank = |size: usize| Ok(Puzzle::new(Grid::new(&vec![0; size * size]).unwrap()));
        let mut report = Report::new(Shape::Lines, "list.txt: ", 10, 0);
        report.each([4, 6, 9].into_iter().map(blank), |_, puzzle, report| {
            report.line(puzzle.size());
            report.totals.done += 1;
            assert!(puzzle.size() != 6, "six is unlucky");
            Ok(())
        });
        assert_eq!(report.text, b"4\n- invalid\n9\n");
        assert_eq!((report.totals.done, report.totals.exit_status()), (2, 2));
        let [complaint] = &report.complaints[..] else { panic!("{:?}", report.complaints) };
        assert!(complaint.starts_with("list.txt: ") && complaint.contains("12"), "{complaint}");
        assert!(complaint.ends_with("six is unlucky"), "{complaint}");
    }
}
