//! `sudoku count`.

use super::shared::for_each_puzzle;
use crate::arguments::Count;
use crate::report::Shape;
use crate::totals::Totals;
use lowbit_sudoku::for_program::Qualified;
use lowbit_sudoku::{Search, Status};

pub fn run(Count { job, limit }: &Count) -> Totals {
    for_each_puzzle(job, Shape::Lines, |puzzle, report| {
        let counted = Search::new(puzzle)?.count(*limit, &mut job.budget());
        report.show(&Qualified::new(counted, puzzle), |_| {
            format!("{}{}", counted.count, if counted.exact { "" } else { "+" })
        });
        match (counted.count, counted.exact) {
            (0, true) => report.totals.add(Status::None, 1),
            (count, false) if count < *limit => report.totals.add(Status::Unknown, 1),
            _ => report.totals.done += 1,
        }
        Ok(())
    })
}
