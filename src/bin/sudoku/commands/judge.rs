//! `sudoku judge`: the Sudoku problems of the Peking University online judge.
//!
//! | problem | a case | its answer |
//! | --- | --- | --- |
//! | POJ 2676 | nine rows, after a count of cases | nine rows |
//! | POJ 3074 | one line; the last is `end` | one line |
//! | POJ 3076 | sixteen rows of letters | sixteen rows, an empty line between cases |

use super::solve::solved;
use crate::arguments::Inputs;
use crate::input;
use crate::output::Output;
use crate::report::{Report, Shape, Totals};
use lowbit_sudoku::{Budget, Error, Puzzle, Style, Trace, diagnose, format, solve};

pub fn run(inputs: &Inputs) -> Totals {
    let mut output = Output::new(input::total_bytes(&inputs.files));
    let mut has_answered = false;
    input::read(&inputs.files, 1, &mut |block| {
        let mut report = Report::new(Shape::Bare, &block.source, block.first);
        report.progress = block.bytes;
        report.each(block.records.iter(), |index, puzzle, report| {
            match answer(&puzzle)? {
                Some(solved) if block.has_long_lines => report.line(format(&solved, Style::Line)?),
                Some(solved) => {
                    let gap = if has_answered && puzzle.size() > 9 { "\n" } else { "" };
                    report.line(format_args!("{gap}{}", format(&solved, Style::Judge)?));
                    has_answered = true;
                }
                None => {
                    report.complain(index, diagnose(&puzzle, &mut Budget::unlimited())?.message)
                }
            }
            report.totals.done += 1;
            Ok(())
        });
        if let Some(cause) = &block.failure {
            report.fail_input(cause);
        }
        output.print(&report);
    });
    output.finish()
}

/// The classic engine's solution, or for what that engine does not take, any.
fn answer(puzzle: &Puzzle) -> Result<Option<Puzzle>, Error> {
    let solution = match Trace::new(puzzle) {
        Ok(classic) => classic.solution(),
        Err(_) => solve(puzzle)?.solution,
    };
    Ok(solution.map(|solution| solved(puzzle, solution)))
}
