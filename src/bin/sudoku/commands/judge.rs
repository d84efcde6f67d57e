//! `sudoku judge`: the Sudoku problems of the Peking University online judge.
//!
//! | problem | a case | its answer |
//! | --- | --- | --- |
//! | POJ 2676 | nine rows, after a count of cases | nine rows |
//! | POJ 3074 | one line; the last is `end` | one line |
//! | POJ 3076 | sixteen rows of letters | sixteen rows, an empty line between cases |

use crate::arguments::Inputs;
use crate::input::{self, Input};
use crate::output::Output;
use crate::report::{Report, Shape};
use crate::totals::Totals;
use lowbit_sudoku::for_program::{Share, Shares, judge, read_in_shares};
use lowbit_sudoku::{Budget, Style, diagnose, format};
use std::cell::Cell;
use std::io::{self, Read};

pub fn run(inputs: &Inputs) -> Totals {
    let mut output = Output::new(input::total_bytes(&inputs.files));
    let mut has_answered = false;
    for Input { source, bytes } in input::each(&inputs.files) {
        let length = &Cell::new(0);
        let mut take = |share: Share| {
            let mut report = Report::new(Shape::Bare, &source, share.first, share.bytes);
            let style = if length.get() >= 81 { Style::Line } else { Style::Judge };
            answer(&share, style, &mut has_answered, &mut report);
            output.print(&report);
        };
        let read = bytes.and_then(|bytes| {
            let mut measured = FirstLine { bytes, length, has_ended: false };
            read_in_shares(&mut measured, Shares::Large(1), &mut take).map_err(input::cause)
        });
        if let Err(cause) = read {
            output.print(&Report::of_failed_input(&source, cause));
        }
    }
    output.finish()
}

fn answer(share: &Share, style: Style, has_answered: &mut bool, report: &mut Report) {
    report.each(share.records.iter(), |index, case, report| {
        if let Some(solved) = judge(&case)? {
            let has_gap = style == Style::Judge && *has_answered && case.size() > 9;
            let gap = if has_gap { "\n" } else { "" };
            report.line(format_args!("{gap}{}", format(&solved, style)?));
            *has_answered |= style == Style::Judge;
        } else {
            report.complain(index, &diagnose(&case, &mut Budget::unlimited())?.phrase);
        }
        report.totals.done += 1;
        Ok(())
    });
}

/// Passes bytes on, and measures the first line that is not blank: it tells the problem.
struct FirstLine<'a> {
    bytes: Box<dyn Read + 'a>,
    length: &'a Cell<usize>,
    has_ended: bool,
}

impl Read for FirstLine<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.bytes.read(buffer)?;
        for byte in &buffer[..read] {
            self.has_ended |= self.length.get() > 0 && matches!(byte, b'\n' | b'\r');
            if self.has_ended {
                break;
            }
            self.length.set(self.length.get() + usize::from(byte.is_ascii_graphic()));
        }
        Ok(read)
    }
}
