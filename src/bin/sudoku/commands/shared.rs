//! What several commands do alike.

use crate::arguments::Job;
use crate::output::Output;
use crate::pipeline::for_records;
use crate::report::{Report, Shape};
use crate::totals::Totals;
use lowbit_sudoku::for_program::Shares;
use lowbit_sudoku::{Error, Puzzle, Style};
use std::io::IsTerminal;

/// Runs `work` on each puzzle by itself.
pub fn for_each_puzzle(
    job: &Job,
    shape: Shape,
    work: impl Fn(&Puzzle, &mut Report) -> Result<(), Error> + Sync,
) -> Totals {
    let layout = (shape.or_json(job.json), Shares::Small(job.threads.get()));
    for_records(&job.inputs, layout, Output::new, |records, report| {
        report.each(records.iter(), |index, puzzle, report| {
            report.qualify(index, &puzzle);
            work(&puzzle, report)
        });
    })
}

/// The style that is asked for, or else the one that suits where the output goes.
pub fn style(format: Option<Style>, json: bool) -> Style {
    match format {
        Some(style) => style,
        None if json => Style::Json,
        None if std::io::stdout().is_terminal() => Style::Grid,
        None => Style::Line,
    }
}
