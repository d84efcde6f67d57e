//! `sudoku scan`.

use super::{convert, shared};
use crate::arguments::Scan;
use crate::input::{self, Input};
use crate::language::say;
use crate::report::Report;
use crate::totals::Totals;
use crate::{picture, pipeline};
use lowbit_sudoku::Style;

pub fn run(Scan { inputs, written, corners }: &Scan) -> Totals {
    let style = shared::style(written.format, written.json);
    pipeline::run(1, convert::output(style, None), |submit| {
        for Input { source, bytes } in input::each_as_it_is(&inputs.files) {
            let report = match bytes.and_then(|bytes| picture::scan(bytes, *corners)) {
                Ok(scan) => report(&scan, style, &source),
                Err(cause) => Report::of_failed_input(&source, cause),
            };
            submit(Box::new(|| report));
        }
    })
}

fn report(scan: &picture::Scan, style: Style, source: &str) -> Report {
    let mut report = Report::new(style.into(), source, 0, 0);
    if style == Style::Json {
        report.show(scan, |_| String::new());
        report.totals.done += 1;
        return report;
    }
    let puzzle = std::iter::once(Ok(scan.puzzle.clone()));
    report.each(puzzle, |_, puzzle, report| convert::write(&puzzle, style, report));
    report.complaints.extend(scan.warning().map(|warning| format!("{source}{}", say(warning))));
    report
}
