//! `sudoku convert`.

use super::shared;
use crate::arguments::Convert;
use crate::output::Output;
use crate::pipeline::for_records;
use crate::report::Report;
use crate::totals::Totals;
use lowbit_sudoku::for_program::{Shares, useful_threads};
use lowbit_sudoku::{Error, Puzzle, Style, format};

pub fn run(Convert { inputs, written }: &Convert) -> Totals {
    let style = shared::style(written.format, written.json);
    let output = |length| output(style, length);
    let threads = if style == Style::Minlex { useful_threads(None) } else { 1 };
    for_records(inputs, (style.into(), Shares::Large(threads)), output, |records, report| {
        report.each(records.iter(), |_, puzzle, report| write(&puzzle, style, report));
    })
}

pub fn output(style: Style, length: Option<u64>) -> Output {
    let output = Output::new(length);
    if style == Style::Judge { output.with_case_count() } else { output }
}

pub fn write(puzzle: &Puzzle, style: Style, report: &mut Report) -> Result<(), Error> {
    report.line(format(puzzle, style)?);
    report.totals.done += 1;
    Ok(())
}
