//! `sudoku table`.

use crate::arguments::Table;
use crate::input::{self, Input};
use crate::language::{self, say};
use crate::output::{Output, system_cause};
use crate::pipeline;
use crate::report::{Report, Shape};
use crate::totals::Totals;
use lowbit_sudoku::for_program::Piece;
use lowbit_sudoku::table::{Block, Cutter, Plan, Wishes, fill};
use lowbit_sudoku::{Phrase, phrase};
use std::io::{ErrorKind, Read};
use std::sync::Arc;

const PIECE_BYTES: usize = 256 << 10;

pub fn run(arguments: &Table) -> Totals {
    let files = arguments.file.as_slice();
    let wishes = Wishes {
        columns: arguments.add.concat(),
        puzzle_column: arguments.column.clone(),
        form: arguments.format,
        for_spreadsheet: arguments.spreadsheet,
        limit: arguments.limit,
        budget: arguments.budget.unwrap_or(u64::MAX),
    };
    pipeline::run(arguments.threads.get(), Output::new(input::total_bytes(files)), |submit| {
        for Input { source, bytes } in input::each_with_sheet(files, arguments.sheet.as_deref()) {
            let cutter = Cutter::new(wishes.clone());
            if let Err(cause) = bytes.and_then(|bytes| cut(bytes, cutter, &source, submit)) {
                let report = Report::of_failed_input(&source, cause);
                submit(Box::new(|| report));
            }
        }
    })
}

fn cut(
    mut input: impl Read,
    mut cutter: Cutter,
    source: &str,
    submit: &mut dyn FnMut(Piece<'static, Report>),
) -> Result<(), Phrase> {
    let (mut buffer, mut shared) = (vec![0; PIECE_BYTES], None);
    loop {
        let length = match input.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.map_err(|error| system_cause(&error))?,
        };
        let blocks = cutter.push(&buffer[..length], length == 0).map_err(|error| error.phrase)?;
        let mut head = Report::new(Shape::Bare, source, 0, 0);
        head.text = cutter.take_head().into();
        submit(Box::new(|| head));
        shared = shared.or_else(|| Some(Arc::new((cutter.plan()?.clone(), source.to_owned()))));
        for (block, shared) in blocks.into_iter().zip(shared.iter().cycle().cloned()) {
            submit(Box::new(move || report(&shared.0, &block, &shared.1)));
        }
        if length == 0 {
            return Ok(());
        }
    }
}

fn report(plan: &Plan, block: &Block, source: &str) -> Report {
    let (filled, mut report) =
        (fill(plan, block), Report::new(Shape::Bare, source, 0, block.text.len()));
    report.text = filled.text(plan.output, language::chosen()).into();
    for verdict in filled.verdicts {
        match verdict {
            Some(status) => report.totals.add(status, 1),
            None => report.totals.done += 1,
        }
    }
    for problem in filled.problems {
        report.totals.invalid += usize::from(problem.is_bad);
        if problem.is_bad || !problem.has_place {
            let placed = phrase!("at-line", sentence = problem.phrase, line = problem.line);
            report.complaints.push(format!("{source}{}", say(placed)));
        }
    }
    report
}
