//! `sudoku count` and `sudoku estimate`.

use super::shared::for_each_puzzle;
use crate::arguments;
use crate::report::Shape;
use crate::totals::Totals;
use lowbit_sudoku::for_program::{Qualified, count_on_threads};
use lowbit_sudoku::{Estimate, Status};

pub fn run(arguments::Count { job, limit }: &arguments::Count) -> Totals {
    let threads = job.threads.get();
    for_each_puzzle(job, Shape::Lines, |puzzle, report| {
        let counted = count_on_threads(puzzle, *limit, job.budget(), threads)?;
        report.show(&Qualified::new(counted, puzzle), |_| counted.to_string());
        match (counted.count, counted.exact) {
            (0, true) => report.totals.add(Status::None, 1),
            (count, false) if count < *limit => report.totals.add(Status::Unknown, 1),
            _ => report.totals.done += 1,
        }
        Ok(())
    })
}

pub fn estimate(arguments::Estimate { job, seed }: &arguments::Estimate) -> Totals {
    for_each_puzzle(job, Shape::Lines, |puzzle, report| {
        let about = lowbit_sudoku::estimate(puzzle, *seed, &mut job.budget())?;
        report.show(&Qualified::new(about, puzzle), |_| in_figures(about));
        match about.high {
            0.0 => report.totals.add(Status::None, 1),
            _ => report.totals.done += 1,
        }
        Ok(())
    })
}

/// A count as it is, and an estimate with its interval.
fn in_figures(Estimate { estimate, low, high, .. }: Estimate) -> String {
    if low == high {
        estimate.to_string()
    } else {
        format!("{estimate:.3e} [{low:.3e}, {high:.3e}]")
    }
}
