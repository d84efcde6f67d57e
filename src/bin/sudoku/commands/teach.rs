//! `sudoku hint`, `explain` and `rate`.

use super::diagnose;
use super::shared::for_each_puzzle;
use crate::arguments::Job;
use crate::language::say;
use crate::report::{Report, Shape};
use crate::totals::Totals;
use lowbit_sudoku::{Error, Hint, Puzzle, Step, phrase};

pub fn hint(job: &Job) -> Totals {
    teach(job, Shape::Paragraphs, |puzzle, report| {
        let hint = lowbit_sudoku::hint(puzzle, &mut job.budget())?;
        report.show(&hint, |hint| match hint {
            Hint::Step { step, .. } => in_words(step),
            Hint::Problem { diagnosis, .. } => diagnose::in_words(puzzle, diagnosis),
            _ => say(phrase!("cli-solved")),
        });
        match hint {
            Hint::Problem { diagnosis, .. } => report.totals.add(diagnosis.status, 1),
            _ => report.totals.done += 1,
        }
        Ok(())
    })
}

pub fn explain(job: &Job) -> Totals {
    teach(job, Shape::Paragraphs, |puzzle, report| {
        report.show(&lowbit_sudoku::explain(puzzle, &mut job.budget())?, |steps| {
            let numbered = |(number, step)| format!("{number:>3}. {}", in_words(step));
            let lines: Vec<_> = (1..).zip(steps).map(numbered).collect();
            if lines.is_empty() { say(phrase!("cli-solved")) } else { lines.join("\n") }
        });
        report.totals.done += 1;
        Ok(())
    })
}

pub fn rate(job: &Job) -> Totals {
    teach(job, Shape::Lines, |puzzle, report| {
        report.show(&lowbit_sudoku::rate(puzzle, &mut job.budget())?, |rated| {
            let or_more = if rated.lower_bound { "+" } else { "" };
            format!("{:.1}{or_more} {} {}", rated.rating, rated.difficulty, rated.technique)
        });
        report.totals.done += 1;
        Ok(())
    })
}

/// These commands cannot do every sound puzzle, and say why not in its place.
fn teach(
    job: &Job,
    shape: Shape,
    work: impl Fn(&Puzzle, &mut Report) -> Result<(), Error> + Sync,
) -> Totals {
    for_each_puzzle(job, shape, |puzzle, report| {
        report.explains_refusals = true;
        work(puzzle, report)
    })
}

fn in_words(step: &Step) -> String {
    say(phrase!("cli-step", name = &step.name_phrase, text = &step.phrase))
}
