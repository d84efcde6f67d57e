//! Standard output, and the progress bar and messages on standard error.

use crate::report::{Report, Shape, Totals};
use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::{Duration, Instant};

/// A run that is over sooner gets no progress bar.
const LONG_RUN: Duration = Duration::from_millis(500);

/// Prints reports in the order that it gets them.
pub struct Output {
    bar: ProgressBar,
    started: Instant,
    totals: Totals,
    has_printed: bool,
    /// The output so far, where it can only be printed at the end.
    held: Option<Vec<u8>>,
}

impl Output {
    /// `length` is what the reports' progress adds up to, if that is known.
    pub fn new(length: Option<u64>) -> Output {
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        let template = match length {
            Some(_) => "{wide_bar} {percent}%  {msg}, {eta} left",
            None => "{spinner} {msg}",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
        Output {
            bar,
            started: Instant::now(),
            totals: Totals::default(),
            has_printed: false,
            held: None,
        }
    }

    /// Holds the output back, to put the number of 9×9 cases above it as POJ 2676 wants.
    pub fn with_case_count(self) -> Output {
        Output { held: Some(Vec::new()), ..self }
    }

    pub fn print(&mut self, report: &Report) {
        self.totals.merge(report.totals);
        // Each paragraph comes with an empty line above it, which the first does not need.
        let skip = usize::from(report.shape == Shape::Paragraphs && !self.has_printed);
        let text = report.text.get(skip..).unwrap_or_default();
        self.has_printed |= !text.is_empty();
        self.bar.suspend(|| {
            match &mut self.held {
                Some(held) => held.extend(text),
                None => write(text),
            }
            report.complaints.iter().for_each(|complaint| say(&format!("sudoku: {complaint}")));
        });
        let is_typed = || self.bar.length().is_none() && io::stdin().is_terminal();
        if self.bar.is_hidden() && self.started.elapsed() > LONG_RUN && !is_typed() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_message(format!("{} puzzles", HumanCount(self.totals.records() as u64)));
        self.bar.inc(report.progress as u64);
    }

    /// Ends with a summary, if a person is watching more than one puzzle.
    pub fn finish(self) -> Totals {
        self.bar.finish_and_clear();
        if let Some(held) = &self.held {
            if held.iter().position(|&byte| byte == b'\n') == Some(9) {
                write(format!("{}\n", self.totals.done).as_bytes());
            }
            write(held);
        }
        if self.totals.records() > 1 && io::stderr().is_terminal() {
            let counted = self.totals.named().into_iter().filter(|&(_, records)| records > 0);
            let parts: Vec<_> =
                counted.map(|(name, n)| format!("{} {name}", HumanCount(n as u64))).collect();
            let (puzzles, time) =
                (HumanCount(self.totals.records() as u64), self.started.elapsed());
            say(&format!("{puzzles} puzzles in {time:.1?}: {}", parts.join(", ")));
        }
        self.totals
    }
}

fn write(text: &[u8]) {
    let mut out = io::stdout().lock();
    match out.write_all(text).and_then(|()| out.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            say(&format!("sudoku: cannot write the output: {error}"));
            std::process::exit(2);
        }
    }
}

/// Unlike `eprintln!`, this survives a closed pipe. A file's text never controls the terminal.
fn say(message: &str) {
    let line = message.replace(char::is_control, "\u{FFFD}") + "\n";
    io::stderr().write_all(line.as_bytes()).ok();
}
