//! `sudoku convert`.

use super::{draw, shared};
use crate::arguments::Convert;
use crate::language::say;
use crate::output::{Output, tell};
use crate::pipeline::for_records;
use crate::report::Report;
use crate::totals::Totals;
use lowbit_sudoku::for_program::{Shares, useful_threads};
use lowbit_sudoku::{Error, Puzzle, Style, format, phrase};

pub fn run(arguments: &Convert) -> Totals {
    let Convert { inputs, output: file, solution, step, hint, json, .. } = arguments;
    let ending = file.as_ref().and_then(|name| name.extension()).unwrap_or_default();
    let needs_picture = file.is_some() || *solution || *hint || step.is_some();
    let format = match arguments.format.as_deref() {
        Some(name @ ("svg" | "png")) => return draw::run(arguments, name == "png"),
        None if needs_picture && !json => {
            return draw::run(arguments, ending.eq_ignore_ascii_case("png"));
        }
        _ if needs_picture => {
            tell(&format!("sudoku: {}", say(phrase!("cli-only-pictures"))));
            return Totals { invalid: 1, ..Totals::default() };
        }
        name => name.map(|name| name.parse().expect("clap knows the styles")),
    };
    let style = shared::style(format, *json);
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
