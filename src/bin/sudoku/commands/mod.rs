//! One file for each command, or family of commands.

pub mod convert;
pub mod count;
pub mod diagnose;
pub mod generate;
pub mod judge;
pub mod solve;
pub mod teach;

use crate::arguments::Job;
use crate::output::Output;
use crate::pipeline::{Pieces, for_records};
use crate::report::{Report, Shape, Totals};
use lowbit_sudoku::{Error, Puzzle, Style};
use std::io::IsTerminal;

/// Runs `work` on each puzzle by itself.
fn for_each_puzzle(
    job: &Job,
    shape: Shape,
    work: impl Fn(&Puzzle, &mut Report) -> Result<(), Error> + Sync,
) -> Totals {
    let layout = (shape.or_json(job.json), Pieces::Small);
    for_records(&job.inputs, &job.threads, layout, Output::new, |records, report| {
        report.each(records.iter(), |_, puzzle, report| work(&puzzle, report));
    })
}

/// The style that is asked for, or else the one that suits where the output goes.
fn style(format: Option<Style>, json: bool) -> Style {
    match format {
        Some(style) => style,
        None if json => Style::Json,
        None if std::io::stdout().is_terminal() => Style::Grid,
        None => Style::Line,
    }
}
