//! `sudoku convert`.

use crate::arguments::{Convert, Threads};
use crate::output::Output;
use crate::pipeline::{Pieces, for_records};
use crate::report::{Report, Totals};
use lowbit_sudoku::{Error, Puzzle, Style, format};

pub fn run(Convert { inputs, written }: &Convert) -> Totals {
    let style = super::style(written.format, written.json);
    let layout = (style.into(), Pieces::Large);
    for_records(
        inputs,
        &Threads::ONE,
        layout,
        |length| output(style, length),
        |records, report| {
            report.each(records.iter(), |_, puzzle, report| write(&puzzle, style, report));
        },
    )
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
