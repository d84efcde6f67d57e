//! Joins inputs, a command's work and the output.

use crate::arguments::Inputs;
use crate::input::{self, Input};
use crate::output::Output;
use crate::report::{Report, Shape};
use crate::totals::Totals;
use lowbit_sudoku::Records;
use lowbit_sudoku::for_program::{Piece, Share, Shares, in_order, read_in_shares};

/// Reads the inputs and has `work` report on their records.
pub fn for_records(
    inputs: &Inputs,
    (shape, shares): (Shape, Shares),
    output: impl FnOnce(Option<u64>) -> Output,
    work: impl Fn(&Records, &mut Report) + Sync,
) -> Totals {
    let work = &work;
    run(shares.threads(), output(input::total_bytes(&inputs.files)), |submit| {
        let mut place = 0;
        for Input { source, bytes } in input::each(&inputs.files) {
            let mut take = |Share { records, first, bytes }| {
                let mut report = Report::new(shape, &source, first, bytes);
                (report.place, place) = (place, place + records.len());
                submit(Box::new(move || {
                    work(&records, &mut report);
                    report
                }));
            };
            let read = bytes.and_then(|mut bytes| {
                read_in_shares(&mut bytes, shares, &mut take).map_err(input::cause)
            });
            if let Err(cause) = read {
                let report = Report::of_failed_input(&source, cause);
                submit(Box::new(|| report));
            }
        }
    })
}

/// Does the pieces that `produce` submits, and prints their reports in order.
pub fn run<'a>(
    threads: usize,
    mut output: Output,
    produce: impl FnOnce(&mut dyn FnMut(Piece<'a, Report>)),
) -> Totals {
    in_order(threads, produce, |report| output.print(&report));
    output.finish()
}
