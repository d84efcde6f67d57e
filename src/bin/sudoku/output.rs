//! Standard output, and the progress bar and messages on standard error.

use crate::language::say;
use crate::report::{Report, Shape};
use crate::totals::Totals;
use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use lowbit_sudoku::{Phrase, phrase};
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
        Output {
            bar: ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden()),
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
            report.complaints.iter().for_each(|complaint| tell(&format!("sudoku: {complaint}")));
        });
        self.show_progress();
        self.bar.inc(report.progress as u64);
    }

    fn show_progress(&mut self) {
        if self.bar.is_hidden() {
            let is_typed = || self.bar.length().is_none() && io::stdin().is_terminal();
            if self.started.elapsed() <= LONG_RUN || is_typed() || !io::stderr().is_terminal() {
                return;
            }
            let with_time = phrase!("cli-progress-left", puzzles = "{msg}", time = "{eta}");
            let template = match self.bar.length() {
                Some(_) => format!("{{wide_bar}} {{percent}}%  {}", say(with_time)),
                None => "{spinner} {msg}".into(),
            };
            self.bar.set_style(ProgressStyle::with_template(&template).expect("a valid template"));
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_message(say(phrase!("cli-progress", count = grouped(self.totals.records()))));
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
            let total = |(kind, count)| phrase!("cli-total", kind, count = grouped(count));
            let totals: Vec<_> = counted.map(total).collect();
            let time = format!("{:.1?}", self.started.elapsed());
            tell(&say(phrase!(
                "cli-summary",
                count = grouped(self.totals.records()),
                time,
                totals
            )));
        }
        self.totals
    }
}

fn grouped(count: usize) -> String {
    HumanCount(count as u64).to_string()
}

/// The system's own words are English, so the commonest causes are named for the catalogue.
pub fn system_cause(error: &io::Error) -> Phrase {
    let kind = match error.kind() {
        ErrorKind::NotFound => "not-found",
        ErrorKind::PermissionDenied => "denied",
        ErrorKind::IsADirectory => "folder",
        ErrorKind::StorageFull => "full",
        _ => "other",
    };
    phrase!("cli-system-error", kind, text = error.to_string())
}

pub fn write(text: &[u8]) {
    let mut out = io::stdout().lock();
    match out.write_all(text).and_then(|()| out.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            let complaint = phrase!("cli-cannot-write", cause = system_cause(&error));
            tell(&format!("sudoku: {}", say(complaint)));
            std::process::exit(2);
        }
    }
}

/// Unlike `eprintln!`, this survives a closed pipe. A file's text never controls the terminal.
pub fn tell(message: &str) {
    let line = message.replace(char::is_control, "\u{FFFD}") + "\n";
    io::stderr().write_all(line.as_bytes()).ok();
}
