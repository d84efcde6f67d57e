//! `sudoku hint`, `explain` and `rate`.

use super::{diagnose, for_each_puzzle};
use crate::arguments::Job;
use crate::report::{Shape, Totals};
use lowbit_sudoku::{Hint, Step};

pub fn hint(job: &Job) -> Totals {
    for_each_puzzle(job, Shape::Paragraphs, |puzzle, report| {
        let hint = lowbit_sudoku::hint(puzzle, &mut job.budget())?;
        report.show(&hint, |hint| match hint {
            Hint::Step { step, .. } => in_words(step),
            Hint::Problem { diagnosis, .. } => diagnose::in_words(puzzle, diagnosis),
            _ => "The puzzle is solved.".into(),
        });
        match hint {
            Hint::Problem { diagnosis, .. } => report.totals.add(diagnosis.status, 1),
            _ => report.totals.done += 1,
        }
        Ok(())
    })
}

pub fn explain(job: &Job) -> Totals {
    for_each_puzzle(job, Shape::Paragraphs, |puzzle, report| {
        report.show(&lowbit_sudoku::explain(puzzle, &mut job.budget())?, |steps| {
            let numbered = |(number, step)| format!("{number:>3}. {}", in_words(step));
            let lines: Vec<_> = (1..).zip(steps).map(numbered).collect();
            if lines.is_empty() { "The puzzle is solved.".into() } else { lines.join("\n") }
        });
        report.totals.done += 1;
        Ok(())
    })
}

pub fn rate(job: &Job) -> Totals {
    for_each_puzzle(job, Shape::Lines, |puzzle, report| {
        report.show(&lowbit_sudoku::rate(puzzle, &mut job.budget())?, |rated| {
            let or_more = if rated.lower_bound { "+" } else { "" };
            format!("{:.1}{or_more} {} {}", rated.rating, rated.difficulty, rated.technique)
        });
        report.totals.done += 1;
        Ok(())
    })
}

fn in_words(step: &Step) -> String {
    format!("{}: {}", step.technique, step.text)
}
